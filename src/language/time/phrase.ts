import { LRUCache } from "lru-cache";
import { onceEach } from "../../core/once-each.ts";
import type { Pack } from "../../core/pack.ts";
import type { When } from "../../core/slot-types/time.ts";
import { textsOf, type Word } from "../words.ts";
import { createPatterns, keyOf } from "./patterns.ts";
import { joined } from "./pieces.ts";

interface Phrase {
  /** One for each try at saying it, if the words are a whole moment. */
  parts: When[] | undefined;
  /** They are a moment, or the beginning of one. */
  viable: boolean;
}

interface PhraseReader {
  vocabulary: string[];
  read(words: readonly Word[], loose: boolean): Phrase;
}

/** Reads times, days and recurrences as a run of pieces, each of which fits one of the pack's patterns. */
export const phraseReaderOf = onceEach(createPhraseReader);

function createPhraseReader(pack: Pack): PhraseReader {
  const patterns = createPatterns(pack);
  const corrections = pack.corrections.map(textsOf);
  // Every sentence with a moment in it asks about the same words, and so does every beam of the recogniser.
  const cache = new LRUCache<string, Phrase>({ max: 2000 });

  function readPhrase(words: readonly Word[], loose: boolean): Phrase {
    let viable = false;
    const deadEnds = new Set<string>();

    function piecesAt(at: number): { when: When; next: number }[] {
      const found = [];
      for (let next = at + 1; next <= words.length; next++) {
        const { pieces, hungry } = patterns.spanOf(words.slice(at, next), loose || at > 0);
        found.unshift(...pieces.map((when) => ({ when, next })));
        if (!hungry.length) break;
        viable ||= next === words.length;
      }
      return found;
    }

    /** The first reading to the end, with the longest pieces tried first. */
    function readOn(at: number, current: When | undefined): When[] | undefined {
      if (at === words.length) {
        viable = true;
        return current && [current];
      }
      const key = `${at} ${JSON.stringify(current)}`;
      if (deadEnds.has(key)) return undefined;
      for (const { when, next } of piecesAt(at)) {
        const both = current ? joined(current, when) : when;
        const parts = both && readOn(next, both);
        if (parts) return parts;
      }
      for (const correction of at > 0 ? corrections : []) {
        const said = words.slice(at, at + correction.length);
        const parts = said.every((word, n) => word.text === correction[n]) && readOn(at + said.length, undefined);
        if (parts) return current ? [current, ...parts] : parts;
      }
      deadEnds.add(key);
      return undefined;
    }

    const parts = readOn(0, undefined);
    return { parts, viable };
  }

  return {
    vocabulary: [...patterns.vocabulary, ...corrections.flat()],
    read(words, loose) {
      const key = keyOf(words, loose);
      if (!cache.has(key)) cache.set(key, readPhrase(words, loose));
      return cache.get(key)!;
    },
  };
}
