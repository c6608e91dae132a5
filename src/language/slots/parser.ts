import type { Call } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Word } from "../words.ts";

/** How likely a sentence is to go on. The end of a turn waits accordingly. */
export type Ending = "closed" | "extendable" | "open" | "unfinished";

/**
 * A word of the slot's own vocabulary; one that is familiar or unfamiliar in a slot that hearing should lean towards
 * familiar words in; or one of a slot that takes any words alike.
 */
export type Fit = "own" | "familiar" | "unfamiliar" | "free";

/** The moment that "at five" and "tomorrow" are counted from. */
export interface Now {
  nowMs: number;
  timeZone: string;
}

export interface SlotParser {
  maxWords: number;
  /** Undefined if the word cannot come next in the slot. */
  fit(word: string, before: readonly Word[]): Fit | undefined;
  /** The best fit of any word that begins so. */
  fitStart(prefix: string): Fit | undefined;
  parse(words: readonly Word[]): unknown;
  /** A sentence may give a slot in parts. This says that a later one cannot belong to the same value. */
  clashes?(earlier: unknown, later: unknown): boolean;
  /**
   * For the parser named after a slot type: turns what any of its variants parsed into the call's final slots. It is
   * apart from `parse` because hearing compares meanings without knowing the time.
   */
  resolve?(slot: string, call: Call, now: Now): Data;
  /** For a sentence that ends in this slot, and whose last call has these slots. */
  ending(words: readonly Word[], slots: Data): Ending;
}
