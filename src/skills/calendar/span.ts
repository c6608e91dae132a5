import type { Context } from "../../core/action.ts";
import { type CalendarEvent, DAYS_AHEAD, type Days } from "../../core/calendars.ts";
import type { Data } from "../../core/line.ts";
import type { When } from "../../core/slot-types/time.ts";
import { DAY_MS, dayOf, MINUTE_MS } from "../../language/time/calendar.ts";
import { daysOf } from "../../language/time/days.ts";
import { momentOf } from "../../language/time/moment.ts";
import { namesDay } from "../../language/time/pieces.ts";
import { nowOf, onDay, todayOf } from "../common/now.ts";

const HOUR_MS = 60 * MINUTE_MS;
/** In hours of the day. Whoever asks about tonight means the evening too. */
const PERIODS = { morning: [0, 12], afternoon: [12, 17], evening: [17, 24], night: [17, 24] };

/** The time that a question is about, by the speaker's clocks. */
export interface Span {
  /** One for each day. */
  parts: { day: number; fromMs: number; untilMs: number }[];
  /** The data of the reply `calendar.when`. */
  said: Data;
}

export const overlaps = ({ startMs, endMs }: CalendarEvent, part: { fromMs: number; untilMs: number }): boolean =>
  startMs < part.untilMs && (endMs > part.fromMs || startMs >= part.fromMs);

export const daysIn = ({ parts }: Span, { settings }: Context): Days => ({
  first: parts[0]!.day,
  last: dayOf(parts.at(-1)!.untilMs - 1),
  zone: settings.timeZone,
});

function daysMeant(when: When, count: number | undefined, today: number): number[] {
  if (count) return Array.from({ length: Math.min(Math.max(1, count), DAYS_AHEAD) }, (_, n) => today + n);
  const named = namesDay(when) ? daysOf(when, today) : [today];
  // "This week" is what is left of it.
  return named.length > 1 && named.some((day) => day >= today) ? named.filter((day) => day >= today) : named;
}

/** Undefined if the words name no day that there is. A time of day stands for the hour from then. */
export function spanOf(when: When, count: number | undefined, context: Context): Span | undefined {
  const today = todayOf(context);
  const timed = when.hour !== undefined || when.seconds !== undefined;
  const moment = timed && momentOf(when, nowOf(context), "reminder");
  if (moment && "atMs" in moment && !moment.repeat) {
    const { localMs } = moment;
    const day = dayOf(localMs);
    const said = { ...onDay(day, context), atMs: localMs };
    return { parts: [{ day, fromMs: localMs, untilMs: localMs + HOUR_MS }], said };
  }
  const days = daysMeant(when, count, today);
  if (!days.length) return undefined;
  const [from = 0, until = 24] = when.period ? PERIODS[when.period] : [];
  const parts = days.map((day) => ({
    day,
    fromMs: day * DAY_MS + from * HOUR_MS,
    untilMs: day * DAY_MS + until * HOUR_MS,
  }));
  const [first, last] = [days[0]!, days.at(-1)!];
  const range = last - first < days.length ? { first, last, count } : { each: days.map((day) => onDay(day, context)) };
  return { parts, said: last > first ? range : { ...onDay(first, context), part: when.period } };
}
