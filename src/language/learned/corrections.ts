import type { Expectation } from "../../core/hearing.ts";
import type { Language } from "../language.ts";
import type { Lexicon } from "../lexicon.ts";
import type { Match } from "../progress.ts";
import { readNumbers } from "../slots/numbers.ts";
import { textsIn, type Word, wordsOf, written } from "../words.ts";
import { cueFinder } from "./cues.ts";

/** How many words a correction may take back, unless it starts the sentence again. */
const FURTHEST = 6;
const LONGEST_ITEM = 3;

type Span = [from: number, to: number];

interface Correction {
  /** The last of the words that took something back, such as the "mean" of "I mean". */
  marker: string;
  /** The sentence as it was most likely meant. */
  words: Word[];
  match: Match | undefined;
}

/** Reads "add milk, no, butter to the list" as "add butter to the list". Undefined if nothing is taken back. */
export function corrected(words: readonly Word[], language: Language, expecting: Expectation): Correction | undefined {
  const marked = lastMarker(words, language);
  if (!marked) return undefined;
  const [from, to] = marked;
  const after = words.slice(to);
  const before = corrected(words.slice(0, from), language, expecting)?.words ?? words.slice(0, from);
  const marker = words[to - 1]!.text;
  const mended = ([start, end]: Span): string =>
    [before.slice(0, start), after, before.slice(end)].map(written).join(" ");
  const tails = before.map((_, n): Span => [before.length - 1 - n, before.length]);
  // People go back to a word that they have said, or replace the last thing that they named, or start afresh.
  const likely = [
    ...tails.filter(([start]) => before[start]!.text === after[0]!.text),
    ...countedIn(before, after, language),
    ...namedIn(before, after, language.lexicon),
  ];
  for (const text of [...likely, tails.at(-1)!, ...tails.slice(0, FURTHEST)].map(mended)) {
    const match = language.match(text, expecting);
    if (match) return { marker, words: wordsOf(text), match };
  }
  return { marker, words: likely[0] ? wordsOf(mended(likely[0])) : [...words], match: undefined };
}

/** As "add milk, actually never mind" is. */
export function isRetracted(words: readonly Word[], { pack }: Language): boolean {
  const retractionAt = cueFinder(pack.cues.retractions);
  const at = words.findIndex((_, n) => n + retractionAt(words, n) === words.length);
  // Fewer words before it, as in "no, no, don't", are no request.
  return at > 2 && (words[at - 1]!.pause || pack.corrections.includes(words[at - 1]!.text));
}

function lastMarker(words: readonly Word[], { pack }: Language): Span | undefined {
  const correctionAt = cueFinder(pack.corrections);
  const plainAt = cueFinder(pack.cues.plainCorrections);
  let found: Span | undefined;
  for (let from = 1; from < words.length; from++) {
    let to = from + plainAt(words, from);
    const plain = to > from;
    while (correctionAt(words, to)) to += correctionAt(words, to);
    const setOff = to > from && words[from - 1]!.pause && (words[to - 1]!.pause || to - from > 1);
    // Speech has no commas, but "a pasta timer no a rice timer" goes back to its article.
    const next = words[to]?.text ?? "";
    const goesBack =
      to > from && pack.items.articles.includes(next) && words.slice(0, from - 1).some(({ text }) => text === next);
    if (to >= words.length || !(plain || setOff || goesBack)) continue;
    found = [from, to];
    from = to;
  }
  return found;
}

/** A bare number after a marker takes the place of the last number before it. */
function countedIn(before: Word[], after: Word[], { pack }: Language): Span[] {
  const endOfNumber = (words: Word[], at: number): number | undefined =>
    readNumbers(textsIn(words), at, pack.numbers)[0]?.next;
  if (endOfNumber(after, 0) !== after.length) return [];
  const spans = before.map((_, from): Span => [from, endOfNumber(before, from) ?? 0]);
  return spans
    .filter(([, to]) => to)
    .sort((a, b) => b[1] - a[1] || a[0] - b[0])
    .slice(0, 1);
}

/** The known items that the words after a marker could replace, the last and longest first. */
function namedIn(before: Word[], after: Word[], lexicon: Lexicon): Span[] {
  const isItem = (words: Word[]): boolean => lexicon.itemName(textsIn(words)) !== undefined;
  return before
    .flatMap((_, from) => before.slice(from, from + LONGEST_ITEM).map((_, n): Span => [from, from + n + 1]))
    .filter(([from, to]) => isItem(before.slice(from, to)) && (to === before.length || isItem(after)))
    .sort((a, b) => b[1] - a[1] || a[0] - b[0]);
}
