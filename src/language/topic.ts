import type { Context } from "../core/action.ts";
import { textsOf } from "./words.ts";

/** Forms of a word share at least this many letters, and differ in at most `ENDING`: "park" and "parked". */
const ROOT = 4;
const ENDING = 3;

type Words = Pick<Context, "pack" | "keyOf" | "settings">;

/** What a request is about. */
export interface Topic {
  /** Without those that any question has. */
  words: string[];
  /** Each word has one, which every form of it begins with. */
  prefixes: string[];
  /** The share of the words that a text has, in some form. */
  shareIn(text: string): number;
}

/** The words of a text, with "Wi-Fi" and "e-mail" as one each. */
export const termsOf = (text: string): string[] =>
  textsOf(text.replace(/(?<=(?<!\p{L})\p{L}{1,2})[-‑](?=\p{L})/gu, ""));

function areAlike(one: string, other: string): boolean {
  const shared = Math.max(ROOT, one.length - ENDING, other.length - ENDING);
  return one.slice(0, shared) === other.slice(0, shared);
}

export function topicOf(request: string, { pack, keyOf }: Words): Topic {
  const { empty } = pack.knowledge;
  const terms: string[] = [];
  for (const term of termsOf(request)) {
    // Hearing may give "Wi-Fi" as two words.
    if (/^\p{L}{2} \p{L}{2}$/u.test(`${terms.at(-1)} ${term}`) && !empty.includes(term)) terms.push(terms.pop() + term);
    else terms.push(empty.includes(term) ? "" : term);
  }
  const words = [...new Set(terms.filter(Boolean).map(keyOf))];
  const prefixes = words.map((word) => word.slice(0, Math.max(ROOT, word.length - ENDING)));
  return {
    words,
    prefixes,
    shareIn(text) {
      // Most texts have none of the words, and this is quicker than splitting them.
      const plain = text
        .normalize("NFKD")
        .replace(/['’‑\p{M}-]/gu, "")
        .toLowerCase();
      const likely = words.filter((_, n) => plain.includes(prefixes[n]!));
      if (!likely.length) return 0;
      const its = termsOf(text);
      const isThere = (word: string): boolean =>
        its.some((term) => term.startsWith(word.slice(0, 2)) && areAlike(word, keyOf(term)));
      return likely.filter(isThere).length / words.length;
    },
  };
}

export function hasPhrase(text: string, phrases: string[]): boolean {
  const padded = ` ${termsOf(text).join(" ")} `;
  return phrases.some((phrase) => padded.includes(` ${phrase} `));
}

export function isQuestion(request: string, { pack, settings }: Words): boolean {
  const before = [...pack.knowledge.leadIns, ...pack.greetings, ...settings["wake.phrases"].flatMap(termsOf)];
  const first = termsOf(request).find((term) => !before.includes(term));
  return request.endsWith("?") || pack.knowledge.asking.includes(first ?? "");
}
