import type { Honesty, Intent } from "../../language/honesty.ts";

/** What has really happened in this request so far. */
export interface Record {
  intent: Intent;
  changed: boolean;
  lookedUp: boolean;
  /** The model tried a change that was turned down, and has not made it since. */
  owed: boolean;
}

/** Stands between one answer of the model and the voice. */
export interface Censor {
  /** Gives what may be said now. */
  pass(clause: string): string;
  /** Gives what was held back and may be said after all. */
  end(): string;
  /** It kept back a claim. */
  caught(): boolean;
}

const endsSentence = (clause: string): boolean => /[.!?…]\W*$/.test(clause);

/**
 * No list of claims is complete. So after an order that nothing has carried out, or a change that was turned down, only a
 * question or an admission gets through. Other answers flow, up to anything that reads as a claim.
 */
export function createCensor({ is }: Honesty, record: Record, toolNames: string[]): Censor {
  const { intent, changed, lookedUp, owed } = record;
  const strict = intent !== "question" && (owed || (intent === "order" && !changed && !lookedUp));
  /** The sentence so far, and the part of it that has not been said. */
  let sentence = "";
  let held = "";
  let assent = "";
  let caught = false;
  let struck = false;

  const isClaim = (text: string): boolean =>
    is("claims", text) ||
    ((changed || !lookedUp) && is("states", text)) ||
    toolNames.some((name) => text.includes(name));

  function close(): string {
    const allowed = !struck && (!strict || /\?\W*$/.test(sentence) || is("admissions", sentence));
    if (!allowed && held) [caught, assent] = [true, ""];
    const words = allowed ? held : "";
    sentence = held = "";
    struck = false;
    return words;
  }

  function release(words: string): string {
    // What follows a false claim builds on it. What follows a true one may be the joke that was asked for too.
    if (!words || (caught && !changed && intent !== "question")) return "";
    const all = assent + words;
    assent = "";
    return all;
  }

  return {
    pass(clause) {
      if (!sentence && is("assents", clause)) {
        assent = changed || strict ? "" : clause;
        return "";
      }
      sentence += clause;
      held += clause;
      struck ||= isClaim(clause) || isClaim(sentence);
      if (endsSentence(clause)) return release(close());
      if (strict || struck || changed) return "";
      const words = held;
      held = "";
      return release(words);
    },
    end() {
      const last = release(close());
      if (intent === "question") return last + assent;
      caught ||= assent !== "";
      return last;
    },
    caught: () => caught,
  };
}
