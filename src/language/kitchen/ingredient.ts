import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import type { SlotParser } from "../slots/parser.ts";
import { textsIn, textsOf, written } from "../words.ts";
import { phrasesOf } from "./phrases.ts";

/** Takes any short noun, so that an ingredient with no known weight can be named in the reply. */
export function ingredientParser(pack: Pack, lexicon: Lexicon): SlotParser {
  const barred = new Set([...pack.functionWords.flatMap(textsOf), ...Object.keys(pack.numbers.values)]);
  const known = new Set(Object.keys(pack.kitchen.gramsPerCup).map(lexicon.keyOf));
  const units = phrasesOf(pack.kitchen.units);
  return {
    maxWords: 4,
    fit: (word) =>
      lexicon.knows(word) ? "familiar" : barred.has(word) || !/^\p{L}/u.test(word) ? undefined : "unfamiliar",
    fitStart: (prefix) => (lexicon.knowsStart(prefix) ? "familiar" : /^\p{L}/u.test(prefix) ? "unfamiliar" : undefined),
    parse(words) {
      const name = written(words).toLowerCase();
      const texts = textsIn(words);
      const isNoun = texts.every((text, n) => !barred.has(text) && !units.at(texts, n));
      return isNoun || known.has(lexicon.keyOf(name)) ? name : undefined;
    },
    ending: () => "extendable",
  };
}
