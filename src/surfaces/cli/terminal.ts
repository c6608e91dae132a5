import { createInterface } from "node:readline";

export function print(line: string): void {
  process.stdout.write(`${line}\n`);
}

export function printJson(value: unknown): void {
  print(JSON.stringify(value));
}

export function tell(message: string): void {
  process.stderr.write(`${message}\n`);
}

export async function* inputLines(): AsyncIterable<string> {
  for await (const line of createInterface({ input: process.stdin, crlfDelay: Infinity })) yield line.trim();
}
