import type { Pack } from "../../core/pack.ts";
import { textsOf, type Word } from "../../language/words.ts";

/** As they were written, with their punctuation. */
export const rawOf = (words: readonly Word[]): string =>
  words
    .map(({ raw }) => raw)
    .join("")
    .trim();

/** The phrases of one of the pack's rules that is a plain list of choices. */
export const choicesOf = (rule: string, pack: Pack): string[] =>
  pack.skills.find(({ rules }) => rules?.[rule])?.rules?.[rule]?.split("|") ?? [];

/** The words after the longest of the phrases that they begin with. Undefined if there are none. */
export function wordsAfter(phrases: string[], words: Word[]): Word[] | undefined {
  const [opening] = phrases
    .map(textsOf)
    .filter((phrase) => phrase.length && phrase.every((word, n) => word === words[n]?.text))
    .sort((a, b) => b.length - a.length);
  return opening && opening.length < words.length ? words.slice(opening.length) : undefined;
}
