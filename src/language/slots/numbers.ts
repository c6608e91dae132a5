import type { NumberWords } from "../../core/pack-words/numbers.ts";
import { lookUp } from "../words.ts";

/** A number that starts at some word, and the index of the word after it. */
export interface Reading {
  value: number;
  next: number;
}

type Texts = readonly string[];

/** The words of whole numbers under a hundred, and how many of them one can have. */
export function smallNumbers({ values, teen, tens }: NumberWords): { words: string[]; most: number } {
  return { words: [...Object.keys(values), ...[teen, tens].filter((word) => word !== undefined)], most: tens ? 3 : 2 };
}

export function numberVocabulary(numbers: NumberWords): string[] {
  const { scales, fractions, articles, and, of, point } = numbers;
  return [...smallNumbers(numbers).words, ...[scales, fractions].flatMap(Object.keys), ...articles, and, of, point];
}

/** Figures such as 1,250.5, as the language writes them. */
export function localFigures(figures: string, { decimalComma }: NumberWords): string {
  return decimalComma ? figures.replaceAll(",", "").replace(".", ",") : figures;
}

/** Every way to read a number from `at`, longest first. What follows it decides which is meant. */
export function readNumbers(texts: Texts, at: number, numbers: NumberWords): Reading[] {
  const fractions = readFractions(texts, at, numbers);
  const readings = [...fractions];
  for (const { value, next } of fractions) {
    // "Half a dozen", and "a quarter of a million".
    const afterOf = next + Number(texts[next] === numbers.of);
    const scaleAt = afterOf + Number(numbers.articles.includes(texts[afterOf] ?? ""));
    const scale = lookUp(numbers.scales, texts[scaleAt]);
    if (scale) readings.push({ value: value * scale, next: scaleAt + 1 });
  }
  const wholes = readWholes(texts, at, numbers);
  for (const whole of wholes) {
    const afterAnd = whole.next + Number(texts[whole.next] === numbers.and);
    const parts = [...readFractions(texts, afterAnd, numbers), ...readDecimals(texts, whole.next, numbers)];
    const proper = Number.isInteger(whole.value) ? parts.filter((part) => part.value < 1) : [];
    const mixed = proper.map((part) => ({ value: whole.value + part.value, next: part.next }));
    // "Three quarters" is one fraction, but "a hundred and three quarters" is not.
    if (afterAnd > whole.next) readings.unshift(...mixed);
    else if (!lookUp(numbers.ordinals, texts[afterAnd])) readings.push(...mixed);
    readings.push(whole);
  }
  return [...readings, ...readDecimals(texts, at, numbers)]
    .filter(({ value }) => Number.isFinite(value))
    .sort((a, b) => b.next - a.next);
}

/** "Half", "a quarter", "three quarters" or "3/4". */
export function readFractions(texts: Texts, at: number, numbers: NumberWords): Reading[] {
  const figures = /^(\d+)\/([1-9]\d*)$/.exec(texts[at] ?? "");
  if (figures) return [{ value: Number(figures[1]) / Number(figures[2]), next: at + 1 }];
  const one = { value: 1, next: at + Number(numbers.articles.includes(texts[at] ?? "")) };
  return [one, ...readWholes(texts, at, numbers)].flatMap(({ value, next }) => {
    const denominator = lookUp(numbers.fractions, texts[next]);
    // "Twenty third" is a place in a row.
    const isOrdinal = value >= 20 && lookUp(numbers.ordinals, texts[next]);
    const isCounted = next > one.next && numbers.uncounted?.includes(texts[next]!);
    return denominator && !isOrdinal && !isCounted ? [{ value: value / denominator, next: next + 1 }] : [];
  });
}

function readDecimals(texts: Texts, at: number, numbers: NumberWords): Reading[] {
  if (texts[at] !== numbers.point) return [];
  const readings: Reading[] = [];
  let digits = "";
  for (let next = at + 1; next < texts.length; next++) {
    const small = readSmall(texts, next, numbers).at(-1);
    if (!small || !Number.isInteger(small.value)) break;
    digits += /^\d+$/.test(texts[next]!) ? texts[next] : small.value;
    next = small.next - 1;
    readings.push({ value: Number(`0.${digits}`), next: small.next });
  }
  return readings;
}

/** A mark before three digits groups thousands, unless it is the language's decimal mark. Any other is a decimal mark. */
function figuresOf(word: string, { decimalComma }: NumberWords): number | undefined {
  const grouped = decimalComma ? /^[1-9]\d{0,2}(\.\d{3})+(,\d+)?$/ : /^\d+(,\d{3})+(\.\d+)?$/;
  const bare = grouped.test(word) ? word.replaceAll(decimalComma ? "." : ",", "") : word;
  return /^(\d+([.,]\d+)?|\.\d+)$/.test(bare) ? Number(bare.replace(",", ".")) : undefined;
}

/** Figures, or words for less than a hundred. */
function readSmall(texts: Texts, at: number, numbers: NumberWords): Reading[] {
  const word = texts[at] ?? "";
  if (/^\.?\d/.test(word)) {
    const value = figuresOf(word, numbers);
    return value === undefined ? [] : [{ value, next: at + 1 }];
  }
  const first = lookUp(numbers.values, word);
  if (first === undefined) return [];
  const after = first < 10 && texts[at + 1];
  if (after && after === numbers.teen) return [{ value: first + 10, next: at + 2 }];
  const { value, next } =
    after && after === numbers.tens ? { value: first * 10, next: at + 2 } : { value: first, next: at + 1 };
  const units = value >= 20 && value % 10 === 0 ? lookUp(numbers.values, texts[next]) : undefined;
  return [{ value, next }, ...(units && units < 10 ? [{ value: value + units, next: next + 1 }] : [])];
}

/** Numbers whose scales are all under `limit`, so that "two thousand three hundred" nests as it should. */
function readWholes(texts: Texts, at: number, numbers: NumberWords, limit = Infinity): Reading[] {
  const readings = readSmall(texts, at, numbers);
  const one = { value: 1, next: at + Number(numbers.articles.includes(texts[at] ?? "")) };
  const counts = [one, ...readings];
  for (const count of counts) {
    const scale = lookUp(numbers.scales, texts[count.next]);
    if (!scale || scale >= limit || (count.value >= scale && scale >= 100)) continue;
    const scaled = { value: count.value * scale, next: count.next + 1 };
    const afterAnd = scaled.next + Number(texts[scaled.next] === numbers.and);
    const rests = scale < 100 ? [] : readWholes(texts, afterAnd, numbers, scale).filter((rest) => rest.value < scale);
    const found = [scaled, ...rests.map((rest) => ({ value: scaled.value + rest.value, next: rest.next }))];
    readings.push(...found);
    counts.push(...found);
  }
  return readings;
}

/** "Second", "twenty first" or "3rd". */
export function readOrdinal(texts: Texts, at: number, numbers: NumberWords): Reading | undefined {
  const [first = "", second = ""] = texts.slice(at, at + 2);
  if (/^\d+$/.test(first) && numbers.ordinalEndings.includes(second)) return { value: Number(first), next: at + 2 };
  if (numbers.ordinalPrefixes?.includes(first)) return readSmall(texts, at + 1, numbers).at(-1);
  const [tens = 0, units = 0] = [lookUp(numbers.values, first), lookUp(numbers.ordinals, second)];
  if (tens >= 20 && units > 0 && units < 10) return { value: tens + units, next: at + 2 };
  const value = lookUp(numbers.ordinals, first);
  return value ? { value, next: at + 1 } : undefined;
}

/** The numbers in a sentence, each read as far as it goes. */
export function numbersIn(texts: Texts, numbers: NumberWords): number[] {
  const found: number[] = [];
  for (let at = 0; at < texts.length; ) {
    const [longest] = readNumbers(texts, at, numbers);
    if (longest) found.push(longest.value);
    at = longest?.next ?? at + 1;
  }
  return found;
}

/** Splits "ten, no, fifteen" into its tries. One is empty if the words begin or end with a correction. */
export function triesOf(texts: Texts, corrections: ReadonlySet<string>): string[][] {
  const tries: string[][] = [[]];
  for (const text of texts) {
    if (!corrections.has(text)) tries.at(-1)!.push(text);
    else if (tries.at(-1)!.length || tries.length === 1) tries.push([]);
  }
  return tries;
}
