import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { textsOf, written } from "../words.ts";
import type { SlotParser } from "./parser.ts";

/** Only food, for a sentence in which nothing else says that a timer is meant. */
export function dishParser(pack: Pack, lexicon: Lexicon): SlotParser {
  const name = nameParser(pack, lexicon);
  return {
    ...name,
    fit: (word, before) => (lexicon.knows(word) ? name.fit(word, before) : undefined),
    fitStart: (prefix) => (lexicon.knowsStart(prefix) ? "familiar" : undefined),
    parse: (words) => (lexicon.itemName(words.map((word) => word.text)) ? name.parse(words) : undefined),
  };
}

export function nameParser(pack: Pack, lexicon: Lexicon): SlotParser {
  const { numbers, durations } = pack;
  // Numbers and units are left out, or "a ten minute timer" would be a timer named "ten minute".
  const barred = new Set([
    ...pack.functionWords.flatMap(textsOf),
    ...[numbers.values, numbers.scales, numbers.fractions, numbers.ordinals, durations.units].flatMap(Object.keys),
  ]);
  return {
    maxWords: 4,
    fit(word, before) {
      if (before.at(-1)?.pause) return undefined;
      if (word === numbers.and && before.length) return "familiar";
      if (barred.has(word) || !/^\p{L}/u.test(word)) return undefined;
      return lexicon.knows(word) ? "familiar" : "unfamiliar";
    },
    fitStart: (prefix) => (lexicon.knowsStart(prefix) ? "familiar" : /^\p{L}/u.test(prefix) ? "unfamiliar" : undefined),
    parse: (words) => (words.at(-1)?.text === numbers.and ? undefined : written(words).toLowerCase()),
    ending: () => "extendable",
  };
}
