import { type ChildProcessWithoutNullStreams, execFileSync, spawn } from "node:child_process";
import { once } from "node:events";
import { constants, mkdtempSync, openSync, readFileSync, rmSync } from "node:fs";
import { Socket } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";
import { setTimeout as sleep } from "node:timers/promises";
import { fileURLToPath } from "node:url";
import { encodePcm, pcmDecoder } from "../src/adapters/audio/pcm.ts";
import { SAMPLE_RATE } from "../src/core/audio.ts";
import type { SpeakerEvent } from "../src/core/events.ts";

export const SKILLET = fileURLToPath(new URL("../bin/skillet", import.meta.url));

const BLOCK = SAMPLE_RATE / 50;
export const LONGEST_S = 3 * 3600;
/** The speaker's sound reaches the microphone directly and off two walls: delays in samples, and gains. */
const ECHO_PATHS = [
  [720, 0.5],
  [905, -0.2],
  [1390, 0.1],
] as const;
const AUDIBLE = 0.01;

/** Times are seconds since the room was opened. */
export type Timed<Name extends SpeakerEvent["event"] = SpeakerEvent["event"]> = Extract<
  SpeakerEvent,
  { event: Name }
> & {
  atS: number;
};

export interface LiveRoom {
  process: ChildProcessWithoutNullStreams;
  log(): string;
  nowS(): number;
  /** Speaks into the room, and resolves when the speech is over. */
  say(speech: Float32Array): Promise<{ startS: number; endS: number }>;
  events<Name extends SpeakerEvent["event"]>(name: Name, sinceS?: number): Timed<Name>[];
  /** Undefined if no such event comes in time. */
  wait<Name extends SpeakerEvent["event"]>(
    name: Name,
    sinceS?: number,
    seconds?: number,
  ): Promise<Timed<Name> | undefined>;
  /** When the speaker first made a sound after this moment, if it has. */
  firstSoundS(sinceS: number, above?: number): number | undefined;
  close(signal?: NodeJS.Signals): Promise<number | null>;
}

/** Linux only. */
export function descendantsOf(pid: number): number[] {
  const children = readFileSync(`/proc/${pid}/task/${pid}/children`, "utf8").split(" ").filter(Boolean).map(Number);
  return [...children, ...children.flatMap(descendantsOf)];
}

export const pidsOf = ({ process: { pid } }: LiveRoom): number[] => [pid!, ...descendantsOf(pid!)];

export interface RoomOptions {
  state: string;
  /** Played in a loop. */
  noise: Float32Array;
  settings?: string[];
  echo?: boolean;
}

/** Runs the real speaker on pipes, with a microphone and a loudspeaker that keep real time. */
export function openRoom({ state, noise, settings = [], echo = false }: RoomOptions): LiveRoom {
  const folder = mkdtempSync(join(tmpdir(), "skillet-room-"));
  const paths = ["mic", "speaker"].map((name) => join(folder, name));
  execFileSync("mkfifo", paths);
  const [mic, speaker] = paths.map(
    (path, n) =>
      new Socket({ fd: openSync(path, constants.O_RDWR | constants.O_NONBLOCK), readable: n > 0, writable: n === 0 }),
  );
  const flags = ["--json", "--state", state, "--mic", paths[0]!, "--speaker", paths[1]!];
  const child = spawn(SKILLET, ["run", ...flags, ...settings.flatMap((setting) => ["--set", setting])]);
  const exited = once(child, "exit");

  const began = performance.now();
  const nowS = (): number => (performance.now() - began) / 1000;
  const sampleAt = (seconds: number): number => Math.floor(seconds * SAMPLE_RATE);
  const [spoken, played] = [0, 0].map(() => new Float32Array(LONGEST_S * SAMPLE_RATE)) as [Float32Array, Float32Array];
  const events: Timed[] = [];
  let log = "";
  child.stderr.on("data", (bytes) => (log += bytes));
  createInterface({ input: child.stdout }).on("line", (line) => events.push({ ...JSON.parse(line), atS: nowS() }));

  let playedUntil = 0;
  const decode = pcmDecoder();
  speaker!.on("data", (bytes: Buffer) => {
    const samples = decode(bytes);
    playedUntil = Math.max(playedUntil, sampleAt(nowS()));
    played.set(samples, playedUntil);
    playedUntil += samples.length;
  });

  let captured = 0;
  const capture = setInterval(() => {
    for (; captured + BLOCK <= sampleAt(nowS()); captured += BLOCK) {
      const block = spoken.slice(captured, captured + BLOCK);
      for (let n = 0; n < BLOCK; n++) block[n]! += noise[(captured + n) % noise.length]!;
      for (const [delay, gain] of echo ? ECHO_PATHS : []) {
        for (let n = 0; n < BLOCK; n++) block[n]! += gain * (played[captured + n - delay] ?? 0);
      }
      mic!.write(encodePcm(block));
    }
  }, 4);

  const room: LiveRoom = {
    process: child,
    log: () => log,
    nowS,
    async say(speech) {
      const startS = nowS() + 0.1;
      const endS = startS + speech.length / SAMPLE_RATE;
      spoken.set(speech, sampleAt(startS));
      await sleep(1000 * (endS - nowS()));
      return { startS, endS };
    },
    events: <Name extends SpeakerEvent["event"]>(name: Name, sinceS = 0) =>
      events.filter(({ event, atS }) => event === name && atS >= sinceS) as Timed<Name>[],
    async wait(name, sinceS = 0, seconds = 60) {
      const untilS = nowS() + seconds;
      while (!room.events(name, sinceS).length && nowS() < untilS && child.exitCode === null) await sleep(10);
      return room.events(name, sinceS)[0];
    },
    firstSoundS(sinceS, above = AUDIBLE) {
      const at = played.subarray(sampleAt(sinceS), sampleAt(nowS())).findIndex((sample) => Math.abs(sample) > above);
      return at < 0 ? undefined : sinceS + at / SAMPLE_RATE;
    },
    async close(signal = "SIGTERM") {
      clearInterval(capture);
      child.kill(signal);
      const [code] = await exited;
      for (const pipe of [mic, speaker]) pipe!.destroy();
      rmSync(folder, { recursive: true, force: true });
      return code;
    },
  };
  return room;
}
