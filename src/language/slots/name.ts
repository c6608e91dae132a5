import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { textsIn, textsOf, written } from "../words.ts";
import { smallNumbers } from "./numbers.ts";
import type { SlotParser } from "./parser.ts";

/** Only food, for a sentence in which nothing else says that a timer is meant. */
export function dishParser(pack: Pack, lexicon: Lexicon): SlotParser {
  const name = nameParser(pack, lexicon);
  return {
    ...name,
    fit: (word, before) => (lexicon.knows(word) ? name.fit(word, before) : undefined),
    fitStart: (prefix) => (lexicon.knowsStart(prefix) ? "familiar" : undefined),
    parse: (words) => (lexicon.itemName(textsIn(words)) ? name.parse(words) : undefined),
  };
}

export function nameParser(pack: Pack, lexicon: Lexicon): SlotParser {
  const { numbers, durations } = pack;
  // Numbers and units are left out, or "a ten minute timer" would be a timer named "ten minute".
  const barred = new Set([
    ...pack.functionWords.flatMap(textsOf),
    ...smallNumbers(numbers).words,
    ...[numbers.scales, numbers.fractions, numbers.ordinals, durations.units, durations.lengths ?? {}].flatMap(
      Object.keys,
    ),
  ]);
  const links = new Set([numbers.and, ...(pack.links ?? [])]);
  return {
    maxWords: 4,
    fit(word, before) {
      if (before.at(-1)?.pause) return undefined;
      if (links.has(word) && before.length) return "familiar";
      if (barred.has(word) || !/^\p{L}/u.test(word)) return undefined;
      return lexicon.knows(word) ? "familiar" : "unfamiliar";
    },
    fitStart: (prefix) => (lexicon.knowsStart(prefix) ? "familiar" : /^\p{L}/u.test(prefix) ? "unfamiliar" : undefined),
    parse: (words) => (links.has(words.at(-1)?.text ?? "") ? undefined : written(words).toLowerCase()),
    ending: () => "extendable",
  };
}
