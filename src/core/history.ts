import type { Call } from "./action.ts";
import { type Change, type Collection, type Draft, inverseOf, type Stored } from "./draft.ts";
import type { Line } from "./line.ts";

/** What one request did, as far as that can be taken back. */
export interface Step {
  atMs: number;
  /** What to say once it is undone. */
  lines: Line[];
  changes: Change[];
  /** The calls that take back its effects, in the order to run them. */
  undo: Call[];
}

export const steps: Collection<Step> = { name: "history" };
const STEPS_KEPT = 20;

/** Gives its id. */
export function recordStep(data: Draft, step: Step): number {
  for (const old of data.all(steps).slice(0, 1 - STEPS_KEPT)) data.remove(steps, old.id);
  return data.add(steps, step).id;
}

export function lastStep(data: Draft): Stored<Step> | undefined {
  return data.all(steps).at(-1);
}

/** The ids of the records that these changes left and that have gone since, as a timer does once it has rung. */
export function goneSince(data: Draft, changes: readonly Change[]): Set<number> {
  const final = [...new Map(changes.map((change) => [change.id, change])).values()];
  const gone = final.filter(({ collection, id, after }) => after !== undefined && !data.has({ name: collection }, id));
  return new Set(gone.map(({ id }) => id));
}

/** Takes a step's changes back and forgets it. False if anything that it left has gone since. */
export function revertStep(data: Draft, step: Stored<Step>): boolean {
  if (goneSince(data, step.changes).size) return false;
  data.remove(steps, step.id);
  data.apply(inverseOf(step.changes));
  return true;
}
