import type { Clock } from "./ports.ts";

/** The result of some work, or undefined once the time is up or the signal aborts. The work itself goes on. */
export function within<Result>(
  work: Promise<Result>,
  ms: number,
  clock: Clock,
  signal: AbortSignal,
): Promise<Result | undefined> {
  const over = Promise.withResolvers<undefined>();
  const end = (): void => over.resolve(undefined);
  const cancel = clock.after(signal.aborted ? 0 : ms, end);
  signal.addEventListener("abort", end);
  return Promise.race([work, over.promise]).finally(() => {
    cancel();
    signal.removeEventListener("abort", end);
  });
}
