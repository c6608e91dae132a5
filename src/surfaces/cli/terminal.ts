import { fstatSync, readFileSync, writeFileSync } from "node:fs";
import { createInterface } from "node:readline/promises";
import { pipeline, type Readable, Transform } from "node:stream";
import { Fault } from "../../core/fault.ts";

/** As long as a path can be, and twice as long as a request. */
export const MAX_LINE_LENGTH = 4096;

/** What somebody has put on a list, or named a chat, must not move the cursor or retitle the window. */
const inert = (text: string): string => text.replace(/[^\P{Cc}\n\t]/gu, " ");

export function print(line: string): void {
  process.stdout.write(`${inert(line)}\n`);
}

export function printJson(value: unknown): void {
  process.stdout.write(`${JSON.stringify(value)}\n`);
}

/** Node's own stream passes over a write that a full disk cuts short, which would leave half a backup and no error. */
export function printBackup(value: unknown): void {
  if (fstatSync(1).isFile()) writeFileSync(1, `${JSON.stringify(value)}\n`);
  else printJson(value);
}

export function tell(message: string): void {
  process.stderr.write(`${inert(message)}\n`);
}

export async function confirm(question: string): Promise<boolean> {
  using terminal = createInterface({ input: process.stdin, output: process.stderr });
  return /^y(es)?$/i.test((await terminal.question(`${question} [y/N] `).catch(() => "")).trim());
}

/** Throws unless the owner agrees to a contact outside the home. */
export async function requireConsent(question: string): Promise<void> {
  if (!process.stdin.isTTY) throw new Fault("Nothing was contacted. To agree, run this again with --yes.");
  if (!(await confirm(question))) throw new Fault("Nothing was contacted.");
}

/** A job in the background is suspended if it reads from its terminal. */
export function inBackground(): boolean {
  if (!process.stdin.isTTY || process.platform !== "linux") return false;
  const [, , group, , , foreground] = readFileSync("/proc/self/stat", "utf8").split(") ").at(-1)!.split(" ");
  return foreground !== "-1" && group !== foreground;
}

/** A line that is too long is cut one character past the limit, which is enough for it to be refused. */
export async function* inputLines(source: Readable = process.stdin): AsyncIterable<string> {
  let length = 0;
  const cutting = new Transform({
    decodeStrings: false,
    transform(chunk: string, _, done) {
      const kept = chunk.replace(/(.+)|[\s\S]/g, (run, words?: string) => {
        const room = words ? Math.max(0, MAX_LINE_LENGTH + 1 - length) : 1;
        length = words ? length + words.length : 0;
        return run.slice(0, room);
      });
      done(null, kept);
    },
  });
  const input = pipeline(source.setEncoding("utf8"), cutting, () => {});
  for await (const line of createInterface({ input, crlfDelay: Infinity }))
    yield line.length > MAX_LINE_LENGTH ? line : line.trim();
}
