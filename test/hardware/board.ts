import { execFileSync } from "node:child_process";
import { closeSync, existsSync, mkdirSync, openSync, readFileSync, rmSync, writeFileSync, writeSync } from "node:fs";
import { dirname, join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "../support/scratch.ts";

/** As the real ones do, they refuse a line that is not there or that another of them holds. */
const CLAIM = `#!/bin/bash
here=\${0%/*}; me=\${0##*/}; line=\${!#}; line=\${line%=*}
[ -f "$here/$line.level" ] || { echo "$me: cannot find line '$line'" >&2; exit 1; }
exec 9>"$here/$line.lock"
flock -n 9 || { echo "$me: unable to request lines: Device or resource busy" >&2; exit 1; }
`;
const PROGRAMS = {
  gpioget: `${CLAIM}while [ -f "$here/stuck" ]; do sleep 0.02 9>&-; done; cat "$here/$line.level"`,
  gpiomon: `${CLAIM}exec 0<>"$here/$line.edges"; echo $$ >"$here/$line.pid"; echo "Monitoring line '$line'..."; exec cat`,
  gpioset: `${CLAIM}echo "$*" >"$here/$line.set"; echo "Setting line '$line'..."; exec sleep 600`,
  "spi-config": `#!/bin/bash\necho "$*" >"\${0%/*}/spi-config.log"`,
  "systemd-notify": `#!/bin/bash\necho "$*" >>"\${0%/*}/notify.log"`,
};

export const eventually = (check) => vi.waitFor(check, { timeout: 15_000, interval: 5 });

/** Puts fake programs for the header first on the PATH, and a fake /proc and /sys in place, for the rest of the test. */
export function fakeBoard(...lines) {
  const folder = scratchFolder();
  const at = (name) => join(folder, name);
  const read = (name) => (existsSync(at(name)) ? readFileSync(at(name), "utf8").trim() : "");
  function write(name, text) {
    mkdirSync(dirname(at(name)), { recursive: true });
    writeFileSync(at(name), text);
  }
  for (const [name, text] of Object.entries(PROGRAMS)) writeFileSync(at(name), text, { mode: 0o755 });
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  vi.stubEnv("SKILLET_SYSTEM_ROOT", folder);
  onTestFinished(() => void vi.unstubAllEnvs());

  function add(line) {
    execFileSync("mkfifo", [at(`${line}.edges`)]);
    write(`${line}.level`, "0");
  }
  lines.forEach(add);
  return {
    at,
    read,
    write,
    add,
    remove: (name) => rmSync(at(name), { recursive: true }),
    /** An edge that nobody is watching for is lost, as the pipe closes. */
    set(line, closed) {
      write(`${line}.level`, closed ? "1" : "0");
      const pipe = openSync(at(`${line}.edges`), "r+");
      writeSync(pipe, closed ? "rising\n" : "falling\n");
      closeSync(pipe);
    },
    async watched(line) {
      await eventually(() => process.kill(Number(read(`${line}.pid`) || Number.NaN), 0));
      return Number(read(`${line}.pid`));
    },
    plugArray({ card = "Array", number = 1, usbId = "2886:001a", channels = 2, rate = 16_000 } = {}) {
      const stream = (count) => `  Interface 1\n    Format: S32_LE\n    Channels: ${count}\n    Rates: ${rate}\n`;
      write(
        `proc/asound/card${number}/stream0`,
        `Seeed : USB Audio\n\nPlayback:\n${stream(2)}\nCapture:\n${stream(channels)}`,
      );
      write(`proc/asound/card${number}/id`, `${card}\n`);
      write(`proc/asound/card${number}/usbid`, `${usbId}\n`);
    },
  };
}

/** Answers as an XVF3800 is documented to, with a "try again" before every answer. */
export function fakeUsb(version = [2, 0, 10]) {
  let busy = false;
  const device = {
    muted: false,
    plugged: true,
    polls: 0,
    /** Each is [resource, command, ...bytes]. */
    writes: [],
    last: (resource, command) => device.writes.findLast(([r, c]) => r === resource && c === command)?.slice(2),
    async open() {
      present();
      return { read, write, async close() {} };
    },
  };
  function present() {
    if (!device.plugged) throw new Error("no such device");
  }
  async function read(value, index) {
    present();
    busy = !busy;
    if (busy) return Uint8Array.of(64);
    if (index === 48 && value === 0x80) return Uint8Array.of(0, ...version);
    device.polls++;
    return index === 20 && value === 0x80 ? Uint8Array.of(0, 0, Number(device.muted), 0, 1, 0) : Uint8Array.of(1);
  }
  async function write(value, index, data) {
    present();
    device.writes.push([index, value, ...data]);
    if (index === 20 && value === 1 && data[0] === 30) device.muted = data[1] === 1;
  }
  return device;
}
