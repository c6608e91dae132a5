import type { Pack } from "../../core/pack.ts";
import { textsIn } from "../words.ts";
import { closedVocabulary } from "./closed.ts";
import { readOrdinal, smallNumbers } from "./numbers.ts";
import type { SlotParser } from "./parser.ts";

export function positionParser({ numbers }: Pack): SlotParser {
  const { ordinals, ordinalEndings, ordinalPrefixes = [] } = numbers;
  const small = smallNumbers(numbers);
  return {
    ...closedVocabulary([...Object.keys(ordinals), ...small.words, ...ordinalEndings, ...ordinalPrefixes]),
    maxWords: small.most,
    parse(words) {
      const texts = textsIn(words);
      const reading = readOrdinal(texts, 0, numbers);
      return reading?.next === texts.length ? reading.value : undefined;
    },
    ending: () => "extendable",
  };
}
