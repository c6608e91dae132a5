import { type Context, done, type Outcome } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { dayOf } from "../../language/time/calendar.ts";
import { describe, type Entry, entries, hasEnded, type Kind, movedOn, skipping } from "./entry.ts";
import { allOf, dismiss, isRinging } from "./ringing.ts";
import { about, daysNamed, doubtfulDate, matching, notFound, ringsNamed, type Selector, whichOf } from "./select.ts";

const MOST_DAYS_NAMED = 3;

function skipped(kind: Kind, entry: Stored<Entry>, days: number[]): Outcome {
  const data = { ...describe(entry), days: days.length <= MOST_DAYS_NAMED && days, count: days.length || false };
  return about(kind, entry, done(`${kind}.skipped`, data));
}

function skippedAlready(kind: Kind, { when, ...slots }: Selector, context: Context): Outcome | undefined {
  const days = when?.hour === undefined ? (daysNamed(when, context) ?? []) : [];
  const quietOf = ({ skips }: Entry): number[] => days.filter((day) => skips?.includes(day));
  const [entry, another] = matching(kind, { ...slots, when: undefined }, context).filter(
    (each) => quietOf(each).length,
  );
  return entry && !another ? skipped(kind, entry, quietOf(entry)) : undefined;
}

/** With `skip`, or with a day named, a recurring one only stays quiet that once. */
export function cancel(kind: Kind, slots: Selector, skip: boolean | undefined, context: Context): Outcome {
  const { data } = context;
  const doubt = doubtfulDate(kind, slots, context);
  if (doubt) return doubt;
  if (slots.all && !allOf(kind, context).length) return done(`${kind}.none`);
  let found = matching(kind, slots, context);
  if (!found.length) return skippedAlready(kind, slots, context) ?? notFound(kind, context);

  const ringing = found.filter((entry) => isRinging(entry, context));
  if (ringing.length && !slots.all && !slots.when) {
    // It is the noise that is meant, and stopping it is silent.
    for (const entry of ringing) dismiss(kind, entry, context);
    return { ok: true, lines: [] };
  }
  if (found.length > 1 && !slots.all) {
    const recurring = found.filter((entry) => entry.repeat);
    if (!skip || recurring.length !== 1) return whichOf(kind, found);
    found = recurring;
  }

  const outcomes = found.map((entry) => {
    const oneRing = skip && entry.repeat?.every === "minute" && !slots.when;
    const days = oneRing ? [] : (ringsNamed(entry, slots, context) ?? (skip && entry.repeat && [dayOf(entry.localMs)]));
    const quiet = days && (oneRing ? movedOn(entry, context) : skipping(entry, days));
    if (!quiet || hasEnded(quiet)) {
      data.remove(entries[kind], entry.id);
      return done(`${kind}.cancelled`, describe(entry));
    }
    data.put(entries[kind], quiet);
    return skipped(kind, quiet, days);
  });
  if (outcomes.length === 1) return outcomes[0]!;
  const kept = found.some(({ id }) => data.has(entries[kind], id));
  const some = data.all(entries[kind]).length > 0;
  return { ...done(`${kind}.cancelled.all`, { count: found.length, kept, some }), confirm: true };
}
