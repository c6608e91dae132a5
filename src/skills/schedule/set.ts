import { isDeepStrictEqual } from "node:util";
import { type Context, done, failed, type Outcome } from "../../core/action.ts";
import type { Recurrence, When } from "../../core/slot-types/time.ts";
import { optional } from "../../core/slots.ts";
import { DAY_MS, dayOf, recurrenceFrom } from "../../language/time/calendar.ts";
import { type Lean, type Moment, momentOf, type Problem } from "../../language/time/moment.ts";
import { localOf } from "../../language/time/zone.ts";
import { lookUp, textsOf } from "../../language/words.ts";
import { describe, type Entry, entries, entryAt, hasEnded, type Kind } from "./entry.ts";
import { allOf } from "./ringing.ts";
import { about } from "./select.ts";

export const MAX_ENTRIES = 500;
const MAX_YEARS = 10;

/** The slots that a spoken `at` fills besides itself. `said` keeps which parts of it were given. */
export const timing = { repeat: optional("recurrence"), said: optional("when") };

/** It has `at` or `said`, or both. */
export interface Asked {
  at?: string;
  repeat?: Recurrence;
  said?: When;
}

export function momentAsked({ at, repeat, said }: Asked, lean: Lean, { nowMs, settings }: Context): Moment | Problem {
  const { timeZone } = settings;
  const meant = said && momentOf(said, { nowMs, timeZone }, lean);
  if (at === undefined) return meant!;
  const atMs = Date.parse(at);
  // The words know better than `at` what the clock should show, and when a length of time began.
  if (meant && "atMs" in meant && (meant.atMs === atMs || said.hour === undefined)) return meant;
  const localMs = localOf(atMs, timeZone);
  return { atMs, localMs, repeat: repeat && recurrenceFrom(repeat, dayOf(localMs)) };
}

export function refuseMoment({ atMs }: Pick<Moment, "atMs">, { nowMs }: Context): Outcome | undefined {
  if (atMs <= nowMs) return failed("schedule.past", { atMs });
  return atMs - nowMs > MAX_YEARS * 366 * DAY_MS ? failed("schedule.tooFar", { most: MAX_YEARS }) : undefined;
}

export function refuseMore(kind: Kind, { data }: Context): Outcome | undefined {
  return data.all(entries[kind]).length >= MAX_ENTRIES ? failed(`${kind}.tooMany`, { most: MAX_ENTRIES }) : undefined;
}

export const isSame = (a: Entry, b: Entry, { keyOf }: Context): boolean =>
  Math.abs(a.atMs - b.atMs) < 1000 &&
  keyOf(a.label ?? "") === keyOf(b.label ?? "") &&
  isDeepStrictEqual(a.repeat, b.repeat);

/** In "to stretch every hour until five", the end has been taken for the start, and the rest left among the words. */
function isWithinHours({ repeat }: Moment, label: string | undefined, { pack }: Context): boolean {
  const words = textsOf(label ?? "");
  const { bounds, qualifiers } = pack.cues;
  const isBound = (at: number): boolean => bounds.includes(words.at(at) ?? "");
  const opensWithLength =
    pack.dangling.includes(words[0] ?? "") && words.slice(2, 4).some((word) => lookUp(pack.durations.units, word));
  if (repeat?.every === "minute") return isBound(0) || isBound(-1) || opensWithLength;
  return isBound(-1) && words.slice(0, -1).some((word) => qualifiers.includes(word));
}

export function set(kind: Kind, asked: Asked, label: string | undefined, lean: Lean, context: Context): Outcome {
  const moment = momentAsked(asked, lean, context);
  if (!("atMs" in moment)) return failed("schedule.unclear");
  if (isWithinHours(moment, label, context)) return failed("schedule.noHours");
  const refusal = refuseMoment(moment, context);
  if (refusal) return refusal;
  const seconds = asked.said?.seconds;
  const entry = entryAt(moment, label, context, seconds !== undefined);
  if (hasEnded(entry)) return failed("schedule.ended");
  const twin = allOf(kind, context).find((other) => isSame(other, entry, context));
  if (twin) return about(kind, twin, done(`${kind}.already`, describe(twin)));
  const { repeat } = entry;
  // "Every other week" means little without its first day.
  const starts =
    repeat && repeat.every !== "minute" && (repeat.interval > 1 || moment.atMs - context.nowMs > 7 * DAY_MS);
  const data = { ...describe(entry), seconds: !repeat && seconds, starts };
  return (
    refuseMore(kind, context) ??
    about(kind, context.data.add(entries[kind], entry), done(`${kind}.set`, data), asked.said)
  );
}
