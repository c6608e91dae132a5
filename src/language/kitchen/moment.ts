import type { Context } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";

const DAY_MS = 86_400_000;
const calendars = new Map<string, Intl.DateTimeFormat>();

/** What a reply needs in order to say "today at 3:00 PM" of a time that is past. */
export function momentOf(atMs: number, { nowMs, settings: { timeZone } }: Context): Data {
  if (!calendars.has(timeZone)) calendars.set(timeZone, new Intl.DateTimeFormat("en-US", { timeZone }));
  const dayOf = (ms: number): number => Date.parse(`${calendars.get(timeZone)!.format(ms)} UTC`) / DAY_MS;
  const daysAgo = dayOf(nowMs) - dayOf(atMs);
  return { atMs, today: daysAgo === 0, yesterday: daysAgo === 1, longAgo: daysAgo > 300 };
}
