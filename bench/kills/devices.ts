import { execFileSync } from "node:child_process";
import { constants, mkdirSync, openSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { Socket } from "node:net";
import { join } from "node:path";
import { encodePcm } from "../../src/adapters/audio/pcm.ts";
import { SAMPLE_RATE } from "../../src/core/audio.ts";
import type { Random } from "../scenes.ts";
import { hiss } from "../synthetic.ts";

const BLOCK_MS = 32;
const BLOCK = (SAMPLE_RATE * BLOCK_MS) / 1000;

/** Stands in for both programs. A device is a pipe, and is plugged in while a file of its program's name says so. */
const PROGRAM = `#!/bin/sh
here=\${0%/*}; me=\${0##*/}
[ -f "$here/$me.plugged" ] || { echo "$me: main:831: audio open error: No such device" >&2; exit 1; }
[ $me = arecord ] && exec cat "$here/arecord.pipe"
echo "Playing raw data 'stdin'" >&2
exec cat - >"$here/aplay.pipe"
`;

export type Program = "arecord" | "aplay";

/** A sound card in a quiet room, reached through the speaker's own ALSA code when `folder` is first on its PATH. */
export function openDevices(folder: string, random: Random) {
  mkdirSync(folder);
  writeFileSync(join(folder, "arecord"), PROGRAM, { mode: 0o755 });
  symlinkSync("arecord", join(folder, "aplay"));
  const plug = (program: Program): void => writeFileSync(join(folder, `${program}.plugged`), "");
  const [mic, speaker] = (["arecord", "aplay"] as const).map((program) => {
    const path = join(folder, `${program}.pipe`);
    execFileSync("mkfifo", [path]);
    plug(program);
    const fd = openSync(path, constants.O_RDWR | constants.O_NONBLOCK);
    return new Socket({ fd, readable: program === "aplay", writable: program === "arecord" });
  }) as [Socket, Socket];

  let soundedMs = 0;
  speaker.on("data", (bytes: Buffer) => {
    if (bytes.some(Boolean)) soundedMs = performance.now();
  });

  const noise = encodePcm(hiss(1, random).map((sample) => sample / 1000)).subarray(0, 2 * BLOCK * 30);
  let speech: Buffer = Buffer.alloc(0);
  let [dueMs, blocks] = [performance.now(), 0];
  const capture = setInterval(() => {
    for (; dueMs < performance.now(); dueMs += BLOCK_MS) {
      const block = (speech.length ? speech : noise.subarray((blocks++ % 30) * 2 * BLOCK)).subarray(0, 2 * BLOCK);
      speech = speech.subarray(block.length);
      // What nobody records is gone.
      if (mic.writableLength < 20 * BLOCK) mic.write(block);
    }
  }, BLOCK_MS);

  return {
    plug,
    unplug: (program: Program): void => rmSync(join(folder, `${program}.plugged`)),
    say(samples: Float32Array): void {
      speech = encodePcm(samples.map((sample) => sample + (random() - 0.5) / 1000));
    },
    soundedSince: (ms: number): boolean => soundedMs > ms,
    close(): void {
      clearInterval(capture);
      mic.destroy();
      speaker.destroy();
    },
  };
}
