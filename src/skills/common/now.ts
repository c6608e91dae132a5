import type { Context } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Now } from "../../language/slots/parser.ts";
import { dayOf } from "../../language/time/calendar.ts";
import { dayAt, dayData } from "../../language/time/wording.ts";
import { localOf } from "../../language/time/zone.ts";

/** From this many days back, a date is said with its year. */
const LONG_AGO_DAYS = 300;

export const nowOf = ({ nowMs, settings }: Context): Now => ({ nowMs, timeZone: settings.timeZone });
export const localNowOf = ({ nowMs, settings }: Context): number => localOf(nowMs, settings.timeZone);
export const todayOf = (context: Context): number => dayOf(localNowOf(context));

/** What a reply needs to call a day "tomorrow", "Friday" or by its date. */
export const onDay = (day: number, context: Context): Data => dayData(day, nowOf(context));

/** What a reply needs to say "today at 3:00 PM" of a time that is past. */
export function backAt(atMs: number, context: Context): Data {
  const daysAgo = todayOf(context) - dayAt(atMs, context.settings);
  return { atMs, today: daysAgo === 0, yesterday: daysAgo === 1, longAgo: daysAgo > LONG_AGO_DAYS };
}
