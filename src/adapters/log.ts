import { pino } from "pino";
import type { Log } from "../core/ports.ts";

/** To standard error: JSON lines for a program to read, or just the messages for a person. */
export function openLog(level: string, json: boolean): Log {
  const plain = { write: (line: string) => void process.stderr.write(`${JSON.parse(line).msg}\n`) };
  return pino(
    { level, base: undefined, formatters: { level: (label) => ({ level: label }) } },
    json ? process.stderr : plain,
  );
}
