// Indexes a made-up library with the real library process, then times searches and the main thread's stalls.
import { mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { openLibrary } from "../src/adapters/music/library.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { briefLog as log } from "../src/wiring/state.ts";
import { cpuMs, mainThreadMs, spread } from "./figures.ts";
import { cpuSeconds, pssMb } from "./footprint.ts";
import { madeUpTracks, phrase, pick, silentMp3, type Track, writeTracks } from "./made-up.ts";

const count = Number(process.argv[2] ?? 50_000);
const SEARCHES = 100;

const folder = mkdtempSync(join(tmpdir(), "skillet-library-"));
const tracks = madeUpTracks(count);
writeTracks(join(folder, "music"), tracks, silentMp3(0.2));

const misheard = (name: string): string => name.replace(/[aeiou]/, (vowel) => (vowel === "a" ? "o" : "a"));
const queries: Record<string, (track: Track) => string | undefined> = {
  title: ({ title }) => title,
  "title by artist": ({ title, artist }) => `${title} by ${artist}`,
  "misheard artist": ({ artist }) => misheard(artist),
  genre: () => "rock",
  anything: () => undefined,
  absent: () => `${phrase(3)} zyxxyz`,
};

const libraryPid = (): number => Number(readFileSync(`/proc/self/task/${process.pid}/children`, "utf8"));
const usage = (): string => `${cpuSeconds([libraryPid()]).toFixed(1)} s of CPU, ${pssMb([libraryPid()]).toFixed(0)} MB`;

// As bin/skillet has them, for the process to inherit.
process.execArgv.push("--max-semi-space-size=8", "--expose-gc");
const entry = new URL("../src/workers/library.ts", import.meta.url);
for (const start of ["first start", "from the cache"]) {
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const [beganMs, ownMs] = [performance.now(), cpuMs()];
  const library = openLibrary({
    folder,
    entry,
    idleMs: Infinity,
    playing: () => false,
    settings: defaultSettings,
    clock,
    log,
  });
  const seconds = (): string => ((performance.now() - beganMs) / 1000).toFixed(1);
  while (!(await library.search({})).found) await sleep(50);
  console.log(`${start}: first answer after ${seconds()} s (${usage()})`);
  while ((await library.search({ query: "rock" })).indexing) await sleep(1000);
  stalls.disable();
  console.log(`  read after ${seconds()} s (${usage()})`);
  console.log(
    `  main process: ${(cpuMs() - ownMs).toFixed(0)} ms of CPU, longest stall ${(stalls.max / 1e6).toFixed(0)} ms`,
  );
  for (const [kind, queryFor] of start === "first start" ? [] : Object.entries(queries)) {
    const times: number[] = [];
    const work: number[] = [];
    const bothMs = (): number => mainThreadMs(libraryPid()) + cpuMs();
    let found = 0;
    for (let n = 0; n < SEARCHES; n++) {
      const [workedMs, askedMs] = [bothMs(), performance.now()];
      if ((await library.search({ query: queryFor(pick(tracks)) })).found) found++;
      times.push(performance.now() - askedMs);
      work.push(bothMs() - workedMs);
    }
    console.log(`  ${kind}: ${spread(times)}; processor time ${spread(work)}; found ${found}`);
  }
  await library.close();
}
rmSync(folder, { recursive: true });
