import type { Pack } from "../core/pack.ts";
import { prefixesOf, textsOf } from "./words.ts";

/** The words that a kitchen is likely to hear: the pack's, and the household's own. */
export interface Lexicon {
  /** Equal for the singular and plural, in any case. */
  keyOf(text: string): string;
  isPlural(word: string): boolean;
  /** A whole item or dish of the pack's. */
  isItem(texts: readonly string[]): boolean;
  knows(word: string): boolean;
  knowsStart(prefix: string): boolean;
  setHousehold(names: string[]): void;
}

export function createLexicon(pack: Pack): Lexicon {
  function stem(word: string): string {
    const [ending = "", replacement = ""] = pack.endings.find(([end]) => word.endsWith(end)) ?? [];
    return word.length > ending.length + 1 ? word.slice(0, word.length - ending.length) + replacement : word;
  }
  const keyOfWords = (texts: readonly string[]): string =>
    texts.map((text) => (text === "&" ? pack.numbers.and : stem(text))).join(" ");
  const vocabulary = (phrases: string[][]): { stems: Set<string>; prefixes: Set<string> } => ({
    stems: new Set(phrases.flat().map(stem)),
    prefixes: prefixesOf(phrases.flat()),
  });

  const known = pack.items.known.map(textsOf);
  const items = new Set(known.map(keyOfWords));
  const packs = vocabulary(known);
  let household = vocabulary([]);
  const knows = (word: string): boolean => packs.stems.has(stem(word)) || household.stems.has(stem(word));

  return {
    keyOf: (text) => keyOfWords(textsOf(text)) || text,
    isPlural: (word) => word.endsWith(pack.items.pluralEnding) && stem(word) !== word,
    isItem: (texts) => items.has(keyOfWords(texts)),
    knows,
    knowsStart: (prefix) => packs.prefixes.has(prefix) || household.prefixes.has(prefix) || knows(prefix),
    setHousehold(names) {
      household = vocabulary(names.map(textsOf));
    },
  };
}
