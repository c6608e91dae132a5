import type { Clock } from "../core/ports.ts";

export interface Limit {
  most: number;
  withinMs: number;
}

export interface Allowance {
  /** Until every limit has room again. */
  waitMs(): number;
  /** Counts one more, if there is room for it. */
  take(): boolean;
  reset(): void;
}

export function allowance(clock: Clock, ...limits: Limit[]): Allowance {
  const kept = Math.max(...limits.map(({ most }) => most));
  let times: number[] = [];
  const waitMs = (): number =>
    Math.max(0, ...limits.map(({ most, withinMs }) => (times.at(-most) ?? -Infinity) + withinMs - clock.steadyMs()));
  return {
    waitMs,
    take() {
      if (waitMs()) return false;
      times = [...times, clock.steadyMs()].slice(-kept);
      return true;
    },
    reset: () => (times = []),
  };
}
