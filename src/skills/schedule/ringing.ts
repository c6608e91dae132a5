import type { Context } from "../../core/action.ts";
import { type Deadline, deadlineIn, msUntil } from "../../core/deadline.ts";
import type { Collection, Stored } from "../../core/draft.ts";
import { type Due, RING_MS, type Skill } from "../../core/skill.ts";
import { keepNewest } from "../common/newest.ts";
import { current, type Entry, entries, type Kind, keep, movedOn, msToRing } from "./entry.ts";

/** How long after "stop" a ring can still be snoozed. */
const AFTERTHOUGHT_MS = 300_000;

const stopped: Collection<{ kind: Kind; label?: string; until: Deadline }> = { name: "stoppedRings" };

/** Soonest first. */
export function allOf(kind: Kind, context: Context): Stored<Entry>[] {
  const all = context.data.all(entries[kind]).map((entry) => current(entry, context));
  return all.sort((a, b) => msToRing(a, context) - msToRing(b, context));
}

export function isRinging(entry: Entry, context: Context): boolean {
  const inMs = msToRing(entry, context);
  return inMs <= 0 && inMs >= -RING_MS;
}

export function dismiss(kind: Kind, entry: Stored<Entry>, context: Context): void {
  const { data, clock } = context;
  if (isRinging(entry, context)) {
    for (const old of data.all(stopped)) if (msUntil(old.until, clock) < 0) data.remove(stopped, old.id);
    data.add(stopped, { kind, label: entry.label, until: deadlineIn(AFTERTHOUGHT_MS, clock) });
  }
  if (entry.repeat) keep(kind, movedOn(entry, context), context);
  else data.remove(entries[kind], entry.id);
}

export function justStopped({ data, clock }: Context): Stored<{ kind: Kind; label?: string }> | undefined {
  return data.all(stopped).findLast(({ until }) => msUntil(until, clock) >= 0);
}

export function forgetStopped({ data }: Context): void {
  keepNewest(0, stopped, data);
}

export function ringingOf(kind: Kind): Required<Pick<Skill, "dues" | "upkeep">> {
  const dueOf = (entry: Stored<Entry>, inMs: number, others: Stored<Entry>[] = []): Due => ({
    key: `${kind} ${entry.id} ${entry.ring}`,
    kind,
    name: entry.label,
    inMs,
    toldOnce: true,
    message: kind === "reminder",
    data: { label: entry.label, atMs: entry.atMs, others: others.length || false },
    dismiss(context) {
      for (const each of [entry, ...others]) dismiss(kind, each, context);
    },
  });

  return {
    dues(context) {
      const all = allOf(kind, context);
      // Each reminder has something to say, but old alarms are told of as one.
      const old = kind === "alarm" ? all.filter((entry) => msToRing(entry, context) < -RING_MS).slice(0, -1) : [];
      const dues = all.slice(old.length).map((entry, n) => dueOf(entry, msToRing(entry, context), n ? [] : old));
      // One that rang unheard stays due, and must still ring the next time.
      const again = all.filter((entry) => entry.thenMs !== undefined && msToRing(entry, context) <= 0);
      return dues.concat(
        again.map((entry) => ({ ...dueOf(entry, entry.thenMs! - context.nowMs), key: `${kind} ${entry.id} again` })),
      );
    },
    upkeep(context) {
      for (const stored of context.data.all(entries[kind])) {
        let entry = current(stored, context);
        const inMs = msToRing(entry, context);
        // From now on it is timed by the steady clock, so that stepping the time back cannot ring it again.
        if (inMs <= 0 && !entry.deadline) entry = { ...entry, deadline: deadlineIn(inMs, context.clock) };
        if (entry !== stored) context.data.put(entries[kind], entry);
      }
    },
  };
}
