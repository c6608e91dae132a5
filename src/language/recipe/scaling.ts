import type { Unit } from "../../core/slot-types/kitchen.ts";
import { asGiven, measurable, type Part, rounded } from "../kitchen/conversion.ts";
import { toFraction, toStep } from "../kitchen/rounding.ts";
import { type System, sizeOf } from "../kitchen/units.ts";
import { localFigures } from "../slots/numbers.ts";
import { textsIn, type Word } from "../words.ts";
import type { Ingredient } from "./ingredient.ts";
import { after, before, lineWords, type Quantity, quantitiesIn } from "./quantities.ts";
import type { Vocabulary } from "./vocabulary.ts";

export interface Scale {
  factor: number;
  system: System;
}

/** Under one of the first unit, the second is easier to measure. */
const SMALLER: Partial<Record<Unit, Unit>> = { kilogram: "gram", litre: "millilitre", dessertspoon: "teaspoon" };
/** From one of the second unit up, it is used where it comes out even. */
const LARGER: Partial<Record<Unit, Unit>> = { gram: "kilogram", millilitre: "litre", teaspoon: "tablespoon" };
/** In teaspoons. No set of spoons has one for less. */
const LEAST_SPOON = 0.1;

/** Nobody weighs out a third of an egg to two places. */
function countOf(exact: number): string {
  if (exact >= 10) return toStep(exact, 1).figures;
  return toFraction(Math.max(exact, 1 / 8), exact < 0.2 ? [8] : exact < 2 ? [2, 3, 4] : [2], Infinity)!.figures;
}

function partsOf(exact: number, unit: Unit, system: System): Part[] {
  const inUnit = (other: Unit): number => (exact * sizeOf(unit, system)) / sizeOf(other, system);
  const smaller = unit === "pound" && !toFraction(exact, [4], 0) ? "ounce" : SMALLER[unit];
  if (smaller && exact < 1) return partsOf(inUnit(smaller), smaller, system);
  const larger = LARGER[unit];
  if (larger && inUnit(larger) > 0.999 && toFraction(inUnit(larger), [unit === "teaspoon" ? 2 : 20], 1e-6))
    return [asGiven({ amount: Number(inUnit(larger).toFixed(3)), unit: larger })];
  if (unit === "stick" || (unit === "ounce" && exact >= 1))
    return [{ ...toFraction(Math.max(exact, 1 / 8), exact < 0.2 ? [8] : [3, 4], Infinity)!, unit }];
  return measurable(exact, unit, system).map((part) =>
    part.unit === "teaspoon" && part.value >= LEAST_SPOON
      ? { ...part, ...toFraction(part.value, [part.value < 1 ? 8 : 4], Infinity) }
      : part,
  );
}

function said({ low, high, unit, manner }: Quantity, { factor, system }: Scale, vocabulary: Vocabulary): string {
  const { pack, words } = vocabulary;
  const joiner = ` ${words.range[0]} `;
  const ends = (high ? [low, high] : [low]).map((amount) => amount * factor);
  if (!unit) return [...new Set(ends.map(countOf))].join(joiner);
  const named = ({ figures, value, unit: id }: Part): string => {
    if (id === "teaspoon" && value < LEAST_SPOON) return `1 ${words.handfuls[0]![0]}`;
    const isOne = value === 1 || (value < 1 && figures.includes("/"));
    return [localFigures(figures, pack.numbers), manner, pack.kitchen.units[id][Number(!isOne)]]
      .filter(Boolean)
      .join(" ");
  };
  const [near, far] = ends.map((amount) =>
    factor === 1 ? [asGiven({ amount, unit })] : partsOf(amount, unit, system),
  );
  if (!far) return near!.map(named).join(` ${pack.numbers.and} `);
  const alike = near!.length === 1 && far.length === 1 && near![0]!.unit === far[0]!.unit;
  const [from, to] = alike ? [near![0]!, far[0]!] : ends.map((amount) => rounded(amount, unit));
  return `${localFigures(from!.figures, pack.numbers)}${joiner}${named(to!)}`;
}

/** The pieces of a line, one for each word, so that each can be replaced where it stands. */
function editor(words: Word[], vocabulary: Vocabulary) {
  const pieces = words.map(({ raw }) => raw);
  return {
    pieces,
    replace({ start, next, unit }: Pick<Quantity, "start" | "next" | "unit">, text: string): void {
      const tail = after(words[next - 1]!);
      // The dot of "tsp." and the hyphen of "14-ounce" go with the old spelling.
      const goesOn = next < words.length && (!/^\p{Lu}/u.test(words[next]!.raw) || !start);
      const kept = (unit && goesOn ? tail.replace(/^[.-]/, "") : tail) || (next < words.length ? " " : "");
      pieces.fill("", start, next)[start] = before(words[start]!) + text + kept;
    },
    /** Makes the noun at a word agree with a new count. */
    agree(at: number, { low, high = low }: Pick<Quantity, "low" | "high">, factor: number): void {
      const isMany = high * factor > 1.1;
      if (!words[at] || isMany === high > 1) return;
      const [from, to] = isMany ? ([0, 1] as const) : ([1, 0] as const);
      const noun = /\p{L}+/u.exec(pieces[at]!)?.[0] ?? "";
      const { plurals } = vocabulary.words;
      const isPlural = plurals.find((forms) => noun.toLowerCase().endsWith(forms[1]));
      const rule = isMany && isPlural ? undefined : plurals.find((forms) => noun.toLowerCase().endsWith(forms[from]));
      const form = vocabulary.containers.get(noun.toLowerCase())?.[to];
      const changed = form ?? (rule && noun.slice(0, noun.length - rule[from].length) + rule[to]);
      if (noun && changed) pieces[at] = pieces[at]!.replace(noun, changed);
    },
    text: (): string => pieces.join("").replace(/\s+/g, " ").trim(),
  };
}

/** An ingredient as it is said: scaled, with its units in full. */
export function sayIngredient(ingredient: Ingredient, scale: Scale, vocabulary: Vocabulary): string {
  const { words, amounts, container, named } = ingredient;
  const { numbers } = vocabulary.pack;
  const { pieces, replace, agree, text } = editor(words, vocabulary);
  const [main] = amounts;
  // "400 g tin of tomatoes" is one tin, and "2 cm piece of ginger" one piece.
  const isSized = main ? !!main.unit : /^\d/.test(words[0]?.text ?? "");
  if (isSized && container !== undefined && container < (named[0] ?? 0)) {
    if (scale.factor === 1) return text();
    agree(container, { low: 1 }, scale.factor);
    return `${countOf(scale.factor)} ${vocabulary.words.times} ${text()}`;
  }
  for (const amount of amounts) {
    const { start, next, unit } = amount;
    // There is no half of a pinch.
    const isPinch =
      amount.low * scale.factor < 1 && vocabulary.words.handfuls[0]!.includes(words[container ?? -1]?.text ?? "");
    if (!unit && (scale.factor === 1 || isPinch)) continue;
    const following = words[next];
    const takesOf =
      unit && (next === named[0] || /^\p{L}/u.test(following?.raw ?? "")) && /^\.?\s*$/.test(after(words[next - 1]!));
    const needsOf =
      takesOf && start < (named[0] ?? 0) && ![numbers.of, ...vocabulary.words.remarks].includes(following!.text);
    replace(amount, said(amount, scale, vocabulary) + (needsOf ? ` ${numbers.of}` : ""));
    if (unit && following?.text === "/") pieces[next] = `${vocabulary.words.or} `;
    if (unit) continue;
    // The article of "half a lemon" went with the half.
    if (numbers.articles.includes(following?.text ?? "")) pieces[next] = "";
    const clauseEnd = words.findIndex((word, n) => n >= next && (/[,;()]/.test(word.raw) || n === words.length - 1));
    if (amount === main) agree(container ?? named.at(-1) ?? -1, amount, scale.factor);
    else if (!/[,;)]/.test(after(words[next - 1]!))) agree(clauseEnd, amount, scale.factor);
  }
  return text();
}

/** A step with its measures, and its counts of ingredients, scaled. Times, temperatures and sizes stay as they are. */
export function sayStep(step: string, ingredients: Ingredient[], scale: Scale, vocabulary: Vocabulary): string {
  const words = lineWords(step);
  const texts = textsIn(words);
  const { replace, agree, text } = editor(words, vocabulary);
  if (scale.factor === 1) return words.length ? text() : step;
  const { keyOf, pack, cues } = vocabulary;
  const counted = ingredients.filter(({ amounts: [main] }) => main?.kind === "count");
  const nouns = new Set(
    counted.flatMap((each) => [each.container, each.named.at(-1)].map((at) => keyOf(each.words[at ?? -1]?.text ?? ""))),
  );
  for (const quantity of quantitiesIn(words, vocabulary)) {
    const { start, next, kind } = quantity;
    const clause = words.slice(next - 1, next + 5).findIndex(({ pause }) => pause);
    const ahead = Array.from({ length: Math.min(clause < 0 ? 5 : clause, 5) }, (_, n) => next + n);
    // "Into each" and "at a time" can come a few words later, but a dish's size stands right before it.
    const isSize = ahead.some((at) => {
      const cue = cues.at(texts, at)?.meaning;
      return cue === "perPiece" || (cue === "sized" && at === next);
    });
    const noun = ahead.slice(0, 2).find((at) => texts[at] && nouns.has(keyOf(texts[at]!)));
    const isCount =
      kind === "count" &&
      noun !== undefined &&
      quantity.low >= 1 &&
      /^\d/.test(texts[start]!) &&
      texts[next] !== pack.numbers.of;
    if (isSize || (kind !== "measure" && !isCount)) continue;
    replace(quantity, said(quantity, scale, vocabulary));
    if (isCount) agree(noun, quantity, scale.factor);
  }
  return text();
}

/** "12 muffins" or "serves 4 to 6", scaled. */
export function sayYield(written: string, factor: number, vocabulary: Vocabulary): string {
  const words = lineWords(written);
  const { replace, agree, text } = editor(words, vocabulary);
  const [first] = quantitiesIn(words, vocabulary);
  if (!first || factor === 1) return written;
  replace(first, said(first, { factor, system: "us" }, vocabulary));
  if (!first.unit && first.next < words.length) agree(words.length - 1, first, factor);
  return text();
}
