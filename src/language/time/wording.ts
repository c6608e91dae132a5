import type { Data } from "../../core/line.ts";
import type { Recurrence } from "../../core/slot-types/time.ts";
import type { Now } from "../slots/parser.ts";
import { lookUp } from "../words.ts";
import { DAY_MS, dateOf, dayFrom, dayOf, mondayOf } from "./calendar.ts";
import { localOf } from "./zone.ts";

/** Reply filters for a day's number, or for a local time, which have no zone. */
export const CALENDAR_FORMATS: Record<string, Intl.DateTimeFormatOptions & { unitMs: number }> = {
  localTime: { unitMs: 1, hour: "numeric", minute: "2-digit" },
  weekday: { unitMs: DAY_MS, weekday: "long" },
  monthName: { unitMs: DAY_MS, month: "long" },
  monthDay: { unitMs: DAY_MS, month: "long", day: "numeric" },
  fullDate: { unitMs: DAY_MS, weekday: "long", month: "long", day: "numeric", year: "numeric" },
};

export const dayAt = (ms: number, { timeZone }: Pick<Now, "timeZone">): number => dayOf(localOf(ms, timeZone));

/** What the pack needs to call a day "tomorrow", "Friday" or by its date. */
export function dayData(day: number, now: Now): Data {
  const today = dayAt(now.nowMs, now);
  const ahead = day - today;
  return {
    day,
    today: ahead === 0,
    tomorrow: ahead === 1,
    yesterday: ahead === -1,
    thisWeek: ahead > 1 && ahead < 7,
    otherYear: Math.abs(ahead) > 300 && dateOf(day).year !== dateOf(today).year,
  };
}

export function momentData(atMs: number, now: Now): Data {
  const midnight = localOf(atMs, now.timeZone) === (dayAt(now.nowMs, now) + 1) * DAY_MS;
  return { atMs, day: dayAt(atMs, now), midnight };
}

export function recurrenceData({ every, interval, weekdays, day, month, nth, easter }: Recurrence): Data {
  const week = every === "week" && interval === 1 ? weekdays?.join("") : undefined;
  return {
    [`${every}ly`]: true,
    unit: every,
    seconds: every === "minute" && interval * 60,
    each: interval === 1,
    other: interval === 2,
    interval,
    daily: week === "1234567" || (every === "day" && interval === 1),
    workdays: week === "12345",
    weekends: week === "67",
    weekdays: weekdays?.map((weekday) => mondayOf(0) + weekday - 1),
    lastDay: day === -1,
    day: day !== -1 && day,
    lastOne: nth === -1,
    nth: nth !== -1 && nth,
    month: month && dayFrom(2000, month, 1),
    easter: easter !== undefined,
  };
}

/** "Call my mum" as the speaker says it back. */
export function turned(text: string, persons: Record<string, string>): string {
  const swap = (words: string): string | undefined => lookUp(persons, words.toLowerCase().replace("’", "'"));
  const pieces = text.split(/([\p{L}\p{N}]+(?:['’.-][\p{L}\p{N}]+)*)/u);
  for (let n = 1; n < pieces.length; n += 2) {
    const pair = pieces[n + 2] && swap(pieces.slice(n, n + 3).join(""));
    if (pair) pieces.splice(n, 3, pair);
    // In capitals it is an abbreviation, as "US" is.
    else if (!/^\p{Lu}{2,}$/u.test(pieces[n]!)) pieces[n] = swap(pieces[n]!) ?? pieces[n]!;
  }
  return pieces.join("");
}
