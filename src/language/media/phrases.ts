import type { NumberWords } from "../../core/pack-words/numbers.ts";
import { readNumbers } from "../slots/numbers.ts";
import type { SlotParser } from "../slots/parser.ts";
import { lookUp, plain, prefixesOf, textsIn, textsOf, type Word } from "../words.ts";

export const spoken = (words: readonly Word[]): string => textsIn(words).join(" ");

/** Takes exactly one of the phrases, and gives it as the pack spells it. */
export function phraseParser(phrases: string[]): SlotParser {
  const all = phrases.map(textsOf);
  const whole = new Map(phrases.toReversed().map((phrase) => [plain(phrase), phrase]));
  const begun = new Set(all.flatMap((texts) => texts.map((_, n) => texts.slice(0, n + 1).join(" "))));
  const prefixes = prefixesOf(all.flat());
  return {
    maxWords: Math.max(...all.map((texts) => texts.length)),
    fit: (word, before) => (begun.has(`${spoken(before)} ${word}`.trim()) ? "own" : undefined),
    fitStart: (prefix) => (prefixes.has(prefix) ? "own" : undefined),
    parse: (words) => whole.get(spoken(words)),
    ending: () => "extendable",
  };
}

/** Writes numbers as figures, so that "radio four" and "Radio 4" are one name. */
export function withFigures(texts: readonly string[], numbers: NumberWords): string[] {
  const changed: string[] = [];
  for (let at = 0; at < texts.length; ) {
    const [number] = lookUp(numbers.values, texts[at]) === undefined ? [] : readNumbers(texts, at, numbers);
    changed.push(number ? String(number.value) : texts[at]!);
    at = number?.next ?? at + 1;
  }
  return changed;
}
