import { FRAME_SAMPLES } from "../../core/audio.ts";
import type { SpeechModel } from "../model/types.ts";
import { type Onset, watchOnsets } from "./onsets.ts";
import { scorePhrases } from "./phrase-score.ts";
import { RecentSound } from "./recent-sound.ts";
import { spell } from "./spellings.ts";

/** Where a phrase was said, in samples pushed or skipped since the spotter was made. */
export interface Spotted {
  phrase: string;
  startSample: number;
  endSample: number;
}

export interface Spotter {
  push(frame: Float32Array, speechProbability: number): Promise<Spotted | undefined>;
  /** Keeps the count and scores nothing. */
  skip(frame: Float32Array): void;
  /** `stop` holds words to catch as well for now, and `deaf` the phrases or words to ignore. */
  arm(state: { stop: string[]; deaf: string[] }): void;
}

export interface SpotterOptions {
  tiny: SpeechModel;
  base: SpeechModel;
  phrases: string[];
  /** From 0 to 1. Higher misses less and wakes by mistake more. */
  sensitivity: number;
}

export async function createSpotter({ tiny, base, phrases, sensitivity }: SpotterOptions): Promise<Spotter> {
  const sound = new RecentSound();
  const nextOnset = watchOnsets(sound);
  const target = (phrase: string) => ({ phrase, spellings: spell(phrase, tiny.vocabulary), floor: -11 });
  const wakes = phrases.map(target);
  let targets = wakes;
  let onsets: Onset[] = [];
  return {
    async push(frame, speechProbability) {
      sound.add(frame, speechProbability);
      const found = nextOnset();
      if (found) onsets.push(found);
      if (!onsets[0] || sound.now < onsets[0].frame + 26) return undefined;
      const start = Math.max(0, onsets.shift()!.frame - 3);
      if (Math.max(...sound.speech(start, sound.now)) < 0.2) return undefined;
      const audio = new Float32Array((sound.now - start + 8) * FRAME_SAMPLES);
      audio.set(sound.samples(start, sound.now));
      const first = await scorePhrases(await tiny.listen(audio), tiny.vocabulary.end, targets);
      const near = targets.filter(({ floor }, index) => first[index]! > floor);
      if (near.length === 0) return undefined;
      const second = await scorePhrases(await base.listen(audio), base.vocabulary.end, near);
      const best = Math.max(...second);
      if (best < -10 * sensitivity) return undefined;
      onsets = [];
      const { phrase } = near[second.indexOf(best)]!;
      return { phrase, startSample: start * FRAME_SAMPLES, endSample: (sound.now - 6) * FRAME_SAMPLES };
    },
    skip(frame) {
      sound.add(frame, 0);
      nextOnset();
      onsets = [];
    },
    arm({ stop, deaf }) {
      targets = [...wakes, ...stop.map(target)].filter(({ phrase }) => !deaf.includes(phrase));
    },
  };
}
