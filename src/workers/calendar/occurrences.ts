import type { CalendarEvent, Days } from "../../core/calendars.ts";
import { DAY_MS, dateOf, dayOf } from "../../language/time/calendar.ts";
import { localOf } from "../../language/time/zone.ts";
import type { Entry, Stamp } from "./entry.ts";
import { floating } from "./zones.ts";

/** Of one rule: the times that it may try, and those that it may give. */
const MAX_STEPS = 20_000;
const MAX_OCCURRENCES = 2000;
/** No two zones are further apart. Times are compared roughly first, since working out an instant is slow. */
const SLACK_MS = 2 * DAY_MS;
const PERIOD_MS: Record<string, number> = { HOURLY: DAY_MS / 24, DAILY: DAY_MS, WEEKLY: 7 * DAY_MS };
const DAY_PARTS = ["BYDAY", "BYMONTHDAY", "BYYEARDAY", "BYWEEKNO"];

/** Below zero if `a` is the earlier. Against a bare date, only the day counts. */
function compare(a: Stamp, b: Stamp): number {
  if (!a.zone || !b.zone) return dayOf(a.localMs) - dayOf(b.localMs);
  const roughMs = a.localMs - b.localMs;
  return a.zone === b.zone || Math.abs(roughMs) > SLACK_MS ? roughMs : a.zone(a.localMs) - b.zone(b.localMs);
}

/** Tells whether a time is one of these. */
function among(stamps: Stamp[]): (stamp: Stamp) => boolean {
  const byDay = Map.groupBy(stamps, ({ localMs }) => dayOf(localMs));
  return (stamp) =>
    [-2, -1, 0, 1, 2].some((days) => byDay.get(dayOf(stamp.localMs) + days)?.some((other) => !compare(stamp, other)));
}

function startsByRule(start: Stamp, { rule, until }: Entry["rules"][number], fromMs: number, toMs: number): Stamp[] {
  if (until && until.localMs < fromMs) return [];
  // Years of a daily or weekly rule are passed over in one step, unless they have to be counted.
  const strideMs = rule.count ? 0 : (PERIOD_MS[rule.freq] ?? 0) * rule.interval;
  const aheadMs = strideMs && Math.max(0, Math.floor((fromMs - start.localMs) / strideMs) - 1) * strideMs;
  const iterator = rule.iterator(floating(start.localMs + aheadMs));
  // ical.js would look for ever for a day that never comes, such as 30 February. This is called on every try.
  const check = iterator.check_contracting_rules.bind(iterator);
  let steps = 0;
  iterator.check_contracting_rules = () => {
    if (++steps > MAX_STEPS) throw new Error("the rule takes too many steps");
    return iterator.last.toUnixTime() * 1000 > toMs || check();
  };
  // It also moves 29 February to 1 March, where the standard has no occurrence.
  const sameDay = rule.freq === "YEARLY" && !DAY_PARTS.some((part) => part in rule.parts);
  const starts: Stamp[] = [];
  for (let next = iterator.next(); next; next = iterator.next()) {
    const stamp = { ...start, localMs: next.toUnixTime() * 1000 };
    if (stamp.localMs > toMs || (until && compare(stamp, until) > 0)) break;
    if (stamp.localMs < fromMs || (sameDay && next.day !== dateOf(dayOf(start.localMs)).day)) continue;
    if (starts.push(stamp) > MAX_OCCURRENCES) throw new Error("the rule gives too many times");
  }
  return starts;
}

const roughLengthMs = ({ start, end, lastsMs }: Entry): number =>
  Math.max(0, end ? end.localMs - start.localMs : lastsMs);

function eventAt({ localMs, zone }: Stamp, entry: Entry, days: Days): CalendarEvent {
  const { title, place, start, end, lastsMs } = entry;
  const named = { title, ...(place && { place }), ...(entry.free && { free: true as const }) };
  if (!zone || !start.zone) {
    const startMs = dayOf(localMs) * DAY_MS;
    const count = Math.max(1, Math.ceil(roughLengthMs(entry) / DAY_MS));
    return { ...named, startMs, endMs: startMs + count * DAY_MS, allDay: true };
  }
  const atMs = zone(localMs);
  const lengthMs = end ? (end.zone ?? start.zone)(end.localMs) - start.zone(start.localMs) : lastsMs;
  const startMs = localOf(atMs, days.zone);
  return { ...named, startMs, endMs: Math.max(startMs, localOf(atMs + lengthMs, days.zone)) };
}

/** What the entries of one UID come to in those days. It throws on a rule that is past the limits. */
export function occurrencesOf(series: Entry[], days: Days): CalendarEvent[] {
  const [firstMs, afterMs] = [days.first * DAY_MS, (days.last + 1) * DAY_MS];
  const masters = series.filter((entry) => !entry.replaces);
  if (masters.length && masters.every((entry) => entry.cancelled)) return [];
  const changes = series.filter((entry) => entry.replaces).sort((a, b) => compare(a.replaces!, b.replaces!));
  const onward = changes.filter((entry) => entry.onward);
  const replaced = among(changes.map(({ replaces }) => replaces!));
  const toMs = afterMs + SLACK_MS;
  const fromMsOf = (entry: Entry): number => firstMs - roughLengthMs(entry) - SLACK_MS;

  const regular = masters.flatMap((master) => {
    const { start, rules, also, except } = master;
    // Splitting a series at its first day leaves one that ends before it starts.
    const first = rules.some(({ until }) => until && compare(start, until) > 0) ? [] : [start];
    const all = [...first, ...also, ...rules.flatMap((rule) => startsByRule(start, rule, fromMsOf(master), toMs))];
    const excepted = among(except);
    return [...new Map(all.map((stamp) => [stamp.localMs, stamp])).values()]
      .filter((stamp) => !excepted(stamp) && !replaced(stamp))
      .map((stamp): [Stamp, Entry] => {
        const change = onward.findLast(({ replaces }) => compare(stamp, replaces!) > 0);
        if (!change) return [stamp, master];
        return [{ ...stamp, localMs: stamp.localMs + change.start.localMs - change.replaces!.localMs }, change];
      });
  });
  return [...regular, ...changes.map((entry): [Stamp, Entry] => [entry.start, entry])]
    .filter(([{ localMs }, entry]) => !entry.cancelled && localMs >= fromMsOf(entry) && localMs <= toMs)
    .map(([stamp, entry]) => eventAt(stamp, entry, days))
    .filter(({ startMs, endMs }) => startMs < afterMs && (endMs > firstMs || startMs >= firstMs));
}
