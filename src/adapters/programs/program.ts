import { spawn } from "node:child_process";
import { homedir } from "node:os";
import type { Clock } from "../../core/ports.ts";
import type { ProgramEnd } from "../../core/programs.ts";

const MAX_OUTPUT_CHARS = 8000;
/** For the last of the output, after the exit. A program may leave a daemon behind that never closes the pipe. */
const DRAIN_MS = 200;
/** The speaker's own environment may hold secrets, so a program gets only these. */
const PASSED_ON = /^(PATH|HOME|USER|LOGNAME|LANG|LC_\w+|TZ|TMPDIR|XDG_RUNTIME_DIR|DBUS_SESSION_BUS_ADDRESS)$/;

export interface Launch {
  program: string;
  args: string[];
  limitMs: number;
  sayOutput: boolean;
}

/** Runs it with no shell and no input. At its limit, or on abort, it is killed with whatever it started. */
export function runProgram(
  { program, args, limitMs, sayOutput }: Launch,
  clock: Clock,
  signal?: AbortSignal,
): Promise<ProgramEnd> {
  const { promise, resolve } = Promise.withResolvers<ProgramEnd>();
  const child = spawn(program, args, {
    cwd: homedir(),
    env: Object.fromEntries(Object.entries(process.env).filter(([name]) => PASSED_ON.test(name))),
    stdio: ["ignore", sayOutput ? "pipe" : "ignore", "ignore"],
    detached: true,
  });
  let output = "";
  child.stdout?.setEncoding("utf8").on("data", (text: string) => {
    if (output.length < MAX_OUTPUT_CHARS) output += text;
  });

  function kill(end: "late" | "killed"): void {
    try {
      process.kill(-child.pid!, "SIGKILL");
    } catch {
      // It has ended by itself, or runs as another user.
    }
    resolve({ end });
  }
  const abort = (): void => kill("killed");
  signal?.addEventListener("abort", abort);
  let cancel = clock.after(limitMs, () => kill("late"));
  const ended = (code: number | null): void =>
    resolve(code === null ? { end: "killed" } : { end: "exit", code, output });
  child.on("error", ({ code }: NodeJS.ErrnoException) => resolve({ end: code === "ENOENT" ? "missing" : "denied" }));
  child.on("exit", (code) => {
    cancel();
    cancel = clock.after(DRAIN_MS, () => ended(code));
  });
  child.on("close", ended);
  return promise.finally(() => {
    cancel();
    signal?.removeEventListener("abort", abort);
    child.stdout?.destroy();
  });
}
