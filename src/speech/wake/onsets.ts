import type { RecentSound } from "./recent-sound.ts";

// Set by bench/wake.ts: these find the start of about 99% of phrases, and 1.3 places a second in unbroken talk.
const BEFORE_FRAMES = 12;
const AFTER_FRAMES = 6;
const APART_FRAMES = 5;
const MIN_RISE_DB = 3;

/** A moment when the sound grew louder, as it does when someone starts to speak. */
export interface Onset {
  frame: number;
  riseDb: number;
}

export function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

export function decibels(ratio: number): number {
  return 20 * Math.log10(ratio);
}

/** Gives a function to call after each new frame. It reports an onset about a third of a second late. */
export function watchOnsets(sound: RecentSound): () => Onset | undefined {
  const rises: number[] = Array(2 * APART_FRAMES + 1).fill(0);
  return () => {
    const edge = sound.now - AFTER_FRAMES;
    rises.shift();
    rises.push(decibels(mean(sound.levels(edge, sound.now)) / mean(sound.levels(edge - BEFORE_FRAMES, edge))));
    const riseDb = rises[APART_FRAMES]!;
    if (riseDb < MIN_RISE_DB || riseDb < Math.max(...rises)) return undefined;
    return { frame: edge - APART_FRAMES, riseDb };
  };
}
