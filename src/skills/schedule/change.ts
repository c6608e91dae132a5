import { asking, type Context, done, failed, type Outcome } from "../../core/action.ts";
import type { Recurrence, When } from "../../core/slot-types/time.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { DAY_MS, dateOf, dayOf, MINUTE_MS, minuteOf, mondayOf, weekdayOf } from "../../language/time/calendar.ts";
import { type Moment, minutesMeant, momentOf, type Problem, troubleOf } from "../../language/time/moment.ts";
import { dayFieldsOf, namesDay } from "../../language/time/pieces.ts";
import { instantOf, localOf } from "../../language/time/zone.ts";
import { nowOf, todayOf } from "../common/now.ts";
import { describe, type Entry, entries, entryAt, hasEnded, type Kind, keep, ringsOn, skipping } from "./entry.ts";
import { about, daysNamed, doubtfulDate, matching, notFound, ringsNamed, type Selector, whichOf } from "./select.ts";
import { type Asked, momentAsked, refuseMoment, refuseMore } from "./set.ts";

/** A bare number from now, in a `unit` of so many seconds. */
export const recount = { count: optional("number"), unit: optional("duration") };

export interface Wanted extends Asked, SlotValues<typeof recount> {
  /** Later by this much, or earlier if it is negative. */
  seconds: number | undefined;
  label: string | undefined;
}

/**
 * "To the 2nd" is a new rule for a monthly one, and "to Thursday" for a weekly one. For one of several days, a single
 * day that it rings on must not cost it all the others.
 */
function isNewRule({ every, weekdays = [] }: Recurrence, said: When): boolean {
  if (weekdays.length > 1 && said.weekdays?.length === 1 && weekdays.includes(said.weekdays[0]!)) return false;
  const given = dayFieldsOf(said).join();
  return given === { week: "weekdays", month: "day", year: "day,month", day: "none", minute: "none" }[every];
}

/** What the words leave out stays as it was: a new time keeps its day or days, and a new day its time. */
function reworded(entry: Entry, said: When, kind: Kind, context: Context): Moment | Problem {
  const now = nowOf(context);
  if (said.seconds !== undefined || said.every === "minute") return momentOf(said, now, kind);
  const old = minuteOf(entry.localMs);
  const keptHour = said.half || said.period ? Math.floor(old / 60) % 12 || 12 : undefined;
  const time = said.hour === undefined ? keptHour && { ...said, hour: keptHour, minute: old % 60 } : said;
  const apart = (minute: number): number => Math.abs(minute - old);
  const minute = time ? minutesMeant(time, kind).sort((a, b) => apart(a) - apart(b))[0]! : old;
  const hour = Math.floor(minute / 60) % 24;
  const clock: When = {
    hour,
    minute: minute % 60,
    half: hour < 12 ? "am" : "pm",
    period: minute >= 1440 ? "night" : undefined,
  };
  const { every, interval } = entry.repeat && !said.every ? entry.repeat : said;
  if (namesDay(said)) return momentOf({ ...said, ...clock, ...(every && { every, interval }) }, now, kind);

  const day = dayOf(entry.localMs);
  const onItsDay = { days: day - todayOf(context) };
  if (said.every) return momentOf({ ...said, ...clock, ...onItsDay }, now, kind);
  if (entry.repeat)
    return momentOf(
      {
        ...entry.repeat,
        until: said.until,
        forDays: said.forDays,
        ...clock,
        ...(entry.repeat.interval > 1 && onItsDay),
      },
      now,
      kind,
    );
  const sameDay = momentOf({ ...clock, ...dateOf(day) }, now, kind);
  // An alarm for this evening that becomes "6 a.m." is for tomorrow.
  return "atMs" in sameDay && sameDay.atMs <= now.nowMs ? momentOf(clock, now, kind) : sameDay;
}

/** The rule for rings that come so many days later than they did, the next of them on `day`. */
function shiftedRule(repeat: Recurrence, days: number, day: number): Recurrence {
  const { weekdays, easter, month } = repeat;
  const date = dateOf(day);
  // The day before the 1st is the last of any month, however long this one is.
  const isLast = repeat.day === -days && dateOf(day + 1).day === 1;
  return {
    ...repeat,
    ...(weekdays && { weekdays: weekdays.map((weekday) => weekdayOf(mondayOf(day) + weekday - 1 + days)).sort() }),
    ...(easter !== undefined && { easter: easter + days }),
    ...(repeat.day && { day: isLast ? -1 : date.day }),
    ...(repeat.day && month && { month: date.month }),
  };
}

function shifted({ atMs, localMs, repeat, zone }: Entry, seconds: number): Moment {
  const byMs = seconds * 1000;
  if (!repeat || repeat.every === "minute") return { atMs: atMs + byMs, localMs: localOf(atMs + byMs, zone), repeat };
  const days = dayOf(localMs + byMs) - dayOf(localMs);
  return {
    atMs: instantOf(localMs + byMs, zone),
    localMs: localMs + byMs,
    repeat: days ? shiftedRule(repeat, days, dayOf(localMs + byMs)) : repeat,
  };
}

/** "My alarm to eight on Friday" is Friday's. A reminder that is moved to another day is put off, so it is the next. */
function ringMoved(kind: Kind, entry: Entry, said: When, context: Context): number {
  const days = kind === "alarm" && said.hour !== undefined ? daysNamed(said, context) : undefined;
  return days?.find((day) => ringsOn(entry, day)) ?? dayOf(entry.localMs);
}

export function change(kind: Kind, slots: Selector, wanted: Wanted, context: Context): Outcome {
  const doubt = doubtfulDate(kind, slots, context);
  if (doubt) return doubt;
  const found = matching(kind, slots, context);
  const [entry] = found;
  if (!entry) return notFound(kind, context);
  if (found.length > 1) return whichOf(kind, found);
  const { at, seconds, count, unit = 60, label = entry.label } = wanted;
  const said: When | undefined = count === undefined ? wanted.said : { seconds: Math.round(count * unit) };
  if (!at && !said && !seconds) {
    if (wanted.label === undefined) return asking("schedule.toWhen", {}, `${kind}.change.at`);
    context.data.put(entries[kind], { ...entry, label });
    return about(kind, entry, done(`${kind}.changed`, describe({ ...entry, label })));
  }

  // The calendar cannot hold every number, so one that is far out is refused first.
  const farthest = Math.max(Math.abs(seconds ?? 0), Math.abs(said?.seconds ?? 0));
  const tooFar = farthest && refuseMoment({ atMs: context.nowMs + farthest * 1000 }, context);
  if (tooFar) return tooFar;

  // "Make tomorrow's alarm eight" leaves the other days alone.
  const toOneDay = said && entry.repeat && namesDay(said) && !isNewRule(entry.repeat, said);
  const named =
    ringsNamed(entry, slots, context)?.slice(0, 1) ?? (toOneDay ? [ringMoved(kind, entry, said, context)] : undefined);
  const once = said?.every ? undefined : named;
  const localMs = once ? once[0]! * DAY_MS + minuteOf(entry.localMs) * MINUTE_MS : entry.localMs;
  const before = once ? { ...entry, localMs, atMs: instantOf(localMs, entry.zone), repeat: undefined } : entry;
  let moment: Moment | Problem;
  if (said) moment = reworded(before, said, kind, context);
  else moment = at ? momentAsked(wanted, kind, context) : shifted(before, seconds!);
  if (!("atMs" in moment)) return asking("unclearDay", troubleOf(moment) ?? {}, `${kind}.change.at`);
  const until = entry.repeat?.until;
  if (moment.repeat && until) moment = { ...moment, repeat: { until, ...moment.repeat } };
  const refusal = refuseMoment(moment, context) ?? (once && refuseMore(kind, context));
  if (refusal) return refusal;

  const lasting = said ? said.seconds !== undefined : !at && !!entry.deadline && !entry.repeat;
  let changed = { ...entryAt(moment, label, context, lasting), id: entry.id };
  if (once) {
    keep(kind, skipping(entry, once), context);
    changed = context.data.add(entries[kind], entryAt(moment, label, context, lasting));
  } else {
    if (changed.repeat && entry.skips) changed = skipping(changed, entry.skips);
    if (hasEnded(changed)) return failed("schedule.ended");
    context.data.put(entries[kind], changed);
  }
  return about(kind, changed, done(`${kind}.changed`, { ...describe(changed), once: !!once }), said);
}
