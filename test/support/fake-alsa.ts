import { mkdirSync, readdirSync, readFileSync, rmSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished, vi } from "vitest";
import { scratchFolder } from "./scratch.ts";

export type Behaviour = "working" | "busy" | "forbidden" | "stalled" | "zeros";

/**
 * Stands in for both programs. A card is a file that holds its number, its kind and its behaviour, which is read once,
 * as the card is opened, and again only to see whether it has stalled or gone.
 */
const PROGRAM = `#!/bin/bash
here=\${0%/*}; me=\${0##*/}
for option; do
  case $option in
    --list-devices)
      for file in "$here"/cards/*; do
        [ -f "$file" ] && read -r number kind _ <"$file" &&
          echo "card $number: \${file##*/} [Fake], device 0: $kind Audio [$kind Audio]"
      done
      exit;;
    --device=*) card=\${option#*CARD=}; card=\${card%,*};;
    --samples=*) once=yes;;
  esac
done
refuse() { echo "$me: main:831: audio open error: $1" >&2; exit 1; }
[ -f "$here/cards/$card" ] || refuse "No such file or directory"
read -r _ _ behaviour <"$here/cards/$card"
[ "$behaviour" = busy ] && refuse "Device or resource busy"
[ "$behaviour" = forbidden ] && refuse "Permission denied"
echo $$ >>"$here/pids"
exec 3<"$here/snd/pcm$card"
if [ "$me" = aplay ]; then
  echo "Playing raw data 'stdin'" >&2
  [ "$behaviour" = stalled ] && exec sleep 600
  exec cat >>"$here/played-$card"
fi
while [ -f "$here/cards/$card" ]; do
  read -r _ _ now <"$here/cards/$card"
  [ "$now" = stalled ] && exec sleep 600
  if [ "$behaviour" = zeros ]; then printf '\\0\\0%.0s' {1..800}; else printf '\\0\\20%.0s' {1..800}; fi
  [ "$once" ] && exit
  sleep 0.05
done
echo "arecord: pcm_read:2221: read error: No such device" >&2; exit 1
`;

/** Puts a fake `arecord` and `aplay` first on the PATH, for the rest of the test. */
export function fakeAlsa() {
  const folder = scratchFolder();
  const at = (...names: string[]) => join(folder, ...names);
  mkdirSync(at("cards"));
  mkdirSync(at("snd"));
  writeFileSync(at("pids"), "");
  writeFileSync(at("arecord"), PROGRAM, { mode: 0o755 });
  symlinkSync("arecord", at("aplay"));
  vi.stubEnv("PATH", `${folder}:${process.env.PATH}`);
  onTestFinished(() => {
    vi.unstubAllEnvs();
  });

  return {
    plug(card: string, { number = 1, kind = "USB", behaviour = "working" as Behaviour } = {}) {
      writeFileSync(at("snd", `pcm${card}`), "");
      writeFileSync(at(`played-${card}`), "", { flag: "a" });
      writeFileSync(at("cards", card), `${number} ${kind} ${behaviour}\n`);
    },
    unplug(card: string) {
      rmSync(at("cards", card));
      rmSync(at("snd", `pcm${card}`));
    },
    /** Whether anything but silence has reached the card. */
    sounded: (card: string) => readFileSync(at(`played-${card}`)).some((byte) => byte !== 0),
    /** How many programs that opened a card are still running. One that only waits to be reaped has no files. */
    running: () =>
      readFileSync(at("pids"), "utf8")
        .split("\n")
        .filter((pid) => {
          try {
            return pid !== "" && readdirSync(`/proc/${pid}/fd`).length > 0;
          } catch {
            return false;
          }
        }).length,
  };
}
