import type { Unit } from "../../core/slot-types/kitchen.ts";
import { isTemperature } from "../kitchen/oven.ts";
import type { Found } from "../kitchen/phrases.ts";
import { kindOf } from "../kitchen/units.ts";
import { type Reading, readNumbers } from "../slots/numbers.ts";
import { lookUp, textsIn, type Word, wordsOf } from "../words.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A number or range in a line, with its unit, from the word at `start` up to the one at `next`. */
export interface Quantity {
  start: number;
  next: number;
  low: number;
  high?: number;
  unit?: Unit;
  /** The "heaped" of "2 heaped tablespoons". */
  manner?: string;
  /** Only a `measure` or a `count` says how much of something there is. */
  kind: "measure" | "count" | "heat" | "other";
}

/** Above this, "180 C" is the oven and not cups. */
const MOST_ABBREVIATED = 30;
/** No quantity has more words, and looking no further keeps the time of a long step in proportion. */
const LONGEST = 16;

/** The words of a recipe's line, once its ways of printing figures are made one. */
export function lineWords(text: string): Word[] {
  return wordsOf(
    text
      .replace(/(\d)([¼-¾⅐-⅞])/g, "$1 $2")
      .replace(/[¼-¾⅐-⅞]/g, (fraction) => fraction.normalize("NFKD"))
      .replace(/(\d) ?[⁄∕] ?(?=\d)/g, "$1/")
      .replace(/(?<![\d,])(\d+),(\d\d?)(?![\d,/])/g, "$1.$2")
      .replace(/[º˚]/g, "°")
      .replace(/[℃℉]/g, (sign) => sign.normalize("NFKD"))
      .replace(/(?<=\d ?)[×X](?= ?\d)/g, "x"),
  );
}

/** What stands before and after a word's own letters or figures. */
export const before = ({ raw }: Word): string => /^[^\p{L}\p{N}.]*(?=[\p{L}\p{N}.])/u.exec(raw)?.[0] ?? "";
export const after = ({ raw }: Word): string => /(?<=[\p{L}\p{N}°%/+&])[^\p{L}\p{N}°%/+&]*$/u.exec(raw)?.[0] ?? "";

/** Where the far end of a range would begin, if the word before `at` ends its near end. */
export function pastRangeSign(words: Word[], at: number, { words: { range } }: Vocabulary): number | undefined {
  if (range.includes(words[at]?.text ?? "")) return at + 1;
  return words[at] && /[-–—]\s*$/.test(words[at - 1]!.raw) ? at : undefined;
}

/** The longest number that begins at a word, and does not run on over a bracket or comma. */
export function numberAt(words: Word[], at: number, { pack }: Vocabulary): Reading | undefined {
  const ahead = words.slice(at, at + LONGEST);
  const end = ahead.findIndex((word, n) => n > 0 && (ahead[n - 1]!.pause || /[(]/.test(before(word))));
  const [number] = readNumbers(textsIn(ahead.slice(0, end < 0 ? undefined : end)), 0, pack.numbers);
  return number && { ...number, next: at + number.next };
}

function unitAt(words: Word[], at: number, amount: number, vocabulary: Vocabulary): Found<Unit> | undefined {
  const { numbers } = vocabulary.pack;
  const texts = textsIn(words);
  if (words[at - 1]!.pause) return undefined;
  const short = lookUp(vocabulary.words.abbreviations, /^\p{L}+/u.exec(words[at]?.raw ?? "")?.[0]);
  if (short && (amount <= MOST_ABBREVIATED || short === "gram")) return { meaning: short, next: at + 1 };
  // "Half a cup", and "a quarter of a pint".
  const afterOf = at + Number(amount < 1 && texts[at] === numbers.of);
  return vocabulary.units.at(texts, afterOf + Number(amount < 1 && numbers.articles.includes(texts[afterOf] ?? "")));
}

function openingQuantity(words: Word[], vocabulary: Vocabulary): Omit<Quantity, "start"> | undefined {
  const { pack, units, isGrocery } = vocabulary;
  const texts = textsIn(words);
  if ([2, 3].some((length) => length <= texts.length && isGrocery(texts.slice(0, length).join(" ")))) return undefined;
  const gas = units.at(texts, 0);
  const mark = gas?.meaning === "gasMark" && numberAt(words, gas.next, vocabulary);
  if (mark) return { next: mark.next, low: mark.value, unit: "gasMark", kind: "heat" };

  const isArticle = pack.numbers.articles.includes(texts[0]!);
  const low = numberAt(words, 0, vocabulary) ?? (isArticle ? { value: 1, next: 1 } : undefined);
  if (!low?.value) return undefined;
  const farAt = pastRangeSign(words, low.next, vocabulary);
  const far = farAt === undefined ? undefined : numberAt(words, farAt, vocabulary);
  const high = far && far.value > low.value ? far : undefined;
  const { value, next } = high ?? low;
  const range = { low: low.value, high: high?.value };

  const manner = vocabulary.words.spoonfuls.find((word) => word === texts[next]);
  const unit = unitAt(words, next + Number(!!manner), value, vocabulary);
  if (unit) {
    const kind = isTemperature(unit.meaning) ? "heat" : kindOf(unit.meaning) === "length" ? "other" : "measure";
    return { ...range, next: unit.next, unit: unit.meaning, manner, kind };
  }
  const isOther =
    texts[next] === "%" ||
    /["”″]/.test(after(words[next - 1]!)) ||
    pack.numbers.ordinalEndings.includes(texts[next] ?? "") ||
    lookUp(pack.durations.units, texts[next]) !== undefined;
  return { ...range, next, kind: isOther ? "other" : "count" };
}

export function quantitiesIn(words: Word[], vocabulary: Vocabulary): Quantity[] {
  const found: Quantity[] = [];
  for (let at = 0; at < words.length; ) {
    const quantity = openingQuantity(words.slice(at, at + LONGEST), vocabulary);
    if (quantity) found.push({ ...quantity, start: at, next: at + quantity.next });
    at += quantity?.next ?? 1;
  }
  return found;
}
