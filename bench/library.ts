// Indexes a made-up library with the real library process, then times searches and the main thread's stalls.
// Usage: bin/node24 bench/library.ts [TRACKS]
import { execFileSync } from "node:child_process";
import { mkdirSync, mkdtempSync, readFileSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { monitorEventLoopDelay } from "node:perf_hooks";
import { setTimeout as sleep } from "node:timers/promises";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { openLibrary } from "../src/adapters/music/library.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { briefLog as log } from "../src/wiring/state.ts";

const count = Number(process.argv[2] ?? 50_000);
const SEARCHES = 100;

let seed = 1;
function random(): number {
  seed = (seed * 48_271) % 2_147_483_647;
  return seed / 2_147_483_647;
}
const pick = <Value>(values: ArrayLike<Value>): Value => values[Math.floor(random() * values.length)]!;
const syllable = (): string => pick("bcdfghklmnprstvw") + pick("aeiou") + pick(["", "", "n", "r", "l"]);
const rare = Array.from({ length: 25_000 }, () => syllable() + syllable() + pick(["", syllable()]));
const words = ["the", "love", "you", "of", "me", "in", "night", "my", ...rare];
/** As in real titles, a word's share falls with its rank. */
const word = (): string => words[Math.floor(words.length ** random()) - 1]!;
const phrase = (most: number): string => Array.from({ length: 1 + Math.floor(random() * most) }, word).join(" ");

const folder = mkdtempSync(join(tmpdir(), "skillet-library-"));
const untagged = ["-f", "lavfi", "-i", "sine=d=0.2:r=8000", "-id3v2_version", "0", "-f", "mp3", "-"];
const sound = execFileSync("ffmpeg", ["-loglevel", "error", ...untagged]);
const tracks: { title: string; artist: string; album: string }[] = [];
for (let n = 0, artist = "", album = "", genre = 0; n < count; n++) {
  if (n % 24 === 0) [artist, genre] = [`${pick(rare)} ${pick(rare)}`, pick([17, 17, 13, 8, 32, 2])];
  if (n % 12 === 0) album = phrase(3);
  // An ID3v1 field holds 30 letters.
  const title = phrase(5).slice(0, 30).trim();
  tracks.push({ title, artist, album });
  const fields = [title, artist, album].map((text) => text.padEnd(30, "\0").slice(0, 30)).join("");
  const id3v1 = Buffer.from(`TAG${fields}${1960 + (n % 60)}${"\0".repeat(30)}${String.fromCharCode(genre)}`, "latin1");
  mkdirSync(join(folder, "music", artist, album), { recursive: true });
  writeFileSync(join(folder, "music", artist, album, `${(n % 12) + 1} - ${title}.mp3`), Buffer.concat([sound, id3v1]));
}

const misheard = (name: string): string => name.replace(/[aeiou]/, (vowel) => (vowel === "a" ? "o" : "a"));
const queries: Record<string, (track: (typeof tracks)[number]) => string | undefined> = {
  title: ({ title }) => title,
  "title by artist": ({ title, artist }) => `${title} by ${artist}`,
  "misheard artist": ({ artist }) => misheard(artist),
  genre: () => "rock",
  anything: () => undefined,
  absent: () => `${phrase(3)} zyxxyz`,
};

const libraryPid = (): string => readFileSync(`/proc/self/task/${process.pid}/children`, "utf8").trim();
/** Unlike the time that passes, a main thread's processor time does not depend on what else the machine is doing. */
const cpuMs = (pid: string): number => Number.parseInt(readFileSync(`/proc/${pid}/schedstat`, "utf8"), 10) / 1e6;

function spread(times: number[]): string {
  const sorted = times.toSorted((a, b) => a - b);
  return [0.5, 0.95, 1].map((share) => sorted[share * SEARCHES - 1]!.toFixed(1)).join(" / ");
}

/** The library process's own processor time and memory. */
function usage(): string {
  const pid = libraryPid();
  const [user, system] = readFileSync(`/proc/${pid}/stat`, "utf8").split(" ").slice(13, 15).map(Number);
  const kilobytes = Number(/VmRSS:\s*(\d+)/.exec(readFileSync(`/proc/${pid}/status`, "utf8"))![1]);
  return `${((user! + system!) / 100).toFixed(1)} s of CPU, ${Math.round(kilobytes / 1024)} MB`;
}

const entry = new URL("../src/workers/library.ts", import.meta.url);
for (const start of ["first start", "from the cache"]) {
  const stalls = monitorEventLoopDelay();
  stalls.enable();
  const [beganMs, ownMs] = [performance.now(), cpuMs("self")];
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
    `  main thread: ${(cpuMs("self") - ownMs).toFixed(0)} ms of CPU, longest stall ${(stalls.max / 1e6).toFixed(0)} ms`,
  );
  for (const [kind, queryFor] of start === "first start" ? [] : Object.entries(queries)) {
    const times: number[] = [];
    const work: number[] = [];
    const bothMs = (): number => cpuMs(libraryPid()) + process.threadCpuUsage().user / 1000;
    let found = 0;
    for (let n = 0; n < SEARCHES; n++) {
      const [workedMs, askedMs] = [bothMs(), performance.now()];
      if ((await library.search({ query: queryFor(pick(tracks)) })).found) found++;
      times.push(performance.now() - askedMs);
      work.push(bothMs() - workedMs);
    }
    console.log(`  ${kind}: ${spread(times)} ms, CPU ${spread(work)} ms (median / p95 / most); found ${found}`);
  }
  await library.close();
}
rmSync(folder, { recursive: true });
