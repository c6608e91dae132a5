import type { Context } from "../core/action.ts";
import { type Change, createDraft, isCached } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import { steps } from "../core/history.ts";
import type { Log } from "../core/ports.ts";
import type { Reach } from "../core/reach.ts";
import { inTime } from "../core/within.ts";
import type { Household } from "./household.ts";

/** For all the effects of a request together. It is within the turn's own limit, so that the reason is heard. */
const EFFECTS_MS = 12_000;
/** For each slow one. */
const SLOW_EFFECT_MS = 60_000;
/** For an effect to wind up once its signal has aborted. */
const GRACE_MS = 1000;

/** The disk refused a change that was asked for. */
export class NotSaved extends Error {}

/** Where a request is carried out. */
export interface Stage {
  /** On everything that the request has changed so far. */
  context(): Context;
  /** Stores those changes, or drops them and throws `NotSaved`. A rehearsal keeps them to itself. */
  save(): void;
  /** Saves, and runs an effect. A rehearsal runs none, and gives undefined. */
  outside<Result>(
    effect: (reach: Omit<Reach, "consented">) => Promise<Result>,
    slow?: boolean,
  ): Promise<Result | undefined>;
}

export function rehearsalStage(context: Context): Stage {
  return { context: () => context, save() {}, outside: async () => undefined };
}

/** Nobody asked for these, so a reply is true without them. */
const isIncidental = (change: Change): boolean => change.collection === steps.name || isCached(change);

export function realStage(
  household: Household,
  context: Context,
  log: Log,
  onSaved: (changes: Change[]) => void,
  interrupted?: AbortSignal,
): Stage {
  const { store, clock, outside } = household;
  let { data } = context;
  let endMs: number | undefined;

  function save(): void {
    let changes = data.changes();
    data = createDraft(store);
    try {
      store.commit(changes);
    } catch (error) {
      log.error(messageOf(error));
      if (!changes.every(isIncidental)) throw new NotSaved();
      changes = [];
    }
    onSaved(changes);
  }

  function setSetting(key: string, value: unknown): void {
    try {
      outside.setSetting(key, value);
    } catch (error) {
      log.error(messageOf(error));
      throw new NotSaved();
    }
  }

  return {
    context: () => ({ ...context, data }),
    save,
    async outside(effect, slow) {
      save();
      endMs = slow ? undefined : (endMs ?? clock.steadyMs() + EFFECTS_MS);
      const leftMs = endMs === undefined ? SLOW_EFFECT_MS : endMs - clock.steadyMs();
      const limit = new AbortController();
      const signal = slow && interrupted ? AbortSignal.any([limit.signal, interrupted]) : limit.signal;
      const cancel = clock.after(leftMs, () => limit.abort());
      return inTime(() => effect({ ...outside, setSetting, signal }), leftMs + GRACE_MS, clock).finally(cancel);
    },
  };
}
