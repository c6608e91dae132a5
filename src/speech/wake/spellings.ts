import type { Vocabulary } from "../model/types.ts";

/** A tree of tokens. A spelling is complete at a token that has nothing after it. */
export type Spellings = Map<number, Spellings>;

/** In lower case, without accents or punctuation. */
export function wordsOf(phrase: string): string[] {
  const plain = phrase.normalize("NFKD").toLowerCase().replace(/\p{M}/gu, "").replaceAll("’", "'");
  return plain.match(/[\p{L}\p{N}]+('\p{L}+)?/gu) ?? [];
}

const capitalised = (word: string): string => word.replace(/^./, (first) => first.toUpperCase());

/** The ways that a transcript might write these words. */
function writings(words: string[]): string[] {
  const joined = [" ", ", ", "-", ""].flatMap((gap) => [words.join(gap), words.map(capitalised).join(gap)]);
  return joined.flatMap((text) => [text, capitalised(text), text.toLowerCase()]);
}

/** A made-up word, such as "snowboy", is often written as the two that it is made of. */
function splits(words: string[], vocabulary: Vocabulary): string[][] {
  const isWord = (part: string): boolean => part.length > 2 && vocabulary.encode(part).length === 1;
  return words.flatMap((word, index) =>
    Array.from(word, (_, cut) => [word.slice(0, cut), word.slice(cut)])
      .filter((parts) => !isWord(word) && parts.every(isWord))
      .map((parts) => words.toSpliced(index, 1, ...parts)),
  );
}

export function spell(phrase: string, vocabulary: Vocabulary, openings: string[] = [""]): Spellings {
  const words = wordsOf(phrase);
  const texts = new Set([words, ...splits(words, vocabulary)].flatMap(writings));
  const root: Spellings = new Map();
  for (const opening of openings) {
    for (const text of texts) {
      let at = root;
      for (const token of vocabulary.encode(opening + text)) {
        if (!at.has(token)) at.set(token, new Map());
        at = at.get(token)!;
      }
    }
  }
  return root;
}
