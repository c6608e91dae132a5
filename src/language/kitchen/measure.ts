import type { Pack } from "../../core/pack.ts";
import type { Measure, Unit } from "../../core/slot-types/kitchen.ts";
import { closedVocabulary } from "../slots/closed.ts";
import { numberVocabulary, readFractions, readNumbers } from "../slots/numbers.ts";
import type { SlotParser } from "../slots/parser.ts";
import { textsIn } from "../words.ts";
import { type Found, phrasesOf } from "./phrases.ts";
import { kindOf } from "./units.ts";

/** Units that are said together, as in "two pounds four ounces", and how many of the second make the first. */
export const PAIRS: Partial<Record<Unit, [Unit, number]>> = {
  pound: ["ounce", 16],
  stone: ["pound", 14],
  foot: ["inch", 12],
};

/** Every way to read an amount with its unit from a word on, longest first. */
export function measureReader({ numbers, kitchen }: Pack): (texts: readonly string[], at: number) => Found<Measure>[] {
  const units = phrasesOf(kitchen.units);
  const isArticle = (word = ""): boolean => numbers.articles.includes(word);

  function withRest(texts: readonly string[], first: Measure, from: number): Found<Measure>[] {
    const at = from + Number(texts[from] === numbers.and);
    const fractions = at > from ? readFractions(texts, at, numbers) : [];
    const found = fractions.map(({ value, next }) => ({ meaning: { ...first, amount: first.amount + value }, next }));
    const [unit, size = 0] = PAIRS[first.unit] ?? [];
    for (const { value, next } of unit ? readNumbers(texts, at, numbers) : []) {
      const named = units.at(texts, next);
      const meaning = { amount: first.amount * size + value, unit: unit! };
      if (named?.meaning === unit) found.push({ meaning, next: named!.next });
      else if (value >= 1 && value < size) found.push({ meaning, next });
    }
    return [...found, { meaning: first, next: from }];
  }

  return (texts, start) => {
    const before = units.at(texts, start);
    if (before?.meaning === "gasMark") {
      const marks = readNumbers(texts, before.next, numbers);
      return marks.map(({ value, next }) => ({ meaning: { amount: value, unit: "gasMark" }, next }));
    }
    const negative = kitchen.negative.includes(texts[start] ?? "");
    const at = start + Number(negative);
    const amounts = [...readNumbers(texts, at, numbers), ...(isArticle(texts[at]) ? [{ value: 1, next: at + 1 }] : [])];
    return amounts
      .flatMap(({ value, next }) => {
        const afterOf = next + Number(texts[next] === numbers.of);
        const unit = units.at(texts, afterOf + Number(value < 1 && isArticle(texts[afterOf])));
        return unit ? withRest(texts, { amount: negative ? -value : value, unit: unit.meaning }, unit.next) : [];
      })
      .sort((a, b) => b.next - a.next);
  };
}

export function unitParser({ kitchen }: Pack): SlotParser {
  const units = phrasesOf(kitchen.units);
  return {
    ...closedVocabulary(units.words),
    maxWords: 6,
    parse(words) {
      const found = units.at(textsIn(words), 0);
      return found?.next === words.length ? found.meaning : undefined;
    },
    ending: () => "extendable",
  };
}

/** Beside a volume, an ounce is a fluid ounce. */
const needsNoIngredient = (...units: Unit[]): boolean =>
  new Set(units.filter((unit) => unit !== "ounce").map(kindOf)).size < 2;

/** With `loose`, a unit alone is one of it. */
export function measureParser(pack: Pack, loose = false): SlotParser {
  const read = measureReader(pack);
  const unit = unitParser(pack);
  const { numbers, kitchen } = pack;
  return {
    ...closedVocabulary([...numberVocabulary(numbers), ...phrasesOf(kitchen.units).words, ...kitchen.negative]),
    maxWords: 14,
    parse(words) {
      const texts = textsIn(words);
      const alone = loose ? unit.parse(words) : undefined;
      return alone ? { amount: 1, unit: alone } : read(texts, 0).find(({ next }) => next === texts.length)?.meaning;
    },
    // "A pound" ends "how many ounces in", but "how many grams in a cup" has yet to say of what.
    ending: (_, { measure, to }) =>
      measure && to && needsNoIngredient((measure as Measure).unit, to as Unit) ? "extendable" : "open",
  };
}
