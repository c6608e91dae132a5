import type { Data } from "../../core/line.ts";
import type { Recurrence, When } from "../../core/slot-types/time.ts";
import type { Now } from "../slots/parser.ts";
import { DAY_MS, dayOf, firstDay, fits, isoDateOf, MINUTE_MS, minuteOf, recurrenceFrom } from "./calendar.ts";
import { type DayProblem, dayMeant, daysOf } from "./days.ts";
import { namesDay, without } from "./pieces.ts";
import { instantOf, localOf } from "./zone.ts";

/** The earliest hour that is taken to be in the morning when nothing says which half of the day is meant. */
const EARLIEST_HOUR = { reminder: 7, alarm: 4, waking: 3 };
export type Lean = keyof typeof EARLIEST_HOUR;

const WEEK = [1, 2, 3, 4, 5, 6, 7];
const HALF_DAY = 720;
/** Until then, it is still the night of the day before. */
const NIGHT_ENDS = 4 * 60;
/** However odd the hour, it is meant if it is this near. */
const NEAR_MS = 3 * 3_600_000;
const NAP_MS = 90 * MINUTE_MS;

export interface Moment {
  atMs: number;
  /** As it was asked for, even if the clocks skip that time. */
  localMs: number;
  repeat?: Recurrence;
}

export type Problem = DayProblem | { whatTime: true };

/** The minutes into its day that a time can be, likeliest first. Past 24 hours it is in the night that follows. */
export function minutesMeant({ hour = 0, minute = 0, half, period }: When, lean: Lean): number[] {
  const early = (hour % 12) * 60 + minute;
  if (hour > 12) return [hour * 60 + minute];
  const late = period === "night" || (period === "evening" && hour === 12);
  if (late && half !== "pm" && early < 5 * 60) return [early + 2 * HALF_DAY];
  if (half || hour === 0) return [half === "pm" ? early + HALF_DAY : early];
  // In some languages the middle of the day begins at ten, and in none does it last until ten at night.
  const beforeNoon = period === "morning" || (period === "afternoon" && hour % 12 >= 10);
  if (period) return [beforeNoon ? early : early + HALF_DAY];
  return early >= EARLIEST_HOUR[lean] * 60 ? [early, early + HALF_DAY] : [early + HALF_DAY, early];
}

function recurrenceOf(when: When): Recurrence | undefined {
  const { except, day, month, nth, easter, interval = 1 } = when;
  const weekdays = except ? (when.weekdays ?? WEEK).filter((weekday) => !except.includes(weekday)) : when.weekdays;
  // "Monday and Thursday" is a habit, unless it is of one week.
  let every = when.every ?? (weekdays && weekdays.length > 1 ? "week" : undefined);
  if (!every || (!when.every && when.weeks !== undefined)) return undefined;
  if (every === "day" && weekdays && (except || weekdays.length > 1) && interval === 1) every = "week";
  if (every === "month" && weekdays && !nth) every = "week";
  const own = { minute: {}, day: {}, week: { weekdays }, month: nth ? { weekdays, nth } : { day } };
  const fields = every === "year" ? { ...own.month, month, easter } : own[every];
  return { every, interval, ...Object.fromEntries(Object.entries(fields).filter(([, value]) => value !== undefined)) };
}

function endOf({ until, forDays }: When, start: number): Pick<Recurrence, "until"> {
  const last = until ? daysOf(until, start)[0] : forDays && start + forDays - 1;
  return last ? { until: isoDateOf(last) } : {};
}

/** The first two days of a recurrence, from the day on which it was said to start. */
function firstDays(when: When, repeat: Recurrence, today: number): number[] | DayProblem {
  const start = without(when, Object.keys(repeat) as (keyof When)[]);
  const meant = dayMeant(repeat.every === "year" ? when : start, today);
  if (!Array.isArray(meant) && !("whichDay" in meant)) return meant;
  const from = Math.max(today, namesDay(start) ? daysOf(start, today)[0]! : today);
  const first = firstDay(from, (day) => fits(repeat, day, true));
  if (first === undefined) return { noSuchDay: true };
  return [first, firstDay(first + 1, (day) => fits(repeat, day, true))!];
}

/** The next time that fits the words. It is past only if they leave no other. */
export function momentOf(when: When, { nowMs, timeZone }: Now, lean: Lean): Moment | Problem {
  const nowLocalMs = localOf(nowMs, timeZone);
  const today = dayOf(nowLocalMs);
  const repeat = recurrenceOf(when);
  const moment = (localMs: number, atMs = instantOf(localMs, timeZone)): Moment => ({
    atMs,
    localMs,
    ...(repeat && { repeat: { ...recurrenceFrom(repeat, dayOf(localMs)), ...endOf(when, dayOf(localMs)) } }),
  });
  const fromNow = when.seconds ?? (repeat?.every === "minute" && when.hour === undefined ? repeat.interval * 60 : -1);
  if (fromNow >= 0) return moment(localOf(nowMs + fromNow * 1000, timeZone), nowMs + fromNow * 1000);

  if (when.until && !daysOf(when.until, today).length) return { noSuchDay: true };
  const found = repeat ? firstDays(when, repeat, today) : dayMeant(when, today);
  if (!Array.isArray(found)) return found;
  if (when.hour === undefined) return { whatTime: true };
  const minutes = minutesMeant(when, lean);
  const likeliest = minutes[0]!;
  if (repeat && likeliest >= 2 * HALF_DAY) {
    // The midnight that ends each Friday is on each Saturday.
    const next = { ...when, hour: Math.floor(likeliest / 60) - 24, period: undefined, half: "am" as const };
    const weekdays = repeat.every === "week" ? repeat.weekdays?.map((day) => (day % 7) + 1).sort() : when.weekdays;
    return momentOf({ ...next, weekdays, except: undefined }, { nowMs, timeZone }, lean);
  }

  // Somebody still up at one has not yet got to "tomorrow morning", nor past "tonight".
  const stillUp = minuteOf(nowLocalMs) < NIGHT_ENDS;
  const nightGoesOn = likeliest >= 2 * HALF_DAY && (when.days === 0 || !namesDay(when));
  const beforeSleep = when.days === 1 && lean !== "reminder" && likeliest < HALF_DAY;
  const days = stillUp && (nightGoesOn || beforeSleep) ? [found[0]! - 1, ...found] : found;

  const isSensible = (day: number, minute: number): boolean => {
    if (minute === likeliest) return true;
    if (repeat) return false;
    const inMs = day * DAY_MS + minute * MINUTE_MS - nowLocalMs;
    if (namesDay(when)) return when.days === 0 && minute >= HALF_DAY;
    if (minute < HALF_DAY) return inMs <= NEAR_MS || (minute >= 6 * 60 && day === today);
    return lean !== "waking" || (inMs <= NAP_MS && minute < 19 * 60);
  };
  const candidates = days
    .flatMap((day) => minutes.filter((minute) => isSensible(day, minute)).map((m) => day * DAY_MS + m * MINUTE_MS))
    .sort((a, b) => a - b)
    .map((localMs) => moment(localMs));
  return candidates.find(({ atMs }) => atMs > nowMs) ?? candidates.at(-1)!;
}

/** The data of the reply `unclearDay`, or undefined if only the time is lacking. */
export function troubleOf(problem: Problem): Data | undefined {
  return "whatTime" in problem ? undefined : problem;
}
