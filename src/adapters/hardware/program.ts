import { type ChildProcessWithoutNullStreams, spawn } from "node:child_process";
import { join } from "node:path";
import type { Clock } from "../../core/ports.ts";

export const NOT_INSTALLED = /failed to execute/;

export interface Running {
  child: ChildProcessWithoutNullStreams;
  /** Once the process is gone, and has let go of its device: the end of what it wrote to standard error. */
  ended: Promise<string>;
}

/** What looks after one piece of hardware until the signal aborts. */
export interface Keeping {
  clock: Clock;
  signal: AbortSignal;
  /** Says what is wrong, or with nothing, that all is well. */
  onTrouble(trouble?: string): void;
}

/** Starts a program that holds a device. */
export function startProgram(program: string, options: string[], signal: AbortSignal): Running {
  // A stalled or idle one never notices that its pipe has closed, so the kernel is asked to end it when this process dies.
  const child = spawn("setpriv", ["--pdeathsig", "KILL", program, ...options], {
    env: { ...process.env, LC_ALL: "C" },
    signal,
    killSignal: "SIGKILL",
  });
  let complaint = "";
  child.stderr.setEncoding("utf8").on("data", (text: string) => {
    complaint = (complaint + text).slice(-1000);
  });
  child.on("error", (error: NodeJS.ErrnoException) => {
    if (!signal.aborted) complaint = error.code === "ENOENT" ? "failed to execute" : error.message;
  });
  // A write fails only when the process has gone, which `ended` reports.
  child.stdin.on("error", () => {});
  return { child, ended: new Promise((resolve) => child.once("close", () => resolve(complaint))) };
}

export function within(ms: number, signal: AbortSignal): AbortSignal {
  return AbortSignal.any([signal, AbortSignal.timeout(ms)]);
}

/** Runs it to its end. */
export async function runProgram(
  program: string,
  options: string[],
  signal: AbortSignal,
): Promise<{ ok: boolean; output: string; complaint: string }> {
  const { child, ended } = startProgram(program, options, signal);
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text: string) => {
    output += text;
  });
  const complaint = await ended;
  return { ok: child.exitCode === 0, output, complaint };
}

/** A file of /proc or /sys, which a container or a test may have somewhere else. */
export const systemPath = (...names: string[]): string => join(process.env.SKILLET_SYSTEM_ROOT ?? "/", ...names);
