import { renameSync, writeFileSync } from "node:fs";

/** For a small, private file. After a power cut it is the old one or the whole of the new. */
export function replaceFile(path: string, text: string): void {
  writeFileSync(`${path}.new`, text, { mode: 0o600, flush: true });
  renameSync(`${path}.new`, path);
}
