type Forms = readonly [one: string, many: string];

/** What a language pack says about reading its text aloud. */
export interface Pronunciation {
  /** The Unicode script that its voices can read. */
  script: string;
  cardinal(digits: string): string;
  /** One of something, where the word for one agrees with it: "un'ora". Undefined leaves it to `cardinal`. */
  one?(noun: string): string | undefined;
  /** One and a half is written 1,5, a thousand 1.000, and a time may be 7.30. */
  decimalComma?: boolean;
  ordinal(digits: string): string;
  /** Written after a number to make it an ordinal. */
  ordinalEndings: string[];
  /** `whole` is the number before it, as in 1 1/2. */
  fraction(numerator: number, denominator: number, whole: string | undefined): string;
  /** Joins a fraction below one to its unit. */
  partOf(fraction: string, unit: string): string;
  year(year: number): string;
  decade(year: number): string;
  /** Words after which four digits are a year. */
  beforeYear: string[];
  time(hour: number, minute: number, dayHalf: string | undefined): string;
  /** Written forms, without their full stops, and how they are said. */
  dayHalves: Record<string, string>;
  date(day: number, month: string, monthFirst: boolean): string;
  /** Each month's name, then its short forms. */
  months: string[][];
  weekdays: string[];
  /** By written form. Read as units only after a number. */
  units: Record<string, Forms>;
  currencies: Record<string, { main: Forms; hundredth?: Forms }>;
  /** By written form, without the last full stop. */
  abbreviations: Record<string, string>;
  /** Abbreviations that stand before a name or number, and so never end a sentence. */
  titles: Record<string, string>;
  symbols: Record<string, string>;
  /** Symbols that have this meaning only between two numbers. */
  operators: Record<string, string>;
  words: { point: string; minus: string; to: string; dot: string; number: string };
}

/** Turns a reply into clauses of plain words. Each keeps the punctuation mark that ends it. */
export type Pronounce = (text: string, respellings: Record<string, string>) => string[];
