import type { Pack } from "../../core/pack.ts";
import { lookUp, textsIn, textsOf } from "../words.ts";
import { closedVocabulary } from "./closed.ts";
import { numberVocabulary, readNumbers, triesOf } from "./numbers.ts";
import type { SlotParser } from "./parser.ts";

export function numberParser({ numbers, kitchen, corrections }: Pack): SlotParser {
  const correcting = new Set(corrections.flatMap(textsOf));

  function numberOf(texts: string[]): number | undefined {
    const negative = kitchen.negative.includes(texts[0] ?? "");
    // "A couple of" is two, but "two of" is no number.
    const end = texts.length - Number(texts.at(-1) === numbers.of && !!lookUp(numbers.scales, texts.at(-2)));
    const value = readNumbers(texts, Number(negative), numbers).find(({ next }) => next === end)?.value;
    return negative && value ? -value : value;
  }

  return {
    ...closedVocabulary([...numberVocabulary(numbers), ...kitchen.negative, ...correcting]),
    maxWords: 20,
    parse(words) {
      const values = triesOf(textsIn(words), correcting).map(numberOf);
      return values.includes(undefined) ? undefined : values.at(-1);
    },
    ending: () => "extendable",
  };
}
