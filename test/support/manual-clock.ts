import { setImmediate as breathe } from "node:timers/promises";
import type { Clock } from "../../src/core/ports.ts";

export interface ManualClock extends Clock {
  /** Lets time pass. Due callbacks fire in order, and promises settle after each. */
  advance(ms: number): Promise<void>;
  /** Moves both clocks on at once, and fires nothing. */
  skip(ms: number): void;
  /** Moves the wall clock alone, as a time server would. */
  jump(ms: number): void;
  /** Switches the machine off for `offMs`: a new boot, steady time from its start, and no callbacks left. */
  reboot(offMs: number): void;
  /** How many callbacks have yet to fire. */
  pending(): number;
}

const STEADY_AT_BOOT_MS = 20_000;

export function manualClock(startIso = "2027-03-10T15:00:00+01:00", settle = () => breathe()): ManualClock {
  let steadyMs = STEADY_AT_BOOT_MS;
  let wallAheadMs = Date.parse(startIso) - steadyMs;
  let boots = 1;
  let waiting: { dueMs: number; callback: () => void }[] = [];

  return {
    wallMs: () => steadyMs + wallAheadMs,
    steadyMs: () => steadyMs,
    get boot() {
      return `boot-${boots}`;
    },
    after(ms, callback) {
      const entry = { dueMs: steadyMs + Math.max(0, ms), callback };
      waiting = [...waiting, entry].sort((a, b) => a.dueMs - b.dueMs);
      return () => {
        waiting = waiting.filter((other) => other !== entry);
      };
    },
    async advance(ms) {
      const endMs = steadyMs + ms;
      await settle();
      for (let next = waiting[0]; next && next.dueMs <= endMs; next = waiting[0]) {
        waiting.shift();
        steadyMs = Math.max(steadyMs, next.dueMs);
        next.callback();
        await settle();
      }
      steadyMs = endMs;
    },
    skip(ms) {
      steadyMs += ms;
    },
    jump(ms) {
      wallAheadMs += ms;
    },
    reboot(offMs) {
      wallAheadMs += steadyMs + offMs - STEADY_AT_BOOT_MS;
      steadyMs = STEADY_AT_BOOT_MS;
      boots += 1;
      waiting = [];
    },
    pending: () => waiting.length,
  };
}
