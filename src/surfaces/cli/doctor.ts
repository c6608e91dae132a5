import { Fault } from "../../core/fault.ts";
import type { Guide } from "../../core/hardware.ts";
import type { Finding } from "../../core/ports.ts";
import { confirm, print, printJson } from "./terminal.ts";

const BAR = 30;
const FLOOR_DB = -60;

function printFinding({ part, status, detail, mend }: Finding): void {
  if (status === "fail") process.exitCode = 1;
  print(`${status.toUpperCase().padEnd(5)}${part}: ${detail}${mend ? `\n     ${mend}` : ""}`);
}

export function printFindings(findings: Finding[], json: boolean): void {
  if (findings.some(({ status }) => status === "fail")) process.exitCode = 1;
  if (json) printJson(findings);
  else findings.forEach(printFinding);
}

export function terminalGuide(): Guide {
  if (!process.stdin.isTTY) throw new Fault("--walk asks questions, so it needs a terminal.");
  return {
    tell: print,
    found: printFinding,
    confirm(question) {
      // The line above the question is the bar's.
      print("");
      return confirm(question);
    },
    level(peak) {
      const lit = Math.round(BAR * Math.min(1, Math.max(0, 1 - (20 * Math.log10(peak)) / FLOOR_DB)));
      process.stderr.write(`\x1b7\x1b[A\r[${"#".repeat(lit).padEnd(BAR)}]\x1b8`);
    },
  };
}
