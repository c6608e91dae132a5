import { FRAME_SAMPLES, SAMPLE_RATE } from "../src/core/audio.ts";
import type { SpeechModel, Vad } from "../src/speech/model/types.ts";
import { BLOCK_MS, blockSamples } from "../src/speech/sound/source.ts";
import { ringSource } from "../src/speech/sound/tones.ts";
import { levelled } from "../src/speech/wake/levelled.ts";
import { createSpotter } from "../src/speech/wake/spotter.ts";
import {
  framesOf,
  inRoom,
  joined,
  kitchenNoise,
  type Random,
  readClips,
  readTrack,
  seeded,
  setsIn,
  silence,
  spokenPart,
  withNoise,
} from "./scenes.ts";

export interface WakeOptions {
  /** The data folder. */
  data: string;
  tiny: SpeechModel;
  base: SpeechModel;
  vad: Vad;
  sensitivity?: number;
  /** At most this many recordings of each word. */
  clips?: number;
  /** At most this much of each background set. */
  hours?: number;
}

type Kitchen = "noise" | "room" | "talk" | "command";

/** Shares run from 0 to 1. */
export interface WakeFigures {
  phrases: { phrase: string; missed: Record<Kitchen, number>; medianDelayMs: number; falseWakes: number }[];
  backgroundHours: number;
  /** Over a ring and kitchen noise. `otherWords` is the share of other single words taken for it. */
  stop: { missed: number; medianDelayMs: number; otherWords: number; perHourOfTalk: number };
  /** Of one core, for one phrase, with the VAD. */
  cpu: { talk: number; quiet: number };
}

const SNR_DB = 10;
const GAP_S = 1.5;
/** "Stop" is no use if it is caught later than this after its end. */
const STOP_WITHIN_S = 0.6;

interface Listening {
  phrases: string[];
  stop?: string[];
}

async function listener(options: WakeOptions, { phrases, stop = [] }: Listening) {
  const { tiny, base, vad, sensitivity = 0.5 } = options;
  const spotter = await createSpotter({ tiny, base, phrases, sensitivity });
  spotter.arm({ stop, deaf: [] });
  vad.reset();
  return async (audio: Float32Array): Promise<{ phrase: string; atS: number }[]> => {
    const wakes = [];
    let samples = 0;
    for (const frame of framesOf(audio)) {
      samples += FRAME_SAMPLES;
      const spotted = await spotter.push(frame, (await vad.probabilities([frame]))[0]!);
      if (spotted) wakes.push({ phrase: spotted.phrase, atS: samples / SAMPLE_RATE });
    }
    return wakes;
  };
}

/** For each word that was caught, the seconds from its end until then. `stage` must keep the word GAP_S in. */
async function delays(
  options: WakeOptions,
  listening: Listening,
  words: Float32Array[],
  stage: (word: Float32Array) => Float32Array,
): Promise<number[]> {
  const listen = await listener(options, listening);
  const caught: number[] = [];
  for (const word of words) {
    const wake = (await listen(stage(word))).find(({ atS }) => atS > GAP_S);
    if (wake) caught.push(wake.atS - GAP_S - word.length / SAMPLE_RATE);
  }
  return caught;
}

function medianMs(seconds: number[]): number {
  return 1000 * (seconds.toSorted((a, b) => a - b)[seconds.length >> 1] ?? Number.NaN);
}

async function wordsIn({ data, vad }: WakeOptions, set: string, limit: number | undefined): Promise<Float32Array[]> {
  const words = [];
  for (const clip of await readClips(data, set, limit)) words.push(await spokenPart(clip, vad));
  return words;
}

function alone(word: Float32Array): Float32Array {
  return joined([silence(GAP_S), word, silence(GAP_S)]);
}

function kitchens(
  noise: Float32Array,
  talk: Float32Array,
  random: Random,
): Record<Kitchen, (word: Float32Array) => Float32Array> {
  const command = (): Float32Array =>
    talk.subarray(Math.floor(random() * talk.length * 0.5)).subarray(0, GAP_S * SAMPLE_RATE);
  return {
    noise: (word) => withNoise(alone(word), noise, SNR_DB, random),
    room: (word) => withNoise(inRoom(alone(word), random), noise, SNR_DB, random),
    talk: (word) => withNoise(alone(word), talk, SNR_DB, random),
    command: (word) => withNoise(joined([silence(GAP_S), levelled(word), levelled(command())]), noise, SNR_DB, random),
  };
}

async function measureStop(
  options: WakeOptions,
  noise: Float32Array,
  talk: Float32Array,
): Promise<WakeFigures["stop"]> {
  const source = ringSource(SAMPLE_RATE);
  source.set(true);
  const gap = new Float32Array(blockSamples(SAMPLE_RATE));
  const ring = joined(Array.from({ length: 20_000 / BLOCK_MS }, (_, block) => source.next(block * BLOCK_MS) ?? gap));
  const random = seeded(1);
  const stage = (word: Float32Array): Float32Array =>
    withNoise(withNoise(alone(word), ring, SNR_DB, random), noise, SNR_DB, random);
  const listening = { phrases: [], stop: ["stop"] };

  const stops = await wordsIn(options, "words/stop", options.clips);
  const caught = (await delays(options, listening, stops, stage)).filter((delay) => delay <= STOP_WITHIN_S);
  const others = [];
  for (const set of ["words/yes", "words/no", "words/other"])
    others.push(...(await wordsIn(options, set, options.clips)));
  const inTalk = await (await listener(options, listening))(talk);
  return {
    missed: 1 - caught.length / stops.length,
    medianDelayMs: medianMs(caught),
    otherWords: (await delays(options, listening, others, stage)).length / others.length,
    perHourOfTalk: (inTalk.length * 3600 * SAMPLE_RATE) / talk.length,
  };
}

async function cpuShare(options: WakeOptions, audio: Float32Array): Promise<number> {
  const listen = await listener(options, { phrases: ["jarvis"] });
  const before = process.cpuUsage();
  await listen(audio);
  const { user, system } = process.cpuUsage(before);
  return (user + system) / 1e6 / (audio.length / SAMPLE_RATE);
}

/** Measures every phrase that the data folder has recordings of, and "stop". */
export async function measureWake(options: WakeOptions): Promise<WakeFigures> {
  const { data, clips, hours = Infinity } = options;
  const noise = await kitchenNoise(data);
  const talk = joined(await wordsIn(options, "speech/coffee-orders", 80));

  const phrases: WakeFigures["phrases"] = [];
  for (const set of await setsIn(data, "wake")) {
    const phrase = set.slice("wake/".length).replaceAll("-", " ");
    const words = await wordsIn(options, set, clips);
    const missed = {} as Record<Kitchen, number>;
    const all: number[] = [];
    for (const [kitchen, stage] of Object.entries(kitchens(noise, talk, seeded(1)))) {
      const caught = await delays(options, { phrases: [phrase] }, words, stage);
      missed[kitchen as Kitchen] = 1 - caught.length / words.length;
      all.push(...caught);
    }
    phrases.push({ phrase, missed, medianDelayMs: medianMs(all), falseWakes: 0 });
  }

  let backgroundHours = 0;
  for (const set of [...(await setsIn(data, "background")), "speech/coffee-orders"]) {
    const audio = await readTrack(data, set, hours * 3600);
    backgroundHours += audio.length / SAMPLE_RATE / 3600;
    const listen = await listener(options, { phrases: phrases.map(({ phrase }) => phrase) });
    for (const wake of await listen(audio)) phrases.find(({ phrase }) => phrase === wake.phrase)!.falseWakes++;
  }

  const stop = await measureStop(options, noise, talk);
  const hush = noise.map((sample) => sample / 100);
  const cpu = { talk: await cpuShare(options, talk), quiet: await cpuShare(options, hush) };
  return { phrases, backgroundHours, stop, cpu };
}
