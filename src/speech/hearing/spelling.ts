import type { Match, Progress } from "../../language/progress.ts";
import { wordsOf } from "../../language/words.ts";

/** A transcript that is being written token by token, and is so far the beginning of a sentence of the grammar. */
export interface Spelling {
  /** The same for spellings that differ only in case, or in which punctuation they use. */
  key: string;
  unfamiliar: number;
  /** Undefined if no sentence goes on so. */
  with(piece: string): Spelling | undefined;
  /** With its last word taken as whole: undefined if that does not fit, and with no match if more must follow. */
  ended(): { match: Match | undefined; unfamiliar: number } | undefined;
}

export function startSpelling(start: Progress): Spelling {
  return spelling(start, "", "", 0);
}

/** `progress` covers the text up to its last space, and `pending` is the rest. */
function spelling(progress: Progress, done: string, pending: string, unfamiliar: number): Spelling {
  let flushed: { progress: Progress | undefined } | undefined;
  const flush = (): Progress | undefined => {
    flushed ??= { progress: wordsOf(pending).reduce((p: Progress | undefined, word) => p?.next(word), progress) };
    return flushed.progress;
  };
  const key = done + pending.toLowerCase().replace(/[.,!?;]+$/, ",");
  return {
    key,
    unfamiliar,
    with(piece) {
      if (!piece.startsWith(" ")) return begin(progress, done, pending + piece);
      const whole = flush();
      return whole && begin(whole, `${key.replace(/,$/, "")} `, piece.slice(1));
    },
    ended() {
      const whole = flush();
      const match = whole?.match();
      return whole && { match, unfamiliar: (match ?? whole).unfamiliar };
    },
  };
}

function begin(progress: Progress, done: string, pending: string): Spelling | undefined {
  // Text with no space in it can still be several words, as "23-minute" is.
  const words = wordsOf(pending);
  const last = words.pop();
  const before = words.reduce((p: Progress | undefined, word) => p?.next(word), progress);
  const unfamiliar = last ? before?.unfamiliarWith(last.text) : before?.unfamiliar;
  return unfamiliar === undefined ? undefined : spelling(progress, done, pending, unfamiliar);
}
