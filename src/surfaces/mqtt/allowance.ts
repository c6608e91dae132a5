import type { Clock } from "../../core/ports.ts";

/** Gives a function that says yes at most `most` times in any `withinMs`. */
export function allowance(most: number, withinMs: number, clock: Clock): () => boolean {
  let times: number[] = [];
  return () => {
    times = times.filter((ms) => clock.steadyMs() - ms < withinMs);
    return times.length < most && times.push(clock.steadyMs()) > 0;
  };
}
