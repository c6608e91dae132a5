import type { Line } from "./action.ts";
import { type Change, type Collection, type Draft, inverseOf, type Stored } from "./draft.ts";

/** What one request changed, and what was said of it. */
export interface Step {
  atMs: number;
  lines: Line[];
  changes: Change[];
}

const steps: Collection<Step> = { name: "history" };
const STEPS_KEPT = 20;

export function recordStep(data: Draft, step: Step): void {
  for (const old of data.all(steps).slice(0, 1 - STEPS_KEPT)) data.remove(steps, old.id);
  data.add(steps, step);
}

export function lastStep(data: Draft): Stored<Step> | undefined {
  return data.all(steps).at(-1);
}

/** Takes a step back and forgets it. False if what it made has gone since, as a timer does when it has rung. */
export function revertStep(data: Draft, step: Stored<Step>): boolean {
  data.remove(steps, step.id);
  if (step.changes.some(({ collection, id, after }) => after !== undefined && !data.has({ name: collection }, id))) {
    return false;
  }
  data.apply(inverseOf(step.changes));
  return true;
}

export function touchesHistory(changes: readonly Change[]): boolean {
  return changes.some((change) => change.collection === steps.name);
}
