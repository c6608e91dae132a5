import { execFile } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { Command } from "commander";
import { wavOf } from "../src/adapters/web/wav.ts";
import { SAMPLE_RATE } from "../src/core/audio.ts";
import { percent, spread } from "./figures.ts";
import { cpuSeconds, descriptors, folderKb, pssMb } from "./footprint.ts";
import { type LiveRoom, pidsOf, SKILLET } from "./live-room.ts";
import { inRoom, requestsBy } from "./spoken-turns.ts";
import { spokenBy } from "./synthetic.ts";

type Turn = [sentence: string, action: string];

const TURNS: Turn[] = [
  ["What's the time?", "clock.time"],
  ["Set an egg timer for forty five seconds.", "timer.start"],
  ["How long is left on the egg timer?", "timer.status"],
  ["Put carrots on the shopping list.", "list.add"],
  ["How many ounces are in a pound?", "kitchen.convert"],
  ["Read my shopping list.", "list.read"],
  ["Start a timer for twenty seconds.", "timer.start"],
  ["What day is it?", "clock.date"],
  ["Take carrots off the shopping list.", "list.remove"],
  ["What is twelve times eleven?", "math.calculate"],
];
const PLAY: Turn = ["Play some music.", "music.play"];
const END_MUSIC: Turn = ["Stop the music.", "music.stop"];
const SPOKEN = [...TURNS, PLAY, END_MUSIC];
const EVERY_S = 30;
/** As shares of the run. The first and last quarters are silent, so that their replies can be timed. */
const MUSIC = { from: 0.3, until: 0.6 };
const ON_TIME_S = 1.5;

const program = new Command("node bench/hour.ts")
  .description("Runs the real speaker in real time, in kitchen noise, with a spoken turn every half minute")
  .argument("[data]", "a folder of recordings, laid out as in docs/measurements.md. With none, sound is synthetic")
  .option("--minutes <count>", "how long", Number, 60)
  .parse();
const data = program.args[0] && resolve(program.args[0]);
const { minutes } = program.opts<{ minutes: number }>();
const lengthS = 60 * minutes;

/** A folder with a minute of plucked notes. */
function madeUpMusic(): string {
  const folder = mkdtempSync(join(tmpdir(), "skillet-music-"));
  const samples = Float32Array.from({ length: 60 * SAMPLE_RATE }, (_, n) => {
    const [beat, sinceS] = [Math.floor((2 * n) / SAMPLE_RATE), (n % (SAMPLE_RATE / 2)) / SAMPLE_RATE];
    return 0.4 * Math.exp(-5 * sinceS) * Math.sin(2 * Math.PI * 220 * 2 ** (((beat * 7) % 19) / 12) * sinceS);
  });
  writeFileSync(join(folder, "Notes.wav"), wavOf([{ samples, rate: SAMPLE_RATE }], SAMPLE_RATE));
  process.on("exit", () => rmSync(folder, { recursive: true }));
  return folder;
}

const stateOf = ({ process: { spawnargs } }: LiveRoom): string => spawnargs[spawnargs.indexOf("--state") + 1]!;
/** Puts right what was not heard, so that one miss does not spoil the rest. */
const type = (room: LiveRoom, text: string) => promisify(execFile)(SKILLET, ["ask", "--state", stateOf(room), text]);

function footprintOf(room: LiveRoom): string {
  const pids = pidsOf(room);
  const disk = folderKb(stateOf(room)).toFixed(0);
  return `${pssMb(pids).toFixed(0)} MB in ${pids.length} processes, ${descriptors(pids)} descriptors, ${disk} kB on disk`;
}

/** When each timer that the speaker said it had started is to ring. */
function duesOf(room: LiveRoom): number[] {
  return room
    .events("action")
    .flatMap(({ id, ok, slots, atS }, n, all) =>
      id === "timer.start" && ok && !all[n + 1]?.amends ? atS + Number(slots.seconds) : [],
    );
}

const requests = await requestsBy(
  data,
  SPOKEN.map(([sentence]) => sentence),
);
const [stop] = await spokenBy("john", ["Stop."]);

await inRoom(data, [`music.folder=${data ? join(data, "music") : madeUpMusic()}`], async (room, readyS) => {
  const results: { share: number; right: boolean; woke: boolean; music: boolean; replyMs?: number }[] = [];
  const rings = { met: 0, sounded: 0, stopped: 0 };
  const footprints: Record<string, string> = {};
  const [harnessBefore, speakerBefore] = [cpuSeconds([process.pid]), cpuSeconds(pidsOf(room))];
  const shareNow = (): number => (room.nowS() - readyS) / lengthS;
  let music = false;

  async function take(turn: Turn): Promise<boolean> {
    // With data there are two voices, which take turns.
    const voice = Math.floor(results.length / TURNS.length) % (requests.length / SPOKEN.length);
    const share = shareNow();
    const { startS, endS } = await room.say(requests[voice * SPOKEN.length + SPOKEN.indexOf(turn)]!);
    await room.wait("idle", endS, 12);
    const acted = room.events("action", startS).at(-1)?.id;
    const soundS = music || !acted ? undefined : room.firstSoundS(startS);
    const right = acted === turn[1];
    const woke = room.events("wake", startS).length > 0;
    results.push({ share, right, woke, music, replyMs: soundS && 1000 * (soundS - endS) });
    if (!right) console.error(`"${turn[0]}" was heard as "${room.events("heard", startS).at(-1)?.text ?? ""}"`);
    return right;
  }

  async function stopRing(): Promise<void> {
    const { atS } = room.events("ring").at(-1)!;
    rings.met = room.events("ring").length;
    await room.wait("idle", atS, 10);
    // Once its name has been said, whatever sounds is the ring, unless there is music.
    const namedS = room.nowS() + 0.5;
    await sleep(3000);
    rings.sounded += Number(room.firstSoundS(namedS) !== undefined);
    const { startS } = await room.say(stop!);
    if ((await room.wait("action", startS, 3))?.id === "stop") rings.stopped++;
    else await type(room, "stop");
    await sleep(1500);
  }

  /** Stops what rings meanwhile. It goes on waiting for a ring that is about to come. */
  async function waitUntil(untilS: number): Promise<void> {
    const isNear = (dueS: number): boolean => dueS > room.nowS() - ON_TIME_S && dueS < room.nowS() + 8;
    const rang = (): boolean => room.events("ring").length > rings.met;
    while (room.nowS() < untilS || rang() || duesOf(room).some(isNear)) await (rang() ? stopRing() : sleep(250));
  }

  for (let slot = 0, next = 0; slot * EVERY_S < lengthS; slot++) {
    await waitUntil(readyS + slot * EVERY_S);
    const share = (slot * EVERY_S) / lengthS;
    if (music !== (share >= MUSIC.from && share < MUSIC.until)) {
      const turn: Turn = music ? END_MUSIC : PLAY;
      if (!(await take(turn))) await type(room, turn[0]);
      music = !music;
    } else await take(TURNS[next++ % TURNS.length]!);
    footprints.start ??= footprintOf(room);
    if (share >= 0.5) footprints["middle, with music"] ??= footprintOf(room);
    if (share >= 0.75) footprints["three quarters"] ??= footprintOf(room);
  }
  await waitUntil(readyS + lengthS);
  footprints.end = footprintOf(room);

  const count = (some: typeof results): string =>
    `${some.filter(({ right }) => right).length} of ${some.length} right, ${some.filter(({ woke }) => !woke).length} not woken`;
  const timed = (from: number, until: number): string =>
    spread(results.flatMap(({ share, right, replyMs }) => (right && share >= from && share < until && replyMs) || []));
  const dues = duesOf(room).filter((dueS) => dueS < room.nowS());
  const rung = room.events("ring");
  const onTime = dues.filter((dueS) => rung.some(({ atS }) => Math.abs(atS - dueS) < ON_TIME_S)).length;
  const drops = room.log().split("dropping audio").length - 1;
  const shareOf = (seconds: number): string => percent(seconds / (room.nowS() - readyS));

  console.log(`${minutes} minutes, ready after ${readyS.toFixed(1)} s`);
  console.log(`turns: ${count(results)}; of those during music, ${count(results.filter(({ music }) => music))}`);
  console.log(`wake-ups with no request: ${room.events("wake").length - results.filter(({ woke }) => woke).length}`);
  console.log(`reply, first quarter: ${timed(0, 0.25)}\nreply, last quarter: ${timed(0.75, Infinity)}`);
  console.log(
    `rings: ${dues.length} due, ${rung.length} rung, ${onTime} on time, ${rings.sounded} heard, ${rings.stopped} ended by one spoken "stop"`,
  );
  console.log(`audio dropped: ${drops ? `${drops} times` : "none"}`);
  for (const [when, footprint] of Object.entries(footprints)) console.log(`${when.padEnd(19)} ${footprint}`);
  console.log(
    `of a core: the speaker ${shareOf(cpuSeconds(pidsOf(room)) - speakerBefore)}, this harness ${shareOf(cpuSeconds([process.pid]) - harnessBefore)}`,
  );
  if (drops || onTime !== dues.length || rung.length !== dues.length) process.exitCode = 1;
});
