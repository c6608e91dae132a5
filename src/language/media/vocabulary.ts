import { likeness, soundOf } from "./likeness.ts";

/** How a name fits what was said. */
export interface Hit {
  /** One bit for each word that the name accounts for. */
  bits: number;
  /** That of its least alike word. */
  likeness: number;
  /** Some words, run together, are all of the name. */
  whole: boolean;
}

export interface Vocabulary<Named> {
  /** `core` is the part of the name that people say. */
  add(named: Named, words: string[], core: string[]): void;
  /** Only the words that `matter` may be inexact. */
  match(said: string[], matters: (word: string) => boolean): Map<Named, Hit>;
}

/** Hearing splits and joins names as it likes: "cold play", "a c d c". */
const MAX_JOINED = 4;
/** A longer name is hardly ever heard as one word. */
const MAX_JOINED_LENGTH = 14;

export function createVocabulary<Named>(): Vocabulary<Named> {
  const byWord = new Map<string, Named[]>();
  const byJoinedName = new Map<string, Named[]>();
  const bySound = new Map<string, string[]>();
  const byInitial = new Map<string, string[]>();

  function file<Value>(table: Map<string, Value[]>, key: string, value: Value): void {
    if (!table.get(key)?.push(value)) table.set(key, [value]);
  }

  function learn(table: Map<string, Named[]>, word: string, named: Named): void {
    if (!byWord.has(word) && !byJoinedName.has(word)) {
      file(bySound, soundOf(word), word);
      file(byInitial, word[0]!, word);
    }
    file(table, word, named);
  }

  function resembling(said: string, bySpelling: boolean): Map<string, number> {
    const sound = soundOf(said);
    const found = new Map<string, number>();
    for (const [words, sameSound] of [
      [bySpelling && byInitial.get(said[0]!), false],
      [sound && bySound.get(sound), true],
    ] as const) {
      for (const word of words || []) {
        const alike = likeness(said, word, sameSound);
        if (alike) found.set(word, alike);
      }
    }
    return found.set(said, 1);
  }

  return {
    add(named, words, core) {
      for (const word of new Set(words)) learn(byWord, word, named);
      const joined = core.join("");
      if (core.length > 1 && joined.length <= MAX_JOINED_LENGTH) learn(byJoinedName, joined, named);
    },
    match(said, matters) {
      const hits = new Map<Named, Hit>();
      const spans = said.flatMap((_, from) =>
        Array.from({ length: Math.min(MAX_JOINED, said.length - from) }, (_, more) => {
          const words = said.slice(from, from + more + 1);
          const text = words.join("");
          const alike = words.every(matters) ? resembling(text, !more) : new Map([[text, 1]]);
          return Array.from(alike, ([word, likeness]) => ({ word, likeness, bits: (2 ** (more + 1) - 1) << from }));
        }).flat(),
      );
      // The best reading of each word comes first, and a worse one counts only for words that are still unexplained.
      for (const { word, likeness, bits } of spans.sort((a, b) => b.likeness - a.likeness)) {
        for (const table of [byWord, byJoinedName])
          for (const named of table.get(word) ?? []) {
            const hit = hits.get(named);
            const whole = table === byJoinedName;
            if (!hit) hits.set(named, { bits, likeness, whole });
            else if (bits & ~hit.bits) hits.set(named, { bits: hit.bits | bits, likeness, whole: hit.whole || whole });
          }
      }
      return hits;
    },
  };
}
