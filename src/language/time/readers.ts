import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import { durationParser } from "../slots/duration.ts";
import { numberVocabulary, readNumbers, readOrdinal, smallNumbers } from "../slots/numbers.ts";
import { textsIn, type Word } from "../words.ts";

/** Reads what stands for one slot of a pattern. */
export interface Reader {
  maxWords: number;
  takes(word: string): boolean;
  /** The fields that exactly these words give, as the slot of this name. */
  read(words: readonly Word[], name: string): Data | undefined;
}

const isFigure = (word: string): boolean => /^\d/.test(word);

/** Also gives every word that any of them takes. */
export function createReaders(pack: Pack): { readers: Record<string, Reader>; vocabulary: string[] } {
  const { numbers, durations, time } = pack;
  const vocabulary: string[] = [];

  function reader(known: string[], maxWords: number, value: (texts: string[]) => unknown): Reader {
    vocabulary.push(...known);
    const words = new Set(known);
    return {
      maxWords,
      takes: (word) => words.has(word) || isFigure(word),
      read(span, name) {
        const found = value(textsIn(span));
        return found === undefined ? undefined : { [name]: found };
      },
    };
  }

  const whole = (texts: string[], least: number, most: number): number | undefined => {
    const value = readNumbers(texts, 0, numbers).find(({ next }) => next === texts.length)?.value ?? Number.NaN;
    return Number.isInteger(value) && value >= least && value <= most ? value : undefined;
  };
  const { words: plain, most: longest } = smallNumbers(numbers);
  const between = (least: number, most: number): Reader =>
    reader(plain, longest, (texts) =>
      texts.join("").length > 2 && isFigure(texts[0]!) ? undefined : whole(texts, least, most),
    );
  const ordinal = (most: number): Reader =>
    reader(
      [...plain, ...Object.keys(numbers.ordinals), ...numbers.ordinalEndings, ...(numbers.ordinalPrefixes ?? [])],
      longest,
      (texts) => {
        const { value = 0, next } = readOrdinal(texts, 0, numbers) ?? {};
        return next === texts.length && value >= 1 && value <= most ? value : undefined;
      },
    );
  const named = (names: string[][], wrap: (n: number) => unknown): Reader => ({
    ...reader(names.flat(), 1, ([word]) => wrap(names.findIndex((each) => each.includes(word!)) + 1)),
    takes: (word) => names.some((each) => each.includes(word)),
  });
  const figures = (read: (word: string) => Data | undefined): Reader => ({
    maxWords: 1,
    takes: (word) => isFigure(word) && read(word) !== undefined,
    read: ([word]) => read(word!.text),
  });

  const duration = durationParser(pack);
  vocabulary.push(...Object.keys({ ...durations.units, ...durations.lengths }), ...durations.padding);
  const lasting = (field: (seconds: number) => number | undefined): Reader => ({
    maxWords: 12,
    takes: (word) => duration.fit(word, []) !== undefined,
    read(words, name) {
      const value = field((duration.parse(words) as number | undefined) ?? Number.NaN);
      return value === undefined || Number.isNaN(value) ? undefined : { [name]: value };
    },
  });

  const readers = {
    hour: between(0, 24),
    day: between(1, 31),
    sixty: between(1, 59),
    digit: between(0, 9),
    /** The minutes of "six thirty" and of "6 05". "Six five" is no time. */
    minute: reader(plain, longest, (texts) => whole(texts, /^0\d$/.test(texts[0]!) ? 0 : 10, 59)),
    count: reader(numberVocabulary(numbers), 6, (texts) => whole(texts, 1, 40_000)),
    ordinal: ordinal(31),
    nth: ordinal(4),
    year: reader(numberVocabulary(numbers), 5, (texts) => {
      const [century, rest] = [whole(texts.slice(0, 1), 19, 21), whole(texts.slice(1), 10, 99)];
      return century && rest ? century * 100 + rest : whole(texts, 1900, 2200);
    }),
    weekdays: named(time.weekdays, (n) => [n]),
    plural: named(time.pluralWeekdays, (n) => [n]),
    month: named(time.months, (n) => n),
    seconds: lasting((seconds) => seconds),
    minutes: lasting((seconds) => (seconds % 60 || seconds > 86_400 ? undefined : seconds / 60)),
    /** The "twenty" of "in twenty", as seconds. "In two" is more likely about cutting. */
    roundMinutes: reader(plain, longest, (texts) => {
      const minutes = whole(texts, 5, 90);
      return minutes && minutes % 5 === 0 ? minutes * 60 : undefined;
    }),
    /** "6:30", which is a time wherever it stands. */
    clock: figures((word) => clockOf(/^(\d\d?):(\d\d)(?::\d\d)?$/.exec(word))),
    /** "6.30", for a language that writes its times so. */
    dotted: figures((word) => clockOf(/^(\d\d?)[.,](\d\d)$/.exec(word))),
    /** "6.30" and "630", which could be other numbers. */
    runTogether: figures((word) => clockOf(/^(\d\d?)\.?(\d\d)$/.exec(word))),
    numericDate: figures((word) => numericDate(word, time.dayFirst)),
    monthNumber: between(1, 12),
  };
  return { readers, vocabulary };
}

function clockOf(match: RegExpExecArray | null): Data | undefined {
  const [hour, minute] = [Number(match?.[1]), Number(match?.[2])];
  if (!(hour <= 24 && minute < 60)) return undefined;
  // Only a 24-hour clock writes "07:00".
  return { hour, minute, ...(/^0[1-9]/.test(match![1]!) ? { padded: true } : {}) };
}

function numericDate(word: string, dayFirst = false): Data | undefined {
  const yearFirst = /^(\d{4})[/.](\d\d?)[/.](\d\d?)$/.exec(word)?.map(Number);
  if (yearFirst) return { year: yearFirst[1], month: yearFirst[2], day: yearFirst[3] };
  const match = /^(\d\d?)\/(\d\d?)(?:\/(\d\d|\d{4}))?$/.exec(word) ?? /^(\d\d?)\.(\d\d?)\.(\d{4})$/.exec(word);
  if (!match) return undefined;
  const [first, second] = [Number(match[1]), Number(match[2])];
  return {
    ...(first > 12 || dayFirst ? { day: first, month: second } : { month: first, day: second }),
    ...(!dayFirst && first <= 12 && second <= 12 && first !== second ? { swappable: true } : {}),
    ...(match[3] ? { year: Number(match[3].padStart(4, "20")) } : {}),
  };
}
