import type { Pronunciation } from "../core/pronunciation.ts";
import { lookUp } from "./words.ts";

export type Rule = (text: string) => string;

export const WORD_START = String.raw`(?<![\p{L}\p{N}])`;
export const WORD_END = String.raw`(?![\p{L}\p{N}])`;

const DECIMAL = String.raw`(?:(?:\d{1,3}(?:,\d{3})+(?!\d)|\d+)(?:\.\d+)?|(?<![\p{L}\p{N}.])\.\d+)`;
const FRACTION = String.raw`(?:\d+[ -])?[1-9]\d?/[1-9]\d?(?![\d/]|\.\d)`;
const AMOUNT = String.raw`(?:(?<![\d/])${FRACTION}|${DECIMAL})`;
/** Longer runs are codes and telephone numbers, which are read digit by digit. */
const LONGEST_UNGROUPED = 9;
const LONGEST_GROUPED = 15;

/** A pattern for any of these strings, the longest first. */
export function anyOf(strings: string[]): string {
  const sorted = strings.toSorted((a, b) => b.length - a.length);
  return `(?:${sorted.map((string) => RegExp.escape(string)).join("|") || "(?!)"})`;
}

/** Replaces each match with words, set apart from their neighbours. Groups that took no part are "". */
export function rule(pattern: string, say: (...groups: string[]) => string, flags = ""): Rule {
  const regex = new RegExp(pattern, `gu${flags}`);
  return (text) =>
    text.replace(regex, (match, ...rest) => {
      const said = say(...rest.slice(0, -2).map((group?: string) => group ?? ""));
      // "L'8 marzo" keeps its elision.
      const isElided = /^\p{L}'\d/u.test(text.slice(Math.max(0, rest.at(-2) - 2), rest.at(-2)) + match);
      return `${isElided ? "" : " "}${said} `;
    });
}

/** Takes in the full stop of an abbreviation, unless it also ends the sentence. */
export function ownStop({ weekdays, months }: Pronunciation): string {
  return String.raw`(?:\.(?=[,;:)]| +(?:[\p{Ll}\d(]|${anyOf([...weekdays, ...months.flat()])}${WORD_END})))?`;
}

function dateRules(pack: Pronunciation): Rule[] {
  const month = `(${anyOf(pack.months.flat())})${WORD_END}`;
  const day = String.raw`(0?[1-9]|[12]\d|3[01])${anyOf(pack.ordinalEndings)}?${WORD_END}`;
  const notAmount = String.raw`(?![:.,/]\d| ?${anyOf(Object.keys(pack.units))}${WORD_END})`;
  const year = String.raw`(1[1-9]\d\d|20\d\d)${WORD_END}${notAmount}`;
  const andYear = `(?:(,?) ${year})?`;
  const fullName = (name: string): string => pack.months.find((forms) => forms.includes(name))![0]!;
  const date = (d: string, name: string, monthFirst: boolean, comma: string, y: string): string =>
    `${pack.date(Number(d), fullName(name), monthFirst)}${comma} ${y && pack.year(Number(y))}`;
  return [
    rule(String.raw`${WORD_START}(\d{4})-(0[1-9]|1[0-2])-${day}`, (y, m, d) =>
      date(d, pack.months[Number(m) - 1]![0]!, true, ",", y),
    ),
    rule(
      String.raw`${WORD_START}${month}(?:(?<!${anyOf(pack.months.map((forms) => forms[0]!))})\.)? ${day}${notAmount}${andYear}`,
      (m, d, comma, y) => date(d, m, true, comma, y),
    ),
    rule(`${WORD_START}(?:[Tt]he )?(?<![:.,/])${day} (?:of )?${month}${andYear}`, (d, m, comma, y) =>
      date(d, m, false, comma, y),
    ),
    rule(String.raw`${WORD_START}(1[1-9]\d0|20\d0|(?<=(?:the |'))[2-9]0)'?s${WORD_END}`, (y) => pack.decade(Number(y))),
    rule(
      `(?<=${WORD_START}${anyOf([...pack.beforeYear, ...pack.months.flat()])} )${year}(?:(?: ?[-–] ?| ${pack.words.to} )${year})?`,
      (from, to) =>
        [from, to]
          .filter(Boolean)
          .map((y) => pack.year(Number(y)))
          .join(` ${pack.words.to} `),
      "i",
    ),
  ];
}

function timeRules(pack: Pronunciation): Rule[] {
  const halves = Object.keys(pack.dayHalves);
  const half = `(${halves.map((letters) => [...letters].join(String.raw`\.?`)).join("|")})${WORD_END}`;
  const sayHalf = (written: string): string | undefined => pack.dayHalves[written.replaceAll(".", "").toLowerCase()];
  const dotted = halves.flatMap((letters) => [letters, letters.toUpperCase()]).map((letters) => [...letters].join("."));
  const stop = new RegExp(`(?<=\\d ?)(${anyOf(dotted)})${ownStop(pack)}`, "gu");
  const withHalves = [
    (text: string) => text.replace(stop, "$1"),
    rule(
      String.raw`(?<=\d:\d\d|\d ?${half}) ?[-–] ?(?=\d)|(?<=\d) ?[-–] ?(?=\d\d?:\d\d|\d\d? ?${half})`,
      () => pack.words.to,
      "i",
    ),
    rule(
      String.raw`${WORD_START}(1[0-2]|0?[1-9])(?:[:.]([0-5]\d))? ?${half}`,
      (h, m, written) => pack.time(Number(h), Number(m), sayHalf(written)),
      "i",
    ),
  ];
  return [
    ...(halves.length ? withHalves : [rule(String.raw`(?<=\d:\d\d) ?[-–] ?(?=\d)`, () => pack.words.to)]),
    rule(String.raw`(?<![\d:])(\d\d?):([0-5]\d):([0-5]\d)(?!:?\d)`, (...parts) =>
      ["h", "min", "s"].map((unit, index) => `${Number(parts[index])} ${unit}`).join(" "),
    ),
    rule(String.raw`(?<![\d:])(2[0-4]|[01]?\d):([0-5]\d)(?!:?\d)`, (h, m) =>
      pack.time(Number(h), Number(m), undefined),
    ),
  ];
}

function agreeing({ one, units }: Pronunciation): Rule {
  const counted = /(?<![\p{L}\p{N}.,/:])1 (\p{L}+)(?![\p{L}/])/gu;
  return (text) => text.replace(counted, (whole, noun: string) => one!(lookUp(units, noun)?.[0] ?? noun) ?? whole);
}

/** Writes 1.250,5 and 7.30 as the other rules expect them: 1,250.5 and 7:30. */
const withDecimalPoint: Rule = (text) =>
  text
    .replace(/(?<![\d.,])(2[0-4]|[01]?\d)\.([0-5]\d)(?![.,]?\d)/g, "$1:$2")
    .replace(/(?<![\d.,])(?:[1-9]\d{0,2}(?:\.\d{3})+|\d+)(?:,\d+)?(?![.,]?\d)/g, (figures) =>
      figures.replace(/[.,]/g, (mark) => (mark === "." ? "," : ".")),
    );

function amountRules(pack: Pronunciation): Rule[] {
  const { words } = pack;
  const digitByDigit = (digits: string): string => [...digits].map((digit) => pack.cardinal(digit)).join(" ");

  function decimal(written: string): string {
    const [whole = "", decimals] = written.split(".");
    const digits = whole.replaceAll(",", "") || "0";
    const isCode = /^0\d/.test(digits) || digits.length > (whole.includes(",") ? LONGEST_GROUPED : LONGEST_UNGROUPED);
    const said = isCode ? digitByDigit(digits) : pack.cardinal(digits);
    return decimals ? `${said} ${words.point} ${digitByDigit(decimals)}` : said;
  }

  function amount(written: string): { said: string; isPart: boolean } {
    const [, whole, top, bottom] = /^(?:(\d+)[ -])?(\d+)\/(\d+)$/.exec(written) ?? [];
    if (!top || !bottom) return { said: decimal(written), isPart: false };
    if (Number(top) >= Number(bottom)) return { said: written.match(/\d+/g)!.map(decimal).join(" "), isPart: false };
    return { said: pack.fraction(Number(top), Number(bottom), whole && decimal(whole)), isPart: !whole };
  }

  function measure(written: string, joint: string, unit: string): string {
    const { said, isPart } = amount(written);
    const [one, many] = pack.units[unit] ?? [];
    if (!one) return said;
    if (isPart) return pack.partOf(said, one);
    // "A 30-minute timer": a unit that is written out keeps its form.
    if (unit === one || unit === many) return `${said} ${unit}`;
    return `${said} ${written === "1" || joint === "-" ? one : many}`;
  }

  function money(sign: string, written: string, scale = ""): string {
    const { main, hundredth } = pack.currencies[sign]!;
    const count = (digits: string, [one, many]: readonly string[]): string =>
      `${decimal(digits)} ${digits === "1" ? one : many}`;
    if (scale) return `${decimal(written)} ${scale} ${main[1]}`;
    const [whole = "", cents] = written.split(".");
    if (!hundredth || cents?.length !== 2) return count(written, main);
    const small = Number(cents) > 0 ? count(String(Number(cents)), hundredth) : "";
    return small && Number(whole) === 0 ? small : `${count(whole, main)} ${small}`;
  }

  const currency = `(${anyOf(Object.keys(pack.currencies))})`;
  const unit = anyOf(Object.keys(pack.units));
  const scales = anyOf(["1000", "1000000", "1000000000"].map((digits) => pack.cardinal(digits).split(" ").at(-1)!));
  return [
    rule(String.raw`${WORD_START}((?:\d{3}-)?\d{3}-(?!\d\d[05]0)\d{4})${WORD_END}`, (number) =>
      number.split("-").map(digitByDigit).join(", "),
    ),
    // Whether the day or the month comes first cannot be told.
    rule(String.raw`(?<![\d/])(\d\d?/\d\d?/\d{2,4})(?!\d)`, (date) => date.split("/").map(Number).join(" ")),
    rule(String.raw`(?<![\d.])(\d+(?:\.\d+){2,})`, (dotted) => dotted.split(".").map(decimal).join(` ${words.dot} `)),
    rule(String.raw`(?<=\d(?:°[CF]?|%)?)(?:(?<=/\d\d?)-|-(?![1-9]\d?/)| ?– ?)(?=${currency}?\d)`, () => words.to),
    rule(String.raw`(?<=\d) - (?=\d[^=]*=)|(?<=^|[\s(])-(?=${currency}?\.?\d)|−`, () => words.minus),
    rule(String.raw`(?<=\d) - (?=\d)`, () => words.to),
    rule(String.raw`(?:#|${WORD_START}No\. ?)(?=\d)`, () => words.number),
    rule(`${currency} ?(${DECIMAL})(?: (${scales})${WORD_END})?`, money),
    rule(`(${DECIMAL}) ?${currency}`, (written, sign) => money(sign, written)),
    rule(
      String.raw`(?<![\d.])([1-9]\d{0,2}(?:,\d{3}){1,3}|[1-9]\d{0,8})${anyOf(pack.ordinalEndings)}${WORD_END}`,
      (digits) => pack.ordinal(digits.replaceAll(",", "")),
    ),
    rule(
      String.raw`(?<=\d)( ?)(?!(?<=${WORD_START}\d\d?)/[1-9]\d?(?!\.?\d))(${anyOf(Object.keys(pack.operators))})\1(?=\d)`,
      (_, sign) => pack.operators[sign]!,
    ),
    ...(pack.one ? [agreeing(pack)] : []),
    rule(String.raw`(${AMOUNT})(?:([ -]?)(${unit})(?![\p{L}'])${ownStop(pack)})?`, measure),
  ];
}

/** In order: each rule leaves alone what a later, more general one would misread. */
export function numberRules(pack: Pronunciation): Rule[] {
  return [
    ...(pack.decimalComma ? [withDecimalPoint] : []),
    ...dateRules(pack),
    ...timeRules(pack),
    ...amountRules(pack),
  ];
}
