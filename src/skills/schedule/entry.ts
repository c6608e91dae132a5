import type { Context } from "../../core/action.ts";
import { afterJump, type Deadline, deadlineIn, msUntil } from "../../core/deadline.ts";
import type { Collection, Stored } from "../../core/draft.ts";
import type { Data } from "../../core/line.ts";
import type { Recurrence } from "../../core/slot-types/time.ts";
import { DAY_MS, dayOf, firstDay, lastDayOf, MINUTE_MS, recursOn } from "../../language/time/calendar.ts";
import type { Moment } from "../../language/time/moment.ts";
import { instantOf, localOf } from "../../language/time/zone.ts";

export const KINDS = ["alarm", "reminder"] as const;
export type Kind = (typeof KINDS)[number];

/** An alarm or a reminder, at the next time that it rings. */
export interface Entry {
  /** An alarm's name, or a reminder's text. */
  label?: string;
  /** What the kitchen's clock shows then. It holds when the zone or its offset changes. */
  localMs: number;
  /** The instants of this ring and the next in `zone`, kept so that a tick does no calendar work. */
  atMs: number;
  thenMs?: number;
  zone: string;
  /** Tells this ring from its others: `atMs` as first worked out, which no jump of the clock changes. */
  ring: number;
  repeat?: Recurrence;
  /** Days on which a recurring one stays quiet. */
  skips?: number[];
  /** Overrides `atMs` for one that was set by a length of time, and for any once it has fallen due. */
  deadline?: Deadline;
  /** When a recurring one last moved on by the clock alone, and from where. */
  moved?: { boot: string; atMs: number; fromLocalMs: number };
}

export const entries: Record<Kind, Collection<Entry>> = { alarm: { name: "alarms" }, reminder: { name: "reminders" } };

export const msToRing = (entry: Entry, { clock, nowMs }: Context): number =>
  entry.deadline ? msUntil(entry.deadline, clock) : entry.atMs - nowMs;

export const ringsOn = ({ repeat, localMs, skips }: Entry, day: number): boolean =>
  repeat
    ? day >= dayOf(localMs) && recursOn(repeat, dayOf(localMs), day) && !skips?.includes(day)
    : day === dayOf(localMs);

export const hasEnded = ({ repeat, localMs }: Entry): boolean => !!repeat && dayOf(localMs) > lastDayOf(repeat);

type Ring = Pick<Entry, "atMs" | "localMs">;

/** A recurring one's first ring later than `afterMs`. Past its last day, it is a ring that never sounds. */
function ringAfter(entry: Entry, afterMs: number): Ring {
  const { zone, localMs, skips } = entry;
  const repeat = entry.repeat!;
  if (repeat.every === "minute") {
    const stepMs = repeat.interval * MINUTE_MS;
    const atMs = entry.atMs + (Math.floor((afterMs - entry.atMs) / stepMs) + 1) * stepMs;
    const ring = { atMs, localMs: localOf(atMs, zone) };
    const day = dayOf(ring.localMs);
    return skips?.includes(day) ? ringAfter(entry, Math.max(atMs, instantOf((day + 1) * DAY_MS, zone) - 1)) : ring;
  }
  const on = (day: number): number => localMs + (day - dayOf(localMs)) * DAY_MS;
  for (let from = dayOf(localOf(afterMs, zone)) - 1; ; ) {
    const day = firstDay(from, (each) => each > lastDayOf(repeat) || recursOn(repeat, dayOf(localMs), each));
    // A rule that never comes round again, which only an import can bring, rings no more.
    if (day === undefined) return { atMs: instantOf(on(from + 36_500), zone), localMs: on(from + 36_500) };
    const atMs = instantOf(on(day), zone);
    if (atMs > afterMs && !skips?.includes(day)) return { atMs, localMs: on(day) };
    from = day + 1;
  }
}

function placed<Given extends Entry>(entry: Given, ring: Ring): Given {
  const skips = entry.skips?.filter((day) => day >= dayOf(ring.localMs) - 366);
  const moved = { ...entry, ...ring, ring: ring.atMs, skips, deadline: undefined };
  const then = entry.repeat && ringAfter(moved, ring.atMs);
  return { ...moved, thenMs: then && !hasEnded({ ...moved, ...then }) ? then.atMs : undefined };
}

/** With `lasting`, it rings after that length of time whatever the clock does meanwhile. */
export function entryAt(moment: Moment, label: string | undefined, context: Context, lasting = false): Entry {
  const entry = placed<Entry>({ ...moment, label, ring: 0, zone: context.settings.timeZone }, moment);
  return lasting ? { ...entry, deadline: deadlineIn(moment.atMs - context.nowMs, context.clock) } : entry;
}

/** A recurring one at its next ring after this one and after now. */
export function movedOn<Given extends Entry>(entry: Given, { nowMs, clock }: Context): Given {
  const moved = { boot: clock.boot, atMs: nowMs, fromLocalMs: entry.moved?.fromLocalMs ?? entry.localMs };
  return placed({ ...entry, moved }, ringAfter(entry, Math.max(nowMs, entry.atMs)));
}

export function skipping<Given extends Entry>(entry: Given, days: number[]): Given {
  const quiet = { ...entry, skips: [...new Set([...(entry.skips ?? []), ...days])] };
  return placed(quiet, ringAfter(quiet, entry.atMs - 1));
}

/** The entry as it stands now. It is the same object unless the zone, the clock or its own time has moved it. */
export function current<Given extends Entry>(entry: Given, context: Context): Given {
  const { nowMs, clock, settings } = context;
  const { timeZone: zone } = settings;
  const { deadline, moved, thenMs, repeat } = entry;
  if (entry.zone !== zone) {
    const fixed = deadline || repeat?.every === "minute";
    const atMs = fixed ? entry.atMs : instantOf(entry.localMs, zone);
    const localMs = fixed && !(repeat && repeat.every !== "minute") ? localOf(atMs, zone) : entry.localMs;
    return current({ ...placed({ ...entry, zone }, { atMs, localMs }), deadline }, context);
  }
  // The clock was days ahead and has been put right. After a restart it is more likely to be behind, and wrong.
  if (moved?.boot === clock.boot && nowMs < moved.atMs - DAY_MS) {
    const afterMs = Math.max(nowMs, instantOf(moved.fromLocalMs, zone) - 1);
    return placed({ ...entry, moved: undefined }, ringAfter(entry, afterMs));
  }
  if (thenMs !== undefined && thenMs <= nowMs) {
    // Of all the rings that have gone by, only the latest counts. Looking back further each time finds it quickly.
    const untilMs = repeat?.until ? Math.min(nowMs, instantOf((lastDayOf(repeat) + 1) * DAY_MS, zone) - 1) : nowMs;
    let backMs = MINUTE_MS;
    while (untilMs - backMs > entry.atMs && ringAfter(entry, untilMs - backMs).atMs > untilMs) backMs *= 4;
    let latest = placed(entry, ringAfter(entry, Math.max(entry.atMs, untilMs - backMs)));
    while ((latest.thenMs ?? Infinity) <= nowMs) latest = placed(latest, ringAfter(latest, latest.atMs));
    return { ...latest, moved: { boot: clock.boot, atMs: nowMs, fromLocalMs: moved?.fromLocalMs ?? entry.localMs } };
  }
  const jumped = deadline && afterJump(deadline, clock);
  if (!jumped) return entry;
  const ring = repeat ? {} : { atMs: jumped.wallMs, localMs: localOf(jumped.wallMs, zone) };
  return { ...entry, ...ring, deadline: jumped };
}

/** Stores it, or removes it if its recurrence has run out. */
export function keep(kind: Kind, entry: Stored<Entry>, { data }: Context): void {
  if (hasEnded(entry)) data.remove(entries[kind], entry.id);
  else data.put(entries[kind], entry);
}

/** For replies. */
export function describe({ label, atMs, localMs, repeat }: Entry): Data {
  return {
    label,
    atMs,
    localMs,
    day: dayOf(localMs),
    repeat,
    often: repeat?.every === "minute",
    until: repeat?.until && lastDayOf(repeat),
  };
}
