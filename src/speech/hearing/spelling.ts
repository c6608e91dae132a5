import type { Match, Progress } from "../../language/progress.ts";
import { type Word, wordsOf } from "../../language/words.ts";
import { appended, wholeLetters } from "../model/split-letters.ts";
import type { WordOdds } from "./word-odds.ts";

/** A transcript that is being written token by token. */
export interface Spelling {
  /** The same for spellings that differ only in case, or in which punctuation they use. */
  key: string;
  /** The log odds of its words in a request. */
  odds: number;
  /** Whether it is so far the beginning of a sentence of the grammar. */
  inGrammar: boolean;
  /** And has no word in a free slot that could be anything. */
  familiar: boolean;
  with(piece: string): Spelling;
  /** With its last word taken as whole. */
  ended(): { odds: number; inGrammar: boolean; match: Match | undefined };
}

/** What is known after some whole words. */
interface Written {
  key: string;
  last: string;
  odds: number;
  progress: Progress | undefined;
}

/** The model joins words at random, as in "rice-timer". */
export const unhyphenated = (text: string): string => text.replace(/(?<=\p{L})-(?=\p{L})/gu, " ");

export function startSpelling(start: Progress, wordOdds: WordOdds): Spelling {
  const add = ({ key, last, odds, progress }: Written, word: Word): Written => ({
    key: `${key}${word.text} `,
    last: word.text,
    odds: odds + wordOdds.of(word.text, last),
    progress: progress?.next(word),
  });

  /** `written` covers the text up to its last space, and `pending` is the rest. */
  function spelling(written: Written, pending: string): Spelling {
    // Text with no space in it can still be several words, as "23-minute" is.
    const letters = wholeLetters(pending);
    const words = wordsOf(unhyphenated(letters));
    const last = words.at(-1);
    const before = words.slice(0, -1).reduce(add, written);
    let whole: Written | undefined;
    const flush = (): Written => {
      whole ??= last ? add(before, last) : before;
      return whole;
    };
    const closed = !last || last.pause;
    const unfamiliar = last ? before.progress?.unfamiliarWith(last.text) : before.progress?.unfamiliar;
    return {
      key:
        before.key +
        (last ? last.text + (closed ? "," : last.raw.slice(last.text.length)) : "") +
        pending.slice(letters.length),
      odds: before.odds + (last ? wordOdds[closed ? "of" : "ahead"](last.text, before.last) : 0),
      inGrammar: unfamiliar !== undefined,
      familiar: unfamiliar === 0,
      with: (piece) =>
        piece.startsWith(" ") ? spelling(flush(), piece.slice(1)) : spelling(written, appended(pending, piece)),
      ended: () => ({
        odds: flush().odds,
        inGrammar: flush().progress !== undefined,
        match: flush().progress?.match(),
      }),
    };
  }

  return spelling({ key: "", last: "", odds: 0, progress: start }, "");
}
