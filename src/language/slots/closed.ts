import { prefixesOf } from "../words.ts";
import type { SlotParser } from "./parser.ts";

/** The part of a parser that admits only figures and the given words. */
export function closedVocabulary(words: string[]): Pick<SlotParser, "fit" | "fitStart"> {
  const whole = new Set(words);
  const prefixes = prefixesOf(words);
  const isFigure = (word: string): boolean => /^\.?\d/.test(word);
  return {
    fit: (word) => (whole.has(word) || isFigure(word) ? "own" : undefined),
    fitStart: (prefix) => (prefixes.has(prefix) || isFigure(prefix) ? "own" : undefined),
  };
}
