import type { Word } from "../words.ts";

/** How likely a sentence is to go on. The end of a turn waits accordingly. */
export type Ending = "closed" | "extendable" | "open" | "unfinished";

/** A word of the slot's own vocabulary, a familiar one where any could stand, or an unfamiliar one. */
export type Fit = "own" | "familiar" | "unfamiliar";

export interface SlotParser {
  maxWords: number;
  /** Undefined if the word cannot come next in the slot. */
  fit(word: string, before: readonly Word[]): Fit | undefined;
  /** The best fit of any word that begins so. */
  fitStart(prefix: string): Fit | undefined;
  parse(words: readonly Word[]): unknown;
  /** For a sentence that ends in this slot. */
  ending(words: readonly Word[]): Ending;
}
