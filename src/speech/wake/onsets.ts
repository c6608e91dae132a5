import type { RecentSound } from "./recent-sound.ts";

// Set by bench/wake.ts: these find nearly every phrase, and one or two places a second in unbroken talk.
const BEFORE_FRAMES = 12;
const AFTER_FRAMES = 6;
const APART_FRAMES = 3;
const MIN_RISE_DB = 4;

function mean(values: number[]): number {
  return values.reduce((sum, value) => sum + value, 0) / values.length;
}

function decibels(ratio: number): number {
  return 20 * Math.log10(ratio);
}

/**
 * Gives a function to call after each new frame. About 0.3 s after the sound has grown louder, as it does
 * when someone starts to speak, it returns the frame at which that happened.
 */
export function watchOnsets(sound: RecentSound): () => number | undefined {
  const rises: number[] = Array(2 * APART_FRAMES + 1).fill(0);
  return () => {
    const edge = sound.now - AFTER_FRAMES;
    rises.shift();
    rises.push(decibels(mean(sound.levels(edge, sound.now)) / mean(sound.levels(edge - BEFORE_FRAMES, edge))));
    const riseDb = rises[APART_FRAMES]!;
    if (riseDb < MIN_RISE_DB || riseDb < Math.max(...rises)) return undefined;
    return edge - APART_FRAMES;
  };
}

/** The past that an onset is compared with. It stops short of it, since a weak first syllable may come earlier. */
const PAST_FRAMES = [-40, -9] as const;

function peak(levels: number[]): number {
  return mean(levels.toSorted((a, b) => b - a).slice(0, 4));
}

/** How far the frames from an onset stand above the second before, or with `overTalk` above the speech in it. */
export function prominenceDb(sound: RecentSound, onset: number, end: number, overTalk: boolean): number {
  const [from, to] = [onset + PAST_FRAMES[0], onset + PAST_FRAMES[1]];
  const speech = sound.speech(from, to);
  const past = sound.levels(from, to).map((level, index) => (overTalk ? level * speech[index]! : level));
  return decibels(peak(sound.levels(onset, end)) / peak(past));
}

/** A phrase that stands out by this much is not masked. */
const UNMASKED_DB = 15;

/**
 * How well a phrase was heard, beside another speaker's hearing of it: its level below full scale, which falls with
 * distance, less half of what it lacks to stand clear of the room.
 */
export function clarityDb(sound: RecentSound, onset: number, end: number, standsOutDb: number): number {
  const maskedDb = Math.min(UNMASKED_DB, Math.max(0, UNMASKED_DB - standsOutDb));
  return Math.round(10 * (decibels(peak(sound.levels(onset, end))) - maskedDb / 2)) / 10;
}

/** The first frame in a range that is about as quiet as any, which is the best guess at where a word ends. */
export function lull(sound: RecentSound, from: number, to: number): number {
  const levels = sound.levels(from, to);
  const quiet = 1.5 * Math.min(...levels);
  return from + levels.findIndex((level) => level <= quiet);
}
