import type { Clip } from "../../core/audio.ts";
import { interpolate } from "../../core/resample.ts";

/** The mixer's step, and the length of its fades. */
export const BLOCK_MS = 10;

/** Something that the mixer plays. */
export interface Source {
  /** The next block, which will have sounded by `endMs`, or nothing if the source is silent during it. */
  next(endMs: number): Float32Array | undefined;
}

export function blockSamples(rate: number): number {
  return (rate * BLOCK_MS) / 1000;
}

export function durationMs(clip: Clip): number {
  return (clip.samples.length * 1000) / clip.rate;
}

/** One block of a clip. Resampling block by block means that the first never waits for the rest. */
export function blockOf(clip: Clip, fromMs: number, rate: number): Float32Array {
  return interpolate(clip.samples, (fromMs * clip.rate) / 1000, clip.rate / rate, blockSamples(rate));
}

/** Scales a block in place, by a gain that moves evenly from one value to another. */
export function fade(block: Float32Array, from: number, to: number): Float32Array {
  for (let i = 0; i < block.length; i++) block[i]! *= from + ((to - from) * (i + 1)) / block.length;
  return block;
}
