import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import type { Clock } from "../core/ports.ts";

/** `setTimeout` fires at once when asked to wait longer than this, about 25 days. */
const LONGEST_TIMEOUT_MS = 2 ** 31 - 1;

function bootId(): string {
  return process.platform === "linux"
    ? readFileSync("/proc/sys/kernel/random/boot_id", "utf8")
    : execFileSync("/usr/sbin/sysctl", ["-n", "kern.bootsessionuuid"], { encoding: "utf8" });
}

function steadyMs(): number {
  return Number(process.hrtime.bigint()) / 1e6;
}

function after(ms: number, callback: () => void): () => void {
  const dueMs = steadyMs() + ms;
  // Node's timers count whole milliseconds from the start of the loop's turn, so one can fire a little early.
  const wait = (): NodeJS.Timeout =>
    setTimeout(
      () => {
        if (steadyMs() >= dueMs) callback();
        else timeout = wait();
      },
      Math.min(Math.max(1, Math.ceil(dueMs - steadyMs())), LONGEST_TIMEOUT_MS),
    );
  let timeout = wait();
  return () => clearTimeout(timeout);
}

export const systemClock: Clock = { wallMs: Date.now, steadyMs, boot: bootId().trim(), after };
