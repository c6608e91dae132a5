import { textsOf, type Word } from "../words.ts";

/** The length in words of the cue that starts at some word, or 0 if none does. */
export type CueFinder = (words: readonly Word[], at: number) => number;

/** Of the phrases that start at a word the longest decides, and it is a cue if the table says so. */
export function cueFinder(table: Record<string, boolean>): CueFinder {
  const phrases = Object.entries(table)
    .map(([phrase, isCue]) => ({ texts: textsOf(phrase), isCue }))
    .sort((a, b) => b.texts.length - a.texts.length);
  const byFirstWord = Map.groupBy(phrases, ({ texts }) => texts[0]);
  return (words, at) => {
    const found = byFirstWord
      .get(words[at]?.text)
      ?.find(({ texts }) => texts.every((text, n) => words[at + n]?.text === text));
    return found?.isCue ? found.texts.length : 0;
  };
}

export function phraseFinder(phrases: string[]): CueFinder {
  return cueFinder(Object.fromEntries(phrases.map((phrase) => [phrase, true])));
}
