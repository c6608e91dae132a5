import { LRUCache } from "lru-cache";
import type { Pack } from "../core/pack.ts";
import { prefixesOf, textsOf } from "./words.ts";

/** The words that a kitchen is likely to hear: the pack's, and the household's own. */
export interface Lexicon {
  /** Equal for the singular and plural, in any case. */
  keyOf(text: string): string;
  isPlural(word: string): boolean;
  /** How the pack spells it, if it is a whole item or dish of the pack's. */
  itemName(texts: readonly string[]): string | undefined;
  knows(word: string): boolean;
  knowsStart(prefix: string): boolean;
  /** It is in the form that the pack's items have, as "onions" is and "onion" is not. */
  lists(word: string): boolean;
  setHousehold(names: string[]): void;
}

export function createLexicon(pack: Pack): Lexicon {
  function stemAfresh(word: string): string {
    const [ending = "", replacement = ""] = pack.endings.find(([end]) => word.endsWith(end)) ?? [];
    return word.length > ending.length + 1 ? word.slice(0, word.length - ending.length) + replacement : word;
  }
  // A list of items is parsed again at each of its words.
  const stems = new LRUCache<string, string>({ max: 5000 });
  const stem = (word: string): string => stems.get(word) ?? stems.set(word, stemAfresh(word)).get(word)!;
  const keyOfWords = (texts: readonly string[]): string =>
    texts.map((text) => (text === "&" ? pack.numbers.and : stem(text))).join(" ");
  const vocabulary = (phrases: string[][]): { stems: Set<string>; prefixes: Set<string> } => ({
    stems: new Set(phrases.flat().map(stem)),
    prefixes: prefixesOf(phrases.flat()),
  });

  const { aisles, others, containers } = pack.items;
  const known = [...Object.values(aisles).flat(), ...others].map((name) => ({ name, texts: textsOf(name) }));
  const items = new Map(known.map(({ name, texts }) => [keyOfWords(texts), name]));
  const { gramsPerCup, units } = pack.kitchen;
  const measures = [units.gram, units.kilogram, units.litre, units.pint, units.pound, ...containers].flat();
  const packs = vocabulary([
    ...known.map(({ texts }) => texts),
    ...[...Object.keys(gramsPerCup), ...measures.filter((name) => name.length > 2)].map(textsOf),
  ]);
  const listed = new Set(known.flatMap(({ texts }) => texts));
  let household = vocabulary([]);
  const knows = (word: string): boolean => packs.stems.has(stem(word)) || household.stems.has(stem(word));

  return {
    keyOf: (text) => keyOfWords(textsOf(text)) || text,
    isPlural: (word) => pack.items.pluralEndings.some((ending) => word.endsWith(ending)) && stem(word) !== word,
    itemName: (texts) => items.get(keyOfWords(texts)),
    knows,
    lists: (word) => listed.has(word),
    knowsStart: (prefix) => packs.prefixes.has(prefix) || household.prefixes.has(prefix) || knows(prefix),
    setHousehold(names) {
      household = vocabulary(names.map(textsOf));
    },
  };
}
