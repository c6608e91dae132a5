import { Fault } from "./fault.ts";
import type { Clock } from "./ports.ts";

/** The result of some work, or undefined once the time is up or the signal aborts. The work itself goes on. */
export function within<Result>(
  work: Promise<Result>,
  ms: number,
  clock: Clock,
  signal?: AbortSignal,
): Promise<Result | undefined> {
  const over = Promise.withResolvers<undefined>();
  const end = (): void => over.resolve(undefined);
  const cancel = clock.after(signal?.aborted ? 0 : ms, end);
  signal?.addEventListener("abort", end);
  return Promise.race([work, over.promise]).finally(() => {
    cancel();
    signal?.removeEventListener("abort", end);
  });
}

/** Resolves after `ms`, or as soon as the signal aborts. */
export async function pause(clock: Clock, ms: number, signal?: AbortSignal): Promise<void> {
  if (!signal?.aborted) await within(new Promise(() => {}), ms, clock, signal);
}

/** Rejects when the time is up or on abort, whether or not the work heeds its signal. */
export async function inTime<Result>(
  work: (signal: AbortSignal) => Promise<Result>,
  ms: number,
  clock: Clock,
  signal?: AbortSignal,
): Promise<Result> {
  const late = new AbortController();
  const cancel = clock.after(ms, () => late.abort(new Fault(`it did not answer within ${(ms / 1000).toFixed(1)} s`)));
  const either = AbortSignal.any([late.signal, ...(signal ? [signal] : [])]);
  const { promise, reject } = Promise.withResolvers<never>();
  const giveUp = (): void => reject(either.reason);
  either.addEventListener("abort", giveUp);
  try {
    either.throwIfAborted();
    return await Promise.race([promise, work(either)]);
  } finally {
    cancel();
    // A listener would keep the result for as long as the caller's signal lives.
    either.removeEventListener("abort", giveUp);
  }
}
