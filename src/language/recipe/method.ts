import type { Recipe } from "../../core/recipes.ts";
import type { Measure } from "../../core/slot-types/kitchen.ts";
import { MAX_NAME_LENGTH } from "../../core/slots.ts";
import { durationParser } from "../slots/duration.ts";
import { lookUp, textsIn, type Word, wordsOf, written } from "../words.ts";
import type { Ingredient } from "./ingredient.ts";
import { lineWords, numberAt, pastRangeSign, quantitiesIn } from "./quantities.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A length of time that a step names. */
export interface Wait {
  seconds: number;
  /** The far end of a range. */
  upTo?: number;
  /** The words of its clause that come before it. */
  lead: Word[];
}

/** As in "an hour and a quarter", with room to spare. */
const LONGEST_TIME_WORDS = 8;
/** A bare number from here up, in a sentence about the oven, is its temperature. */
const COOLEST_OVEN = 100;
const HOTTEST_OVEN = 550;

export function sentencesOf(text: string, { pack }: Vocabulary): string[] {
  const segments = new Intl.Segmenter(pack.locale, { granularity: "sentence" }).segment(text);
  return Array.from(segments, ({ segment }) => segment.trim()).filter(Boolean);
}

export function waitsIn(step: string, vocabulary: Vocabulary): Wait[] {
  const { pack, words: recipeWords } = vocabulary;
  const words = lineWords(step);
  const { parse } = durationParser(pack);
  const unitOf = (at: number): number | undefined => lookUp(pack.durations.units, words[at]?.text);

  function timeAt(start: number): { seconds: number; next: number } | undefined {
    if (!numberAt(words, start, vocabulary) && !pack.numbers.articles.includes(words[start]?.text ?? ""))
      return undefined;
    for (let next = Math.min(words.length, start + LONGEST_TIME_WORDS); next > start + 1; next--) {
      const span = words.slice(start, next);
      const ends = unitOf(next - 1) || lookUp(pack.numbers.fractions, span.at(-1)!.text);
      const seconds = ends && !span.slice(0, -1).some(({ raw }) => /[,;(]|\. \s*$/.test(raw)) && parse(span);
      // "A second bowl" is no time.
      if (typeof seconds === "number" && seconds > 1) return { seconds, next };
    }
    return undefined;
  }

  function waitAt(start: number): (Omit<Wait, "lead"> & { next: number }) | undefined {
    const whole = timeAt(start);
    const near = whole ?? numberAt(words, start, vocabulary);
    const farAt = near && pastRangeSign(words, near.next, vocabulary);
    const far = farAt === undefined ? undefined : timeAt(farAt);
    if (!near || !far) return whole;
    const unit = words
      .slice(farAt, far.next)
      .map((_, n) => unitOf(farAt! + n))
      .find(Boolean)!;
    const seconds = "seconds" in near ? near.seconds : near.value * unit;
    return seconds < far.seconds ? { seconds, upTo: far.seconds, next: far.next } : whole;
  }

  const waits: (Wait & { isInterval: boolean })[] = [];
  let clause = 0;
  for (let at = 0; at < words.length; ) {
    if (recipeWords.clauses.includes(words[at]!.text) || /[.;!]/.test(words[at - 1]?.pause ? words[at - 1]!.raw : ""))
      clause = at;
    const { next = at + 1, ...found } = waitAt(at) ?? {};
    const isInterval = recipeWords.intervals.includes(words[at - 1]?.text ?? "");
    if ("seconds" in found) waits.push({ ...(found as Omit<Wait, "lead">), lead: words.slice(clause, at), isInterval });
    at = next;
  }
  const main = waits.filter(({ isInterval }) => !isInterval);
  return (main.length ? main : waits).filter(
    (wait, n, all) => all.findIndex(({ seconds }) => seconds === wait.seconds) === n,
  );
}

/** What is being timed: the thing that the clause begins with, as in "boil the pasta", or else the dish. */
export function timerName(
  lead: Word[],
  title: string,
  ingredients: Ingredient[],
  vocabulary: Vocabulary,
): string | undefined {
  const { keyOf, pack, words } = vocabulary;
  const things = new Set([
    ...words.mixtures.map(keyOf),
    ...ingredients.flatMap((each) => each.named.map((at) => keyOf(each.words[at]!.text))).filter(vocabulary.isGrocery),
  ]);
  const isFunction = ({ text }: Word): boolean => pack.functionWords.includes(text);
  const object = lead.slice(0, 4 + Number(words.clauses.includes(lead[0]?.text ?? "")));
  const place = object.findIndex(({ text }, n) => n > 0 && words.remarks.includes(text));
  const thing = object.slice(0, place < 0 ? undefined : place).findLast(({ text }) => things.has(keyOf(text)));
  if (thing) return written([thing]).replace(/[()]/g, "").toLowerCase();

  const all = wordsOf(title.split(/[(:,|]| [-–—] /)[0]!).filter(
    ({ text, raw }) => /^\p{L}/u.test(text) && !/['’]/.test(raw),
  );
  const start = all.findIndex((word) => !isFunction(word));
  const end = all.findIndex((word, n) => n > start && isFunction(word) && word.text !== pack.numbers.and);
  const dish = all
    .slice(start, end < 0 ? undefined : end)
    .filter(({ text }) => text === pack.numbers.and || !words.titlePadding.includes(text));
  const name = written(dish.slice(dish.at(-2)?.text === pack.numbers.and ? -3 : -2)).toLowerCase();
  return name && name.length <= MAX_NAME_LENGTH ? name : undefined;
}

export function isAboutOven(sentence: string, { cues }: Vocabulary): boolean {
  const texts = textsIn(lineWords(sentence));
  return texts.some((_, at) => cues.at(texts, at)?.meaning === "oven");
}

/** The sentences that set the oven, one for each temperature, with the step that each is in. */
export function heatsIn(
  { steps, oven }: Recipe,
  vocabulary: Vocabulary,
): { sentence: string; step?: number; measure: Measure }[] {
  const sentences = steps.flatMap(({ text }, n) =>
    sentencesOf(text, vocabulary).map((sentence) => ({ sentence, step: n + 1 })),
  );
  const heats = [...sentences, ...(oven ? [{ sentence: oven }] : [])].flatMap((each) => {
    const forOven = each.sentence === oven || isAboutOven(each.sentence, vocabulary);
    const heat = quantitiesIn(lineWords(each.sentence), vocabulary).find(
      ({ kind, low, unit }) =>
        unit === "gasMark" ||
        ((kind === "heat" || (kind === "count" && forOven)) && low >= COOLEST_OVEN && low <= HOTTEST_OVEN),
    );
    return heat ? { ...each, forOven, measure: { amount: heat.low, unit: heat.unit ?? ("degree" as const) } } : [];
  });
  // With no oven in the recipe, the oil's or the sugar's temperature is the one that is wanted.
  const wanted = heats.some(({ forOven }) => forOven) ? heats.filter(({ forOven }) => forOven) : heats;
  return wanted.filter(({ measure }, n) => wanted.findIndex((other) => other.measure.amount === measure.amount) === n);
}
