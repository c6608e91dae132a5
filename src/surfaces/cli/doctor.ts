import { Fault } from "../../core/fault.ts";
import type { Guide } from "../../core/hardware.ts";
import type { Finding } from "../../core/ports.ts";
import { print, prompt } from "./terminal.ts";

const BAR = 30;
const FLOOR_DB = -60;

export function printFinding({ part, status, detail, mend }: Finding): void {
  if (status === "fail") process.exitCode = 1;
  print(`${status.toUpperCase().padEnd(5)}${part}: ${detail}${mend ? `\n     ${mend}` : ""}`);
}

export function terminalGuide(): Guide {
  if (!process.stdin.isTTY) throw new Fault("--walk asks questions, so it needs a terminal.");
  return {
    tell: print,
    found: printFinding,
    async confirm(question) {
      // The line above the question is the bar's.
      print("");
      const answer = await prompt(`${question} [y/n] `);
      return /^y/i.test(answer.trim());
    },
    level(peak) {
      const lit = Math.round(BAR * Math.min(1, Math.max(0, 1 - (20 * Math.log10(peak)) / FLOOR_DB)));
      process.stderr.write(`\x1b7\x1b[A\r[${"#".repeat(lit).padEnd(BAR)}]\x1b8`);
    },
  };
}
