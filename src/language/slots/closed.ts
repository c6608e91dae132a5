import { prefixesOf } from "../words.ts";
import type { SlotParser } from "./parser.ts";

/** The part of a parser that admits only figures and the given words. */
export function closedVocabulary(words: string[]): Pick<SlotParser, "fit" | "fitStart"> {
  const whole = new Set(words);
  // Only hearing asks for them, and a language that writes its numbers as one word has thousands.
  let prefixes: Set<string> | undefined;
  const isFigure = (word: string): boolean => /^\.?\d/.test(word);
  return {
    fit: (word) => (whole.has(word) || isFigure(word) ? "own" : undefined),
    fitStart(prefix) {
      prefixes ??= prefixesOf(words);
      return prefixes.has(prefix) || isFigure(prefix) ? "own" : undefined;
    },
  };
}
