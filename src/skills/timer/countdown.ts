import { type Context, done, failed, type Outcome } from "../../core/action.ts";
import { type Deadline, deadlineIn, msUntil } from "../../core/deadline.ts";
import type { Collection, Stored } from "../../core/draft.ts";
import type { Data } from "../../core/line.ts";
import { RING_MS } from "../../core/skill.ts";

export const MAX_SECONDS = 7 * 86_400;
export const MAX_TIMERS = 200;

export type Timer = {
  name?: string;
  /** Its full length, with whatever was added or taken off. */
  seconds: number;
  /** The length that was first asked for, by which people go on knowing it. */
  askedSeconds: number;
} & ({ end: Deadline } | { pausedMs: number });

export const timers: Collection<Timer> = { name: "timers" };

export const isPaused = (timer: Timer): boolean => "pausedMs" in timer;
export const leftMs = (timer: Timer, { clock }: Context): number =>
  "end" in timer ? Math.max(0, msUntil(timer.end, clock)) : timer.pausedMs;

/** Whether one of these ran out too long ago to ring. */
export const isLongOver = (ids: ReadonlySet<number>, { data, clock }: Context): boolean =>
  data.all(timers).some((timer) => ids.has(timer.id) && "end" in timer && msUntil(timer.end, clock) < -RING_MS);

export function describe(timer: Timer, context: Context): Data {
  const left = Math.ceil(leftMs(timer, context) / 1000);
  const { name, askedSeconds } = timer;
  return {
    name,
    askedSeconds,
    left: left > 3600 ? Math.round(left / 60) * 60 : left,
    paused: isPaused(timer),
    over: !left,
  };
}

/** Stores the timer with this much time to go. */
export function wind(timer: Stored<Timer>, ms: number, paused: boolean, context: Context): Timer {
  const { id, name, seconds, askedSeconds } = timer;
  const time = paused ? { pausedMs: ms } : { end: deadlineIn(ms, context.clock) };
  const wound = { id, name, seconds, askedSeconds, ...time };
  context.data.put(timers, wound);
  return wound;
}

export function report(key: string, changed: Timer[], context: Context, more: Data = {}): Outcome {
  const described = changed.map((timer) => describe(timer, context));
  return changed.length > 1
    ? done(`${key}.all`, { count: changed.length, ...more })
    : done(key, { ...described[0], ...more });
}

export function refuseLength(seconds: number): Outcome | undefined {
  if (seconds < 1) return failed("timer.tooShort");
  return seconds > MAX_SECONDS ? failed("timer.tooLong", { most: MAX_SECONDS }) : undefined;
}
