import { readFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export async function prompt(question: string): Promise<string> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return await terminal.question(question).catch(() => "");
}

/** A job in the background is suspended if it reads from its terminal. */
export function inBackground(): boolean {
  if (!process.stdin.isTTY || process.platform !== "linux") return false;
  const [, , group, , , foreground] = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1)!.split(" ");
  return foreground !== "-1" && group !== foreground;
}

export async function* inputLines(): AsyncIterable<string> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) yield line.trim();
}
