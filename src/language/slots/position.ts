import type { Pack } from "../../core/pack.ts";
import { closedVocabulary } from "./closed.ts";
import { readOrdinal } from "./numbers.ts";
import type { SlotParser } from "./parser.ts";

export function positionParser({ numbers }: Pack): SlotParser {
  return {
    ...closedVocabulary([...Object.keys(numbers.ordinals), ...Object.keys(numbers.values), ...numbers.ordinalEndings]),
    maxWords: 2,
    parse(words) {
      const texts = words.map((word) => word.text);
      const reading = readOrdinal(texts, 0, numbers);
      return reading?.next === texts.length ? reading.value : undefined;
    },
    ending: () => "extendable",
  };
}
