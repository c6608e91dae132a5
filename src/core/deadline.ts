import type { Clock } from "./ports.ts";

/** A moment on both clocks: the steady one holds through a jump of the time, the wall one through a restart. */
export interface Deadline {
  boot: string;
  steadyMs: number;
  wallMs: number;
  /** How far ahead it was when set. */
  lengthMs: number;
}

/** Less than this is the two clocks being read at slightly different moments. */
const JUMP_MS = 2000;

export function deadlineIn(lengthMs: number, clock: Clock): Deadline {
  return { boot: clock.boot, steadyMs: clock.steadyMs() + lengthMs, wallMs: clock.wallMs() + lengthMs, lengthMs };
}

export function msUntil(deadline: Deadline, clock: Clock): number {
  if (deadline.boot === clock.boot) return deadline.steadyMs - clock.steadyMs();
  // A Pi can start with a clock that is years behind. The deadline was set before this boot, which bounds it.
  return Math.min(deadline.wallMs - clock.wallMs(), deadline.lengthMs - clock.steadyMs());
}

/** The deadline with its wall time put right, if the clock has jumped since it was set. */
export function afterJump(deadline: Deadline, clock: Clock): Deadline | undefined {
  const wallMs = clock.wallMs() + msUntil(deadline, clock);
  return deadline.boot === clock.boot && Math.abs(wallMs - deadline.wallMs) > JUMP_MS
    ? { ...deadline, wallMs }
    : undefined;
}
