import { distance } from "fastest-levenshtein";
import type { Pack } from "../../core/pack.ts";
import { numbersIn } from "../../language/slots/numbers.ts";
import { textsOf } from "../../language/words.ts";
import type { Searched } from "./guided-search.ts";
import { type Reading, readingsOf } from "./readings.ts";

/** All set by the recognition part of `npm run bench`. Scores are in nats. */
/** How far a command of one, two, three or more words may trail the likeliest reading. Short ones overlap with anything. */
const MOST_GAP = [2, 6, 8, 9.5];
/** Likewise for a sentence outside the grammar. */
const MOST_OTHER_GAP = 4;
/** Nobody says more letters than this in a second, so a reading that has more was made up. */
const MOST_LETTERS_PER_S = 24;
const SPARE_LETTERS = 5;
/** A reading with less than this share of the open transcripts' letters has left something out. */
const LEAST_SHARE = 0.6;

/** Where Whisper makes out little, it finds a likely request as good as any. Set by bench/languages.ts. */
const LEAST_LIKENESS = 0.5;

type Said = { text: string };

export interface Guarded extends Reading {
  words: string[];
  /** How far it trails what the models find likeliest when left to themselves. */
  gap: number;
  /** How much further it could have trailed. */
  slack: number;
}

export const mostLettersIn = (speechMs: number): number => SPARE_LETTERS + (MOST_LETTERS_PER_S * speechMs) / 1000;

/** From limits for one word, two words and so on. The last holds for all that are longer. */
export function bySize(limits: number[], words: string[]): number {
  return limits[Math.min(words.length, limits.length) - 1]!;
}

/** Each has a number that the other lacks. Hearing "for" where the model wrote "four" is no such change. */
export function changesNumber(one: Said, other: Said, { numbers }: Pack): boolean {
  const [a = [], b = []] = [one, other].map(({ text }) => numbersIn(textsOf(text), numbers));
  return a.some((value) => !b.includes(value)) && b.some((value) => !a.includes(value));
}

/** The readings that the sound bears out, best first, whatever the grammar and the odds of words would like. */
export function guarded(searches: Searched[], pack: Pack, speechMs: number): Guarded[] {
  const opens = searches.map(({ open }) => open);
  const mostLetters = mostLettersIn(speechMs);
  const leastLetters = LEAST_SHARE * Math.min(mostLetters, ...opens.map((open) => lettersIn(open, 1)));
  const fitting = readingsOf(searches).filter(
    (each) => lettersIn(each, 1) <= mostLetters && lettersIn(each, 6) >= leastLetters,
  );

  const negates = ({ text }: Said): boolean => textsOf(text).some((word) => pack.negators.includes(word));
  const negated = negates(opens.at(-1)!) && opens.at(-1)!.score >= Math.max(...opens.map(({ score }) => score));
  const bestScore = Math.max(...fitting.map(({ score }) => score));
  return fitting
    .filter((each) => negates(each) || !negated)
    .map((each) => {
      const [words, gap] = [textsOf(each.text), bestScore - each.score];
      return { ...each, words, gap, slack: (each.match ? bySize(MOST_GAP, words) : MOST_OTHER_GAP) - gap };
    })
    .filter(({ slack }) => slack >= 0);
}

/** A digit may be said in few letters or in many. */
function lettersIn({ text }: Said, perDigit: number): number {
  return textsOf(text).join("").replace(/\d/g, "#".repeat(perDigit)).length;
}

export const lettersOf = (text: string): string => textsOf(text).join("");

/** From 0 to 1, by their letters. */
export function likeness(one: string, other: string): number {
  const [a, b] = [lettersOf(one), lettersOf(other)];
  return 1 - distance(a, b) / Math.max(1, a.length, b.length);
}

/** Keeps the candidates that are spelt somewhat as the open transcript is. */
export function borneOut({ open, candidates }: Searched): Searched {
  return { open, candidates: candidates.filter(({ text }) => likeness(text, open.text) >= LEAST_LIKENESS) };
}
