import type { Pack } from "../../core/pack.ts";
import { closedVocabulary } from "./closed.ts";
import { numberVocabulary, readNumbers } from "./numbers.ts";
import type { SlotParser } from "./parser.ts";

export function numberParser({ numbers }: Pack): SlotParser {
  return {
    ...closedVocabulary(numberVocabulary(numbers)),
    maxWords: 20,
    parse(words) {
      const texts = words.map((word) => word.text);
      return readNumbers(texts, 0, numbers).find(({ next }) => next === texts.length)?.value;
    },
    ending: () => "extendable",
  };
}
