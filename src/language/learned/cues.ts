import { phrasesOf } from "../kitchen/phrases.ts";
import { textsIn, type Word } from "../words.ts";

/** The length in words of the cue that starts at some word, or 0 if none does. */
type CueFinder = (words: readonly Word[], at: number) => number;

const LONGEST_CUE = 8;
const made = new WeakMap<object, CueFinder>();

/** For a list of cues, or a table of phrases in which the longest that fits says whether there is one. */
export function cueFinder(cues: string[] | Record<string, boolean>): CueFinder {
  if (!made.has(cues)) {
    const where = (isCue: boolean): string[] =>
      Object.entries(cues).flatMap(([phrase, is]) => (is === isCue ? phrase : []));
    const phrases = phrasesOf({ cue: Array.isArray(cues) ? cues : where(true), other: where(false) });
    made.set(cues, (words, at) => {
      const found = words[at] && phrases.at(textsIn(words.slice(at, at + LONGEST_CUE)), 0);
      return found?.meaning === "cue" ? found.next : 0;
    });
  }
  return made.get(cues)!;
}
