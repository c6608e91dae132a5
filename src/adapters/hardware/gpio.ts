import { createInterface } from "node:readline";
import { Fault, messageOf } from "../../core/fault.ts";
import { pause } from "../../core/within.ts";
import { type Keeping, NOT_INSTALLED, runProgram, startProgram, within } from "./program.ts";

/** Buttons and switches close to ground, so one that is not wired reads as open. */
const INPUT = ["--consumer=skillet", "--bias=pull-up", "--active-low"];
/** Longer than a contact bounces. It counts towards the 100 ms in which muting has to take effect. */
const DEBOUNCE = "--debounce-period=15ms";
/** For the pull-up to charge the wire. */
const SETTLE = "--hold-period=5ms";
const READ_LIMIT_MS = 10_000;
const FIRST_RETRY_MS = 250;
const LONGEST_RETRY_MS = 8000;

function explain(line: string, complaint: string): string {
  if (NOT_INSTALLED.test(complaint) || /(unrecognized|invalid) option/.test(complaint))
    return `${line} needs version 2 of libgpiod's programs: \`sudo apt install gpiod\`.`;
  if (/Permission denied/.test(complaint)) return `This user may not use ${line}, which takes being in the group gpio.`;
  if (/resource busy/.test(complaint)) return `Something else is using ${line}: \`gpioinfo\` names it.`;
  if (/cannot find line/.test(complaint))
    return `This user can reach no line ${line}: \`gpioinfo\` lists those there are.`;
  return `${line} was lost (${complaint.trim().split("\n").at(-1) || "its program ended"}).`;
}

/** Whether the contact is closed. It fails for a line that is being watched. */
export async function readLine(line: string, signal: AbortSignal): Promise<boolean> {
  const options = [...INPUT, SETTLE, "--numeric", line];
  const { ok, output, complaint } = await runProgram("gpioget", options, within(READ_LIMIT_MS, signal));
  if (!ok) throw new Fault(explain(line, complaint));
  return output.trim() === "1";
}

/** `hold` keeps the line for as long as it can, and gives its program's complaint. */
async function keep(line: string, { clock, signal, onTrouble }: Keeping, hold: () => Promise<string>): Promise<void> {
  for (let retryMs = FIRST_RETRY_MS; !signal.aborted; retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS)) {
    const beganMs = clock.steadyMs();
    const trouble = await hold().then((complaint) => explain(line, complaint), messageOf);
    if (signal.aborted) return;
    onTrouble(trouble);
    if (clock.steadyMs() - beganMs > LONGEST_RETRY_MS) retryMs = FIRST_RETRY_MS;
    await pause(clock, retryMs, signal);
  }
}

/**
 * Tells how the contact stands once it is being watched, and then of each `edge`. Resolves when the signal has aborted
 * and the line is free again.
 */
export function watchLine(
  line: string,
  keeping: Keeping,
  onLevel: (closed: boolean, edge: boolean) => void,
): Promise<void> {
  const { signal } = keeping;
  return keep(line, keeping, async () => {
    const closed = await readLine(line, signal);
    const { child, ended } = startProgram("gpiomon", [...INPUT, DEBOUNCE, "--banner", "--format=%E", line], signal);
    createInterface({ input: child.stdout }).on("line", (said) => {
      if (signal.aborted) return;
      if (said === "rising" || said === "falling") return onLevel(said === "rising", true);
      onLevel(closed, false);
      keeping.onTrouble();
    });
    return ended;
  });
}

/** Holds an LED on or off, or has the program blink it, with these times on and off. Resolves as `watchLine` does. */
export function driveLine(line: string, keeping: Keeping, pattern: boolean | readonly number[]): Promise<void> {
  const blink = typeof pattern === "boolean" ? [] : [`--toggle=${pattern.map((ms) => `${ms}ms`).join()}`];
  const options = ["--consumer=skillet", "--banner", ...blink, `${line}=${pattern ? 1 : 0}`];
  return keep(line, keeping, () => {
    const { child, ended } = startProgram("gpioset", options, keeping.signal);
    child.stdout.once("data", () => keeping.onTrouble());
    return ended;
  });
}
