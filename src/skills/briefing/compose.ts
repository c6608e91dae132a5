import type { Call, Context } from "../../core/action.ts";
import { hasCalendar } from "../../core/calendars.ts";
import type { Line } from "../../core/line.ts";
import { NetworkFailure } from "../../core/network.ts";
import { ConsentNeeded, type Reach } from "../../core/reach.ts";
import { within } from "../../core/within.ts";
import { minuteOf } from "../../language/time/calendar.ts";
import { daysIn, spanOf } from "../calendar/span.ts";
import { tell } from "../calendar/telling.ts";
import { pageOf } from "../common/choosing.ts";
import { localNowOf, onDay, todayOf } from "../common/now.ts";
import { isOpen, listItems, SHOPPING, TASKS } from "../list/shelf.ts";
import { describe, type Kind, msToRing, ringsOn } from "../schedule/entry.ts";
import { allOf } from "../schedule/ringing.ts";
import { weatherOn } from "./forecast.ts";

/** The longest that it waits for anything that was not fetched ahead. */
const MOMENT_MS = 1000;
/** A forecast by the hour is still good after a night without the network. */
const FORECAST_GOOD_MS = 6 * 3_600_000;
const MOST_NAMED = 3;

interface Section {
  lines: Line[];
  /** It could not be had. */
  missing?: "weather" | "calendar";
  /** Asks for the yes that it lacks. */
  offer?: Call;
}

const aheadOf = (day: number, context: Context): number => day - todayOf(context);

export function greeting(day: number, context: Context): Line {
  if (aheadOf(day, context)) return { key: "briefing.for", data: { day } };
  const hour = minuteOf(localNowOf(context)) / 60;
  const part = hour < 12 ? "morning" : hour < 18 ? "afternoon" : "evening";
  return { key: "briefing.greeting", data: { part, day } };
}

async function weather(day: number, reach: Reach, context: Context): Promise<Section> {
  const town = context.settings["weather.place"];
  if (!town) return { lines: [] };
  try {
    const work = weatherOn(day, town, FORECAST_GOOD_MS, reach, context);
    const lines = (await within(work, MOMENT_MS, context.clock, reach.signal)) ?? [];
    return { lines, missing: lines.length ? undefined : "weather" };
  } catch (error) {
    const offer = { id: "weather.forecast", slots: { when: { days: aheadOf(day, context) } } };
    if (error instanceof ConsentNeeded) return { lines: [], offer };
    if (!(error instanceof NetworkFailure)) throw error;
    // Whoever said "never" needs no daily reminder of it.
    return { lines: [], missing: error.reason === "forbidden" ? undefined : "weather" };
  }
}

async function calendar(day: number, reach: Reach, context: Context): Promise<Section> {
  if (!hasCalendar(context.settings)) return { lines: [] };
  const when = { days: aheadOf(day, context) };
  const span = spanOf(when, undefined, context)!;
  const agenda = await reach.calendars.read(daysIn(span, context), reach, MOMENT_MS);
  if (agenda.unasked.length) return { lines: [], offer: { id: "calendar.read", slots: { when } } };
  return agenda.seen ? tell(agenda, span, context) : { lines: [], missing: "calendar" };
}

function rings(kind: Kind, day: number, context: Context): Line[] {
  const all = allOf(kind, context)
    .filter((entry) => ringsOn(entry, day) && (aheadOf(day, context) || msToRing(entry, context) > 0))
    .sort((a, b) => minuteOf(a.localMs) - minuteOf(b.localMs));
  const { page, more } = pageOf(all, MOST_NAMED);
  const data = { told: page.map(describe), several: all.length > 1, more };
  return all.length ? [{ key: `briefing.${kind}s`, data }] : [];
}

function lists({ data }: Context): Line[] {
  const open = Map.groupBy(data.all(listItems).filter(isOpen), (item) => item.list);
  const { page, more } = pageOf(open.get(TASKS) ?? [], MOST_NAMED);
  const count = open.get(SHOPPING)?.length;
  return [
    ...(page.length ? [{ key: "briefing.tasks", data: { tasks: page.map(({ text }) => text), more } }] : []),
    ...(count ? [{ key: "briefing.shopping", data: { count } }] : []),
  ];
}

/** The briefing for a day. With `offering`, what lacks a yes is left for the calls that ask for one. */
export async function compose(day: number, offering: boolean, reach: Reach, context: Context) {
  const sections = await Promise.all([weather(day, reach, context), calendar(day, reach, context)]);
  const [sky, events] = sections;
  const reminders = [...rings("reminder", day, context), ...rings("alarm", day, context)];
  const missing = sections.flatMap((section) => section.missing ?? []);
  const unasked = offering ? [] : [sky.offer && "weather", events.offer && "calendar"].filter(Boolean);
  const lines: Line[] = [
    greeting(day, context),
    ...sky.lines,
    ...events.lines,
    ...reminders,
    ...(reminders.length || events.lines.length ? [] : [{ key: "briefing.noReminders", data: onDay(day, context) }]),
    ...lists(context),
    ...(missing.length ? [{ key: "briefing.missing", data: { missing } }] : []),
    ...(unasked.length ? [{ key: "briefing.unasked", data: { unasked } }] : []),
  ];
  return { lines, offers: [events, sky].flatMap(({ offer }) => offer ?? []) };
}
