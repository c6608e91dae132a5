import type { When } from "../../core/slot-types/time.ts";
import { addMonths, dateOf, dayFrom, firstDay, fits, mondayOf, monthLength, weekdayOf } from "./calendar.ts";
import { namesDay } from "./pieces.ts";

/** Why a day cannot be told: a reply's data, with days as numbers. */
export type DayProblem = { either: number[] } | { noSuchDay: true } | { otherWeekday: number } | { whichDay: true };

/** The days to look among, if the words bound them: "next week", "in May", "in 2030". */
function boundsOf(when: When, today: number): [first: number, last: number] | undefined {
  const { days, months, years, weeks, calendarMonths, month } = when;
  const now = dateOf(today);
  if (weeks !== undefined) return [mondayOf(today) + 7 * weeks, mondayOf(today) + 7 * weeks + 6];
  if (calendarMonths !== undefined) {
    const first = dayFrom(now.year, now.month + calendarMonths, 1);
    return [first, addMonths(first, 1) - 1];
  }
  const dated = month !== undefined || when.easter !== undefined;
  const year = when.year ?? (dated && years !== undefined ? now.year + years : undefined);
  if (year !== undefined) return [dayFrom(year, 1, 1), dayFrom(year, 12, 31)];
  if ((days ?? months ?? years) === undefined) return undefined;
  const day = addMonths(today, (months ?? 0) + 12 * (years ?? 0)) + (days ?? 0);
  // "On Friday in two weeks" is the first Friday from then.
  return when.weekdays && days && days % 7 === 0 ? [day, day + 6] : [day, day];
}

/** Every day that the words cover: one for "Friday", two for "this weekend", seven for "next week". */
export function daysOf(when: When, today: number): number[] {
  if (when.shift) return daysOf({ ...when, shift: 0 }, today).map((day) => day + when.shift!);
  const bounds = boundsOf(when, today);
  const first = bounds?.[0] ?? firstDay(today, (day) => fits(when, day));
  if (first === undefined) return [];
  const { year, month } = dateOf(first);
  const single = when.day ?? when.nth ?? when.easter;
  const last = bounds?.[1] ?? (single !== undefined ? first : when.month ? dayFrom(year, month + 1, 0) : today + 6);
  const days = Array.from({ length: last - first + 1 }, (_, n) => first + n).filter((day) => fits(when, day));
  // On a Wednesday, "this Monday" is the one to come.
  const gone = when.weeks === 0 && when.weekdays && days.every((day) => day < today);
  return gone ? days.map((day) => day + 7) : days;
}

/** The one day that is meant. If the words fit it again later, as "Friday" does, that day comes second. */
export function dayMeant(when: When, today: number): number[] | DayProblem {
  if (!namesDay(when)) return [today, today + 1];
  const { weekdays, swappable, ...date } = when;
  if (swappable) {
    const ways = [date, { ...date, day: date.month, month: date.day }].flatMap((way) => daysOf(way, today));
    return { either: ways.sort((a, b) => a - b) };
  }
  if (when.month && when.day && when.day > monthLength(when.year ?? 2000, when.month)) return { noSuchDay: true };
  // In "Friday the 12th" and "tomorrow, Friday" the weekday is only a check.
  const checked =
    weekdays && ((when.day ?? when.easter) !== undefined || (when.days !== undefined && Math.abs(when.days) < 7));
  const sought = checked ? date : when;
  const days = daysOf(sought, today);
  const [day] = days;
  if (day === undefined) return { noSuchDay: true };
  if (days.length > 1 && !(weekdays && weekdays.length > 1)) return { whichDay: true };
  if (checked) return weekdays.includes(weekdayOf(day)) ? [day] : { otherWeekday: day };
  return when.shift || boundsOf(when, today) ? days : [day, ...daysOf(when, day + 1).slice(0, 1)];
}
