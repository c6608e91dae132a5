import { existsSync, realpathSync, renameSync, rmSync, writeFileSync } from "node:fs";
import { dirname } from "node:path";
import { syncFolder } from "./state/folder.ts";

/** For its owner's eyes. After a power cut or on a full disk, it is the old file or the new. A link stays a link. */
export function replaceFile(path: string, text: string): void {
  const target = existsSync(path) ? realpathSync(path) : path;
  const part = `${target}.new`;
  try {
    writeFileSync(part, text, { mode: 0o600, flush: true });
    renameSync(part, target);
  } finally {
    rmSync(part, { force: true });
  }
  syncFolder(dirname(target));
}
