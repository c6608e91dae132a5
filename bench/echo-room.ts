import { FRAME_SAMPLES, SAMPLE_RATE } from "../src/core/audio.ts";
import { interpolate } from "../src/core/resample.ts";
import type { Cancelled, EchoCanceller } from "../src/speech/sound/echo.ts";
import { addCorrelation, createTransform } from "../src/speech/sound/spectrum.ts";

export interface Room {
  delayMs: number;
  gain: number;
  reverberationMs: number;
  /** Each sound starts late by a random time up to this. */
  jitterMs: number;
  driftPpm: number;
  /** How hard the speaker is driven into saturation; 0 is clean. */
  drive: number;
}

export const KITCHEN: Room = { delayMs: 40, gain: 0.5, reverberationMs: 150, jitterMs: 6, driftPpm: 0, drive: 0 };

/** A seeded generator of numbers from 0 up to 1. */
export function seeded(seed: number): () => number {
  let state = seed;
  return () => {
    state = (state * 48_271) % 2_147_483_647;
    return state / 2_147_483_647;
  };
}

/** Gives the echo of each sound in a room whose reverberation carries half the energy of the direct sound. */
export function echoIn(room: Room, random: () => number): (sound: Float32Array) => Float32Array {
  const taps = (room.reverberationMs * SAMPLE_RATE) / 1000;
  const response = Float32Array.from({ length: taps }, (_, i) => (i > 48 ? random() - 0.5 : 0) * 1e-3 ** (i / taps));
  const scale = Math.sqrt(0.5 / response.reduce((sum, tap) => sum + tap ** 2, 0));
  response[0] = 1 / scale;
  const backwards = response.map((tap) => tap * scale * room.gain).reverse();
  return (sound) => {
    const driven = room.drive ? sound.map((sample) => Math.tanh(sample * room.drive) / room.drive) : sound;
    const late = ((room.delayMs + random() * room.jitterMs) * SAMPLE_RATE) / 1000;
    const count = sound.length + Math.ceil(late) + taps;
    const size = 2 ** Math.ceil(Math.log2(count + taps));
    const transform = createTransform(size);
    const heard = interpolate(driven, -late, 1 + room.driftPpm / 1e6, count);
    const product = new Float64Array(size + 2);
    addCorrelation(product, transform.forward(heard, taps - 1), transform.forward(backwards));
    return new Float32Array(transform.inverse(product).subarray(0, count));
  };
}

export function addAt(track: Float32Array, sound: Float32Array, start: number): void {
  for (let i = 0; i < sound.length && start + i < track.length; i++) track[start + i]! += sound[i]!;
}

export function frameOf(track: Float32Array, frame: number): Float32Array {
  return track.subarray(frame * FRAME_SAMPLES, (frame + 1) * FRAME_SAMPLES);
}

export function cancelAll(canceller: EchoCanceller, mic: Float32Array, reference: Float32Array): Cancelled[] {
  return Array.from({ length: Math.floor(mic.length / FRAME_SAMPLES) }, (_, frame) =>
    canceller.process({ mic: frameOf(mic, frame), reference: frameOf(reference, frame) }),
  );
}
