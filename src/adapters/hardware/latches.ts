import { readdirSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import type { Latch } from "../../core/hardware.ts";

/** Each is an empty file, which needs no room and cannot be half written, and which no import or undo touches. */
export const latchName = ({ by, line }: Latch): string => `muted-by-${by}${line ? `-${line}` : ""}`;

export function readLatches(folder: string): Latch[] {
  return readdirSync(folder).flatMap((name): Latch | [] => {
    if (name === latchName({ by: "array" })) return { by: "array" };
    const [, by, line] = /^muted-by-(switch|button)-([a-zA-Z].*)$/.exec(name) ?? [];
    return line ? { by: by as "switch" | "button", line } : [];
  });
}

export function storeLatch(folder: string, latch: Latch, held: boolean): void {
  const path = join(folder, latchName(latch));
  if (held) writeFileSync(path, "", { mode: 0o600, flush: true });
  else rmSync(path, { force: true });
}
