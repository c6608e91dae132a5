import type { Pack } from "../../core/pack.ts";
import type { When } from "../../core/slot-types/time.ts";
import { cueFinder } from "../learned/cues.ts";
import { broughtHome, keepsSameTime } from "../time/elsewhere.ts";
import { type Lean, momentOf, troubleOf } from "../time/moment.ts";
import { phraseReaderOf } from "../time/phrase.ts";
import { amended, dayFieldsOf, namesDay, without } from "../time/pieces.ts";
import { placesOf } from "../time/places.ts";
import { isoOf } from "../time/zone.ts";
import { lookUp, textsIn, textsOf, type Word, written } from "../words.ts";
import { closedVocabulary } from "./closed.ts";
import type { SlotParser } from "./parser.ts";
import { textParser } from "./text.ts";

/** Only `looseMoment` takes a bare number or holiday, so it is for places where nothing else could stand. */
export function timeParsers(pack: Pack): Record<string, SlotParser> {
  const phrases = phraseReaderOf(pack);
  const { fit, fitStart } = closedVocabulary(phrases.vocabulary);

  const negationAt = cueFinder(pack.cues.negations);
  const negationStarts = new Set(Object.keys(pack.cues.negations).map((phrase) => textsOf(phrase)[0]));

  const whenOf = (words: readonly Word[], loose: boolean): When =>
    (phrases.read(words, loose).parts ?? []).reduce(amended, {});
  const isTimeOnly = (when: When): boolean => when.hour !== undefined && !namesDay(when);

  const isNumber = (text: string): boolean => /^\d/.test(text) || lookUp(pack.numbers.values, text) !== undefined;

  const parser = (loose: boolean): SlotParser => ({
    maxWords: 24,
    fitStart,
    fit: (text, before) =>
      fit(text, before) && phrases.read([...before, { text, raw: text, pause: false }], loose).viable
        ? "own"
        : undefined,
    parse: (words) => phrases.read(words, loose).parts,
    // In "remind me at three that the dentist is at four", the second time is part of the reminder.
    clashes(...parts) {
      const both = parts.map((tries) => (tries as When[]).reduce(amended, {}));
      return (
        both.some(({ seconds }) => seconds !== undefined) ||
        both.every(({ hour }) => hour !== undefined) ||
        both.every((when) => dayFieldsOf(when).length)
      );
    },
    ending(words, slots) {
      const { hour, half, period, days, seconds, day, weeks, weekdays } = whenOf(words, loose);
      // Where nothing is to ring, "tomorrow" needs no hour. "On the fifth" may still go on with a month.
      const needsNoHour = "when" in slots && !("at" in slots) && (hour ?? day) === undefined;
      if (needsNoHour && (days ?? weeks ?? weekdays ?? period) !== undefined) return "extendable";
      // "At six" may go on with "thirty" or "tomorrow", and "in an hour" with "and a half", and "in ten" with a unit.
      const whole =
        seconds === undefined
          ? hour !== undefined && (half ?? period ?? days) !== undefined
          : seconds % 3600 && !isNumber(words.at(-1)!.text);
      return whole ? "extendable" : "open";
    },
  });

  const only = (wanted: (words: readonly Word[]) => boolean): SlotParser => ({
    ...parser(true),
    parse: (words) => (wanted(words) ? phrases.read(words, true).parts : undefined),
  });

  const moment = (lean: Lean): SlotParser => ({
    ...parser(false),
    resolve(slot, { slots }, now) {
      const { [slot]: parts, repeat: _, trouble: __, inZone, ...others } = slots;
      if (!Array.isArray(parts)) return slots;
      // In "at six and at seven tomorrow", what follows the second time is said of both.
      let said = (parts as When[]).reduce(amended, (slots.said ?? slots.also ?? {}) as When);
      const leaning = slots.waking ? "waking" : lean;
      if (typeof inZone === "string") {
        const zone = placesOf(pack).find(inZone, now.nowMs)?.zone;
        if (!zone || !keepsSameTime(zone, now)) {
          const { also, until, ...alone } = others;
          const here = zone && !also && !until && broughtHome(said, zone, now, leaning);
          if (!here) return { ...alone, said: without(said, ["hour", "minute", "half", "period"]) };
          said = here;
        }
      }
      const found = momentOf(said, now, leaning);
      if ("atMs" in found) {
        return {
          ...others,
          [slot]: isoOf(found.atMs, now.timeZone),
          ...(found.repeat && { repeat: found.repeat }),
          said,
        };
      }
      const trouble = troubleOf(found);
      return { ...others, said, ...(trouble && { trouble }) };
    },
  });

  return {
    moment: moment("reminder"),
    alarmTime: moment("alarm"),
    looseMoment: parser(true),
    /** Begins with a time, so that the "and Thursdays" of "Mondays and Thursdays" is no second alarm. */
    timeFirst: only((words) => words.some((_, n) => isTimeOnly(whenOf(words.slice(0, n + 1), true)))),
    dayOnly: only((words) => namesDay(whenOf(words, true)) && whenOf(words, true).hour === undefined),
    when: {
      ...parser(false),
      resolve(slot, { slots }) {
        const parts = slots[slot];
        return Array.isArray(parts) ? { ...slots, [slot]: (parts as When[]).reduce(amended, {}) } : slots;
      },
    },
    ...placeParsers(pack),
    /** The "not to eat the cake" of a reminder, which forbids the speaker nothing. */
    warning: {
      ...textParser,
      fit: (word, before) => (before.length || negationStarts.has(word) ? "free" : undefined),
      parse: (words) => (words.length > (negationAt(words, 0) || Infinity) ? textParser.parse(words) : undefined),
    },
    /** The "leave" of "an alarm at four to leave", which the "six" of "four to six" is not. */
    purpose: { ...textParser, fit: (word, before) => (before.length || !isNumber(word) ? "free" : undefined) },
    /** The "Sam to feed the cat" of "remind Sam to feed the cat". */
    forOthers: {
      ...textParser,
      fit: (word, before) => (before.length || !pack.time.selves.includes(word) ? "free" : undefined),
      parse: (words) => (words.length > 2 ? textParser.parse(words) : undefined),
    },
  };
}

/** Any short name is taken, so that an unknown town gets an honest answer and is not heard as a known one. */
function placeParsers(pack: Pack): Record<string, SlotParser> {
  const barred = new Set([...pack.functionWords.flatMap(textsOf), ...Object.keys(pack.durations.units)]);
  const isKnown = (words: readonly Word[]): boolean => placesOf(pack).has(textsIn(words));
  const place: SlotParser = {
    maxWords: 5,
    fit(word) {
      if (placesOf(pack).knows(word)) return "familiar";
      return barred.has(word) || !/^\p{L}/u.test(word) ? undefined : "unfamiliar";
    },
    fitStart: (prefix) => (placesOf(pack).knowsStart(prefix) ? "familiar" : "unfamiliar"),
    parse: (words) => (isKnown(words) || words.every(({ text }) => !barred.has(text)) ? written(words) : undefined),
    ending: (words) => (isKnown(words) ? "extendable" : "open"),
    resolve: (slot, { slots }, { nowMs }) => ({ ...slots, ...placesOf(pack).find(String(slots[slot]), nowMs) }),
  };
  const knownPlace: SlotParser = {
    ...place,
    fit: (word) => (placesOf(pack).knows(word) ? "familiar" : undefined),
    fitStart: (prefix) => (placesOf(pack).knowsStart(prefix) ? "familiar" : undefined),
    parse: (words) => (isKnown(words) ? written(words) : undefined),
  };
  return { place, knownPlace };
}
