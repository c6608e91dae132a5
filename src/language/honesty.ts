import type { Pack } from "../core/pack.ts";
import type { ChatWords } from "../core/pack-words/chat.ts";
import { cueFinder } from "./learned/cues.ts";
import { textsIn, textsOf, wordsOf } from "./words.ts";

/** A `question` may change nothing. The answer to an `order` is a tool call, a question or an admission. */
export type Intent = "question" | "order" | "talk";

export interface Honesty {
  intentOf(request: string): Intent;
  /** Whether it says anywhere that something is not to be done. */
  forbids(request: string): boolean;
  /** Whether the text is of this kind. */
  is(kind: keyof ChatWords, text: string): boolean;
}

export function createHonesty({ chat, cues, fillers, greetings }: Pack, wakePhrases: string[]): Honesty {
  const questionAt = cueFinder(cues.questions);
  const negationAt = cueFinder(cues.negations);
  const addressing = new Set([...greetings, ...wakePhrases].flatMap(textsOf));
  const compiled: Partial<Record<keyof ChatWords, RegExp>> = {};
  const spoken = (text: string) => wordsOf(text).filter((word) => !fillers.includes(word.text));

  function is(kind: keyof ChatWords, text: string): boolean {
    compiled[kind] ??= new RegExp(chat[kind].join("|"), "u");
    return compiled[kind].test(textsOf(text).join(" "));
  }

  function intentOf(part: string): Intent {
    const all = spoken(part);
    const words = all.slice(
      Math.max(
        0,
        all.findIndex(({ text }) => !addressing.has(text)),
      ),
    );
    const bare = textsIn(words).join(" ");
    if (questionAt(words, 0) || is("asks", bare)) return "question";
    // "Lights on?" asks, and "can you put the lights on?" does not.
    const marked = /\?\W*$/.test(part);
    if (is("orders", bare)) return marked && words.length <= 3 ? "question" : "order";
    return marked ? "question" : "talk";
  }

  return {
    is,
    forbids: (request) => spoken(request).some((_, n, words) => negationAt(words, n)),
    intentOf(request) {
      // A reason or a wake phrase may come first, as in "it's late, is the door locked".
      const intents = request.split(/(?<=[,;.!?])\s+/).map(intentOf);
      return (["order", "question"] as const).find((intent) => intents.includes(intent)) ?? "talk";
    },
  };
}
