import { execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync, rmSync } from "node:fs";
import { connect } from "node:net";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";

/** On the host's clock, for a machine that has stopped answering. The checks' own limits are on the machine's. */
const COMMAND_MS = 30 * 60_000;
const BOOT_PARTITION = "@@4M";

const RIG_UNIT = `[Unit]
Before=NetworkManager.service skillet.service
[Service]
Type=oneshot
RemainAfterExit=yes
StandardOutput=journal+console
ExecStart=sh -c 'mkdir /run/rig && mount -o ro LABEL=rig /run/rig && sh /run/rig/boot.sh'
`;

export const quoted = (text) => `'${text.replaceAll("'", "'\\''")}'`;

/** Boots card.img with the kernel, initramfs and command line from its own boot partition, and no network. */
export async function boot(folder, name) {
  const at = (file) => join(folder, file);
  execFileSync("mcopy", [
    "-o",
    "-i",
    at("card.img") + BOOT_PARTITION,
    "::vmlinuz",
    "::initrd.img",
    "::cmdline.txt",
    folder,
  ]);
  const commandLine = [
    readFileSync(at("cmdline.txt"), "utf8").trim(),
    "console=ttyAMA0 systemd.journald.forward_to_console=1 systemd.show_status=0 systemd.wants=rig.service",
    `systemd.set_credential_binary=systemd.extra-unit.rig.service:${btoa(RIG_UNIT)}`,
  ];
  const port = (id) => {
    rmSync(at(id), { force: true });
    return [
      "-chardev",
      `socket,id=${id},path=${at(id)},server=on,wait=off`,
      "-device",
      `virtserialport,chardev=${id},name=${id}`,
    ];
  };
  const qemu = spawn(
    "qemu-system-aarch64",
    [
      ...["-M", "virt", "-cpu", "cortex-a72", "-m", "2048", "-nic", "none", "-display", "none", "-no-reboot"],
      // Its clock counts instructions, a thousand million a second. So no time limit has to be lengthened for it.
      ...["-icount", "shift=0"],
      ...["-kernel", at("vmlinuz"), "-initrd", at("initrd.img"), "-append", commandLine.join(" ")],
      ...["card.img", "rig.img"].flatMap((disk) => ["-drive", `file=${at(disk)},format=raw,if=virtio`]),
      ...["-serial", `file:${at(`${name}.log`)}`, "-device", "virtio-serial-pci", ...port("control"), ...port("spare")],
    ],
    { stdio: ["ignore", "inherit", "inherit"] },
  );
  const ended = once(qemu, "exit");
  process.on("exit", () => qemu.kill("SIGKILL"));
  while (!existsSync(at("control")) && qemu.exitCode === null) await Promise.race([sleep(100), ended]);
  const socket = connect(at("control")).on("error", () => {});
  const lines = createInterface({ input: socket })[Symbol.asyncIterator]();

  async function cutPower() {
    qemu.kill("SIGKILL");
    await ended;
  }

  /** Runs it as root, and gives what it printed. Throws if any command in it fails. */
  async function sh(script, onLine = () => {}) {
    socket.write(`sh -ec ${quoted(`. /run/rig/commands.sh; ${script}`)} </dev/null; printf '\\n@@end %s\\n' $?\n`);
    const limit = setTimeout(cutPower, COMMAND_MS);
    const printed = [];
    try {
      for (let next = await lines.next(); !next.done; next = await lines.next()) {
        const code = /^@@end (\d+)$/.exec(next.value)?.[1];
        const output = printed.join("\n").trim();
        if (code === "0") return output;
        if (code) throw new Error(`Exit code ${code} from: ${script.trim()}\n${output}`);
        printed.push(next.value);
        onLine(next.value);
      }
      throw new Error("The machine has stopped.");
    } finally {
      clearTimeout(limit);
    }
  }

  async function request(requests, prefix = "") {
    const printed = await sh(`${prefix} $node /run/rig/request.mjs ${quoted(JSON.stringify(requests))}`);
    return printed.split("\n").map((line) => JSON.parse(line));
  }

  /** Calls the running speaker as the command line does, without waiting for the command line to load. */
  async function owner(method, ...args) {
    const [{ body }] = await request([
      { socketPath: "/var/lib/skillet/socket", path: `/${method}`, method: "POST", body: args },
    ]);
    const { result, error } = JSON.parse(body);
    if (error) throw new Error(error);
    return result;
  }

  return { sh, request, owner, cutPower };
}
