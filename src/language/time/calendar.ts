import type { Calendar, Recurrence } from "../../core/slot-types/time.ts";

/**
 * A day is counted from 1 January 1970, and a local time is the milliseconds since that day began, as a wall calendar
 * and clock would show them. Neither has a zone.
 */
export const DAY_MS = 86_400_000;
export const MINUTE_MS = 60_000;
/** The longest interval is ten years. */
const SEARCH_DAYS = 11 * 366;

export const dayOf = (localMs: number): number => Math.floor(localMs / DAY_MS);
export const minuteOf = (localMs: number): number => Math.floor((localMs - dayOf(localMs) * DAY_MS) / MINUTE_MS);
export const dayFrom = (year: number, month: number, day: number): number => dayOf(Date.UTC(year, month - 1, day));
export const weekdayOf = (day: number): number => ((((day + 3) % 7) + 7) % 7) + 1;
export const mondayOf = (day: number): number => day - weekdayOf(day) + 1;
export const monthLength = (year: number, month: number): number =>
  dayFrom(year, month + 1, 1) - dayFrom(year, month, 1);

export const isoDateOf = (day: number): string => new Date(day * DAY_MS).toISOString().slice(0, 10);
export const lastDayOf = ({ until }: Recurrence): number => (until ? dayOf(Date.parse(until)) : Infinity);

export function dateOf(day: number): { year: number; month: number; day: number } {
  const date = new Date(day * DAY_MS);
  return { year: date.getUTCFullYear(), month: date.getUTCMonth() + 1, day: date.getUTCDate() };
}

/** From the 31st it lands on the last day of a shorter month. */
export function addMonths(from: number, months: number): number {
  const { year, month, day } = dateOf(from);
  return dayFrom(year, month + months, Math.min(day, monthLength(year, month + months)));
}

/** Western Easter: the Sunday after the Gregorian calendar's paschal full moon. */
function easterOf(year: number): number {
  const century = Math.floor(year / 100);
  const golden = year % 19;
  const age = (19 * golden + 15 + century - Math.floor(century / 4) - Math.floor((8 * century + 13) / 25)) % 30;
  const fullMoon = dayFrom(year, 3, 21) + age - Number(age === 29 || (age === 28 && golden > 10));
  return fullMoon + 7 - (weekdayOf(fullMoon) % 7);
}

/** With `clamped`, the last day of a short month stands in for a day that it lacks. */
export function fits({ weekdays, day, month, nth, easter }: Calendar, candidate: number, clamped = false): boolean {
  if (weekdays && !weekdays.includes(weekdayOf(candidate))) return false;
  const date = dateOf(candidate);
  if (month && date.month !== month) return false;
  if (easter !== undefined) return candidate === easterOf(date.year) + easter;
  const length = monthLength(date.year, date.month);
  if (nth) return nth < 0 ? date.day > length - 7 : Math.ceil(date.day / 7) === nth;
  return !day || date.day === (day < 0 || (clamped && day > length) ? length : day);
}

export function firstDay(from: number, wanted: (day: number) => boolean, step = 1): number | undefined {
  for (let n = 0; n < SEARCH_DAYS; n++) if (wanted(from + n * step)) return from + n * step;
  return undefined;
}

/** `anchor` is any day on which it recurs, which tells "every other week" its weeks. */
export function recursOn(repeat: Recurrence, anchor: number, day: number): boolean {
  const { every, interval } = repeat;
  if (day > lastDayOf(repeat)) return false;
  if (every === "minute") return true;
  const index = (of: number): number => {
    if (every === "day") return of;
    if (every === "week") return (mondayOf(of) + 3) / 7;
    const { year, month } = dateOf(of);
    return every === "year" ? year : year * 12 + month;
  };
  return (index(day) - index(anchor)) % interval === 0 && fits(repeat, day, true);
}

/** Fills in what a bare "every week" or "every month" takes from the day on which it starts. */
export function recurrenceFrom(repeat: Recurrence, start: number): Recurrence {
  const { every, nth, easter } = repeat;
  const { day, month } = dateOf(start);
  if (every === "week") return { weekdays: [weekdayOf(start)], ...repeat };
  if (every === "minute" || every === "day" || easter !== undefined) return repeat;
  return { ...(nth ? {} : { day }), ...(every === "year" ? { month } : {}), ...repeat };
}
