import type { Context } from "../../core/action.ts";
import { current, entries, KINDS, keep, movedOn, msToRing } from "./entry.ts";
import { isRinging } from "./ringing.ts";

/**
 * An undo brings records back as they were, and time has passed since. A recurring one goes on to its next ring. False
 * if another's only time is over.
 */
export function catchUp(ids: ReadonlySet<number>, context: Context): boolean {
  for (const kind of KINDS) {
    for (const stored of context.data.all(entries[kind]).filter(({ id }) => ids.has(id))) {
      const entry = current(stored, context);
      if (msToRing(entry, context) > 0) continue;
      if (entry.repeat) keep(kind, movedOn(entry, context), context);
      else if (!isRinging(entry, context)) return false;
    }
  }
  return true;
}
