import type { Data } from "../../core/line.ts";
import type { When } from "../../core/slot-types/time.ts";
import { DAY_MS, dayOf, MINUTE_MS } from "../../language/time/calendar.ts";
import { daysOf } from "../../language/time/days.ts";
import { minutesMeant } from "../../language/time/moment.ts";
import { namesDay } from "../../language/time/pieces.ts";

const HOUR_MS = 3_600_000;
/** In hours of the day. A night runs on into the next. */
const PARTS = { morning: [6, 12], afternoon: [12, 18], evening: [18, 23], night: [20, 30] } as const;

/** The time that a question is about, by the clocks of the place. */
export interface Period {
  fromMs: number;
  untilMs: number;
  days: number;
  /** The data of the reply `weather.when`. */
  said: Data;
}

export function dayWords(day: number, nowMs: number): Data {
  const ahead = day - dayOf(nowMs);
  return { today: ahead <= 0, tomorrow: ahead === 1, weekday: ahead < 7 && day, date: day };
}

/** Hours that are over are left out. With no time given, it is the rest of today. */
export function periodOf(when: When, count: number | undefined, nowMs: number): Period {
  const today = dayOf(nowMs);
  const hourOf = (ms: number): number => Math.floor(ms / HOUR_MS) * HOUR_MS;
  const between = (fromMs: number, untilMs: number, said: Data, days = 1): Period => ({
    fromMs: Math.max(fromMs, hourOf(nowMs)),
    untilMs,
    days,
    said,
  });
  const at = (ms: number): Period =>
    between(hourOf(ms), hourOf(ms) + HOUR_MS, { ...dayWords(dayOf(ms), nowMs), atMs: ms });
  if (when.seconds !== undefined) return at(nowMs + when.seconds * 1000);
  if (count && count > 1) return between(0, (today + count) * DAY_MS, { count }, count);

  const named = namesDay(when) ? daysOf(when, today) : [today, today + 1];
  const days = named.filter((day) => day >= today);
  const [first] = days;
  if (first === undefined) return between(nowMs, 0, {});
  if (when.hour !== undefined) {
    const times = days.flatMap((day) =>
      minutesMeant(when, "reminder").map((minute) => day * DAY_MS + minute * MINUTE_MS),
    );
    return at(times.find((ms) => ms >= hourOf(nowMs)) ?? times[0]!);
  }
  if (when.period) {
    const [from, until] = PARTS[when.period];
    const day = days.find((each) => each * DAY_MS + until * HOUR_MS > nowMs) ?? first;
    const said = { ...dayWords(day, nowMs), part: when.period };
    return between(day * DAY_MS + from * HOUR_MS, day * DAY_MS + until * HOUR_MS, said);
  }
  const last = namesDay(when) ? days.at(-1)! : today;
  const span = { from: dayWords(first, nowMs), until: dayWords(last, nowMs) };
  return between(first * DAY_MS, (last + 1) * DAY_MS, last > first ? span : span.from, last - first + 1);
}
