import type { Pack } from "../../core/pack.ts";
import { readNumbers } from "../slots/numbers.ts";
import { textsIn, type Word } from "../words.ts";
import { phrasesOf } from "./phrases.ts";

type Split = (words: readonly Word[]) => Word[][];

/**
 * Splits words into items, where what follows a correction takes the place of the item before it: "eggs and milk, no,
 * oat milk". Undefined if nothing follows one. A to-do such as "say sorry to Ann" `needsPause` before a correction.
 */
export function corrector(
  pack: Pack,
  needsPause = false,
): (words: readonly Word[], split: Split) => Word[][] | undefined {
  const corrections = phrasesOf({ correction: pack.corrections });
  const numberLength = (words: Word[]): number => readNumbers(textsIn(words), 0, pack.numbers)[0]?.next ?? 0;

  return (words, split) => {
    const texts = textsIn(words);
    const tries: Word[][] = [[]];
    for (let at = 0; at < words.length; ) {
      // In "bread with no nuts" it corrects nothing.
      const before = words[at - 1];
      const mayCorrect =
        before && (before.pause || !tries.at(-1)!.length || (!needsPause && !pack.dangling.includes(before.text)));
      const found = mayCorrect ? corrections.at(texts, at) : undefined;
      if (!found) tries.at(-1)!.push(words[at++]!);
      else {
        if (tries.at(-1)!.length) tries.push([]);
        at = found.next;
      }
    }
    if (!tries.at(-1)!.length) return undefined;
    return tries.map(split).reduce((items, [first = [], ...rest]) => {
      const wrong = items.at(-1) ?? [];
      // "Two lemons, no, three" changes only the number.
      const thing = numberLength(first) === first.length ? wrong.slice(numberLength(wrong)) : [];
      const spaced = thing.length ? first.map((word) => ({ ...word, raw: `${word.text} ` })) : first;
      // "Clean the oven, no, the fridge" keeps its verb.
      const again = pack.items.articles.includes(first[0]?.text ?? "")
        ? wrong.findLastIndex(({ text }) => text === first[0]!.text)
        : 0;
      return [...items.slice(0, -1), [...wrong.slice(0, Math.max(0, again)), ...spaced, ...thing], ...rest];
    });
  };
}
