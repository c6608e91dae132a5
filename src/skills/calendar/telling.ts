import type { Context } from "../../core/action.ts";
import type { Agenda, CalendarEvent } from "../../core/calendars.ts";
import type { Data, Line } from "../../core/line.ts";
import { DAY_MS, dayOf } from "../../language/time/calendar.ts";
import { pageOf } from "../common/choosing.ts";
import { localNowOf, onDay } from "../common/now.ts";
import { overlaps, type Span } from "./span.ts";

/** About twenty seconds of speech. */
export const PAGE = 8;

/** For replies. `day` is the one that is being spoken of, on which the event may be under way already. */
export function describe({ title, startMs, endMs, allDay }: CalendarEvent, day: number, context: Context): Data {
  const lastDay = dayOf(Math.max(startMs, endMs - 1));
  const begun = dayOf(startMs) < day;
  // A party that runs past midnight is still one evening.
  const long = lastDay > day && (allDay || begun || endMs - startMs >= DAY_MS);
  return {
    title: title || undefined,
    day,
    on: onDay(day, context),
    long,
    startMs: !allDay && !begun && startMs,
    endMs: !allDay && !long && endMs > startMs && endMs,
    lastDay: long && lastDay,
  };
}

/** An answer is the whole truth only if every source was read, and lately. */
export const isWhole = ({ unseen, staleSinceMs, skipped }: Agenda): boolean =>
  !unseen.length && staleSinceMs === undefined && !skipped;

export function caveatsOf({ unseen, staleSinceMs: atMs, skipped }: Agenda, nothingFound: boolean): Line[] {
  return [
    ...(unseen.length ? [{ key: "calendar.partly", data: { count: unseen.length > 1 && unseen.length } }] : []),
    ...(atMs === undefined ? [] : [{ key: "calendar.stale", data: { atMs } }]),
    ...(skipped && nothingFound ? [{ key: "calendar.skipped", data: {} }] : []),
  ];
}

interface Telling {
  lines: Line[];
  /** How many are left for "go on". */
  more: number | false;
}

/** What is on in a span, from the event at `from`. With `free`, the question was whether there is time. */
export function tell(agenda: Agenda, span: Span, context: Context, from = 0, free = false): Telling {
  const nowMs = localNowOf(context);
  const all = agenda.events.flatMap((event) => {
    const part = span.parts.find((each) => overlaps(event, each));
    return part ? [{ event, day: part.day }] : [];
  });
  const over = span.parts.at(-1)!.untilMs <= nowMs;
  const found = over ? all : all.filter(({ event }) => overlaps(event, { fromMs: nowMs, untilMs: Infinity }));
  const shared = { when: span.said, past: over, rest: found.length < all.length, sure: isWhole(agenda) };
  const caveats = from ? [] : caveatsOf(agenda, !found.length || free);
  const { page, more } = pageOf(found, PAGE, from);
  const told = page.map(({ event, day }) => ({
    day,
    data: { ...describe(event, day, context), withEnd: free },
  }));
  const events = told.map(({ data }) => data);
  const only = (line: Line): Telling => ({ lines: [line, ...caveats], more: false });
  if (free && !over && found.every(({ event }) => event.free))
    return only({ key: "calendar.free", data: { ...shared, events } });
  if (!told.length) return only({ key: from ? "calendar.noMore" : "calendar.nothing", data: shared });

  const byDay = Array.from(
    Map.groupBy(told, ({ day }) => day),
    ([day, each]) => ({
      key: "calendar.day",
      data: { ...shared, when: onDay(day, context), events: each.map(({ data }) => data) },
    }),
  );
  const main = span.parts.length > 1 ? byDay : [{ key: "calendar.day", data: { ...shared, events } }];
  const lines = main.map(({ key, data }, n) => ({
    key,
    data: { ...data, terse: n > 0, rest: !n && shared.rest && span.parts.length === 1 },
  }));
  return { lines: [...lines, ...(more ? [{ key: "calendar.more", data: { more } }] : []), ...caveats], more };
}
