import type { Pack } from "../../core/pack.ts";
import { lookUp, textsIn, textsOf, type Word } from "../words.ts";
import { closedVocabulary } from "./closed.ts";
import { numberVocabulary, type Reading, readFractions, readNumbers, triesOf } from "./numbers.ts";
import type { Ending, SlotParser } from "./parser.ts";

const MINUTE = 60;
const HOUR = 3600;

interface Length {
  seconds: number;
  /** The seconds in the last unit that was named, if any was. */
  unit: number | undefined;
  ending: Ending;
}

export interface DurationOptions {
  /** A number with no unit is minutes. */
  loose?: boolean;
  negative?: boolean;
  /** Not "five more minutes". */
  fresh?: boolean;
}

export function durationParser(
  pack: Pack,
  { loose = false, negative = false, fresh = false }: DurationOptions = {},
): SlotParser {
  const { numbers, durations } = pack;
  const corrections = new Set(pack.corrections.flatMap(textsOf));

  /** Each amount that can start at `at`, with the "of an" of "three quarters of an hour". */
  function amounts(texts: string[], at: number): Reading[] {
    const counted = readNumbers(texts, at, numbers).map(({ value, next }) => {
      const afterOf = next + Number(texts[next] === numbers.of || !!durations.of?.includes(texts[next]!));
      return { value, next: afterOf + Number(value < 1 && numbers.articles.includes(texts[afterOf] ?? "")) };
    });
    return numbers.articles.includes(texts[at] ?? "") ? [...counted, { value: 1, next: at + 1 }] : counted;
  }

  /** Reads to the end of the words, in units smaller than `above`. */
  function read(texts: string[], at: number, above: number): Length | undefined {
    const alone = lookUp(durations.lengths ?? {}, texts[at]);
    for (const amount of alone ? [{ value: 1, next: at }] : amounts(texts, at)) {
      const unit = alone ?? lookUp(durations.units, texts[amount.next]);
      if (!unit || unit >= above) continue;
      const seconds = amount.value * unit;
      if (amount.next + 1 === texts.length) {
        // Whole hours are often followed by minutes. Minutes are seldom followed by seconds.
        const ending = unit >= HOUR && Number.isInteger(amount.value) ? "open" : unit > 1 ? "extendable" : "closed";
        return { seconds, unit, ending };
      }
      const rest = readRest(texts, amount.next + 1, unit);
      if (rest) return { ...rest, seconds: seconds + rest.seconds };
    }
    return undefined;
  }

  /** What follows a unit: "and twenty minutes", "and a half", or the bare "twenty" of "an hour twenty". */
  function readRest(texts: string[], from: number, unit: number): Length | undefined {
    const at = from + Number(texts[from] === numbers.and);
    const named = read(texts, at, unit);
    if (named) return named;
    const fraction = readFractions(texts, at, numbers).find(({ next }) => next === texts.length);
    if (fraction) return { seconds: fraction.value * unit, unit, ending: "extendable" };
    const bare = bareNumber(texts, at);
    if (bare === undefined || bare >= 60 || (unit !== HOUR && unit !== MINUTE)) return undefined;
    return { seconds: (bare * unit) / 60, unit: unit / 60, ending: "open" };
  }

  function bareNumber(texts: string[], at: number): number | undefined {
    return readNumbers(texts, at, numbers).find(({ next }) => next === texts.length)?.value;
  }

  function readPart(texts: string[], unit: number | undefined): Length | undefined {
    // The article of "a twenty minute timer" counts nothing.
    const named = read(texts, 0, Infinity) ?? (numbers.articles.includes(texts[0] ?? "") && read(texts, 1, Infinity));
    if (named) return named;
    // "6.30" is written as a clock shows it, and is not 6.3 minutes.
    const bare = /^\d+\.[0-5]\d$/.test(texts[0] ?? "") ? undefined : bareNumber(texts, 0);
    return bare === undefined ? undefined : { seconds: bare * (unit ?? MINUTE), unit, ending: "unfinished" };
  }

  /** The last of several tries counts. With no unit of its own it keeps the one before: "ten minutes, no, fifteen". */
  function lengthOf(words: readonly Word[]): Length | undefined {
    const said = textsIn(words).filter((text) => !durations.padding.includes(text));
    // "Ten minutes, fifteen" could as well be a change of mind as fifteen seconds more.
    if (words.at(-2)?.pause && lookUp(durations.units, said.at(-2)) === MINUTE) return undefined;
    let length: Length | undefined;
    for (const texts of triesOf(said, corrections)) {
      length = readPart(texts, length?.unit);
      if (!length) return undefined;
    }
    if (length?.unit === undefined) return loose ? length : undefined;
    return length.ending === "unfinished" ? { ...length, ending: "open" } : length;
  }

  return {
    ...closedVocabulary([
      ...numberVocabulary(numbers),
      ...Object.keys({ ...durations.units, ...durations.lengths }),
      ...(fresh ? [] : durations.padding),
      ...(durations.of ?? []),
      ...corrections,
    ]),
    maxWords: 20,
    parse(words) {
      const length = lengthOf(words);
      return length && Math.round(length.seconds) * (negative ? -1 : 1);
    },
    ending: (words) => lengthOf(words)?.ending ?? "unfinished",
  };
}
