import { textsOf } from "../words.ts";

export interface Found<Meaning> {
  meaning: Meaning;
  /** The index of the word after it. */
  next: number;
}

export interface Phrases<Meaning> {
  words: string[];
  /** The longest phrase that starts at this word. */
  at(texts: readonly string[], at: number): Found<Meaning> | undefined;
}

export function phrasesOf<Meaning extends string>(table: Record<Meaning, string[]>): Phrases<Meaning> {
  const entries = (Object.entries(table) as [Meaning, string[]][]).flatMap(([meaning, ways]) =>
    ways.map((way) => ({ meaning, texts: textsOf(way.replace(/^[-−]$/, "$& ")) })),
  );
  const byFirst = Map.groupBy(
    entries.sort((a, b) => b.texts.length - a.texts.length),
    ({ texts }) => texts[0],
  );
  return {
    words: entries.flatMap(({ texts }) => texts),
    at(texts, at) {
      const entry = byFirst.get(texts[at])?.find((each) => each.texts.every((text, n) => text === texts[at + n]));
      return entry && { meaning: entry.meaning, next: at + entry.texts.length };
    },
  };
}
