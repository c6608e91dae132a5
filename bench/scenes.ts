import { readdir, readFile } from "node:fs/promises";
import { join } from "node:path";
import { readRecording } from "../src/adapters/audio/recording.ts";
import { FRAME_SAMPLES, SAMPLE_RATE } from "../src/core/audio.ts";
import { type Random, seeded } from "../src/language/check/draw.ts";
import type { Vad } from "../src/speech/model/types.ts";
import { levelled } from "../src/speech/wake/levelled.ts";

/** Numbers from 0 up to 1. */

export { type Random, seeded };

export function silence(seconds: number): Float32Array {
  return new Float32Array(Math.round(seconds * SAMPLE_RATE));
}

export function joined(parts: Float32Array[]): Float32Array {
  const whole = new Float32Array(parts.reduce((sum, part) => sum + part.length, 0));
  let at = 0;
  for (const part of parts) {
    whole.set(part, at);
    at += part.length;
  }
  return whole;
}

export function* framesOf(audio: Float32Array): Generator<Float32Array> {
  for (let at = 0; at + FRAME_SAMPLES <= audio.length; at += FRAME_SAMPLES)
    yield audio.subarray(at, at + FRAME_SAMPLES);
}

/** The sets in one part of a data folder, with names like "wake/jarvis". */
export async function setsIn(data: string, part: string): Promise<string[]> {
  const files = (await readdir(join(data, part))).filter((file) => file.endsWith(".jsonl")).sort();
  return files.map((file) => `${part}/${file.slice(0, -".jsonl".length)}`);
}

/** A set's track, or about its first `seconds`. */
export async function readTrack(data: string, set: string, seconds = Infinity): Promise<Float32Array> {
  const parts: Float32Array[] = [];
  let samples = 0;
  for await (const part of readRecording(join(data, `${set}.opus`))) {
    parts.push(part);
    samples += part.length;
    if (samples >= seconds * SAMPLE_RATE) break;
  }
  return joined(parts);
}

export async function readClips(data: string, set: string, limit = Infinity): Promise<Float32Array[]> {
  const lines = (await readFile(join(data, `${set}.jsonl`), "utf8")).trim().split("\n");
  const rows: { start: number; samples: number }[] = lines.slice(0, limit).map((line) => JSON.parse(line));
  const last = rows.at(-1)!;
  const track = await readTrack(data, set, (last.start + last.samples) / SAMPLE_RATE);
  return rows.map(({ start, samples }) => track.subarray(start, start + samples));
}

export async function kitchenNoise(data: string): Promise<Float32Array> {
  const sets = await setsIn(data, "noise");
  return joined((await Promise.all(sets.map((set) => readClips(data, set)))).flat());
}

/** A recording, cut to where the VAD hears speech. */
export async function spokenPart(clip: Float32Array, vad: Vad): Promise<Float32Array> {
  vad.reset();
  const voiced = (await vad.probabilities([...framesOf(levelled(clip))])).map((each) => each > 0.5);
  if (!voiced.includes(true)) return clip;
  const first = Math.max(0, voiced.indexOf(true) - 4);
  return clip.subarray(first * FRAME_SAMPLES, (voiced.lastIndexOf(true) + 1) * FRAME_SAMPLES);
}

/** Adds a stretch of `noise`, which must be the longer, picked at random. */
export function withNoise(speech: Float32Array, noise: Float32Array, snrDb: number, random: Random): Float32Array {
  const start = Math.floor(random() * (noise.length - speech.length));
  const stretch = levelled(noise.subarray(start, start + speech.length));
  const gain = 10 ** (-snrDb / 20);
  return levelled(speech).map((sample, index) => sample + gain * stretch[index]!);
}

const REVERBERATION_SAMPLES = 0.35 * SAMPLE_RATE;
const FIRST_ECHO_SAMPLES = 0.003 * SAMPLE_RATE;

/** In a synthetic room whose reverberation lasts 0.35 s and carries half the energy of the direct sound. */
export function inRoom(audio: Float32Array, random: Random): Float32Array {
  const response = Float32Array.from({ length: REVERBERATION_SAMPLES }, (_, index) =>
    index > FIRST_ECHO_SAMPLES ? (random() - 0.5) * 10 ** ((-3 * index) / REVERBERATION_SAMPLES) : 0,
  );
  const gain = Math.sqrt(0.5 / response.reduce((sum, tap) => sum + tap * tap, 0));
  const heard = audio.slice();
  for (let at = 0; at < audio.length; at++) {
    const sample = gain * audio[at]!;
    const taps = sample === 0 ? 0 : Math.min(response.length, audio.length - at);
    for (let tap = 0; tap < taps; tap++) heard[at + tap]! += sample * response[tap]!;
  }
  return heard;
}
