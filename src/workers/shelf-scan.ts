import { readFile, stat } from "node:fs/promises";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import { filesUnder } from "../core/folder-walk.ts";
import type { ShelfIndex } from "./shelf-index.ts";

const MAX_FILES = 20_000;
const MAX_FILE_BYTES = 500_000;
/** But for drawings. */
const NOTE_FILE = /(?<!\.excalidraw)\.(md|markdown|txt)$/i;

/**
 * Brings the index in line with the folder, reading only what has changed. Links are not followed, so nothing outside
 * it is ever read aloud. Gives how many files it skipped, and rejects if the folder itself cannot be read.
 */
export async function scanShelf(folder: string, index: ShelfIndex, onFolder: (path: string) => void): Promise<number> {
  const unseen = index.stamps();
  let [files, skipped, full] = [0, 0, false];

  async function read(file: string): Promise<boolean> {
    if (++files > MAX_FILES) return false;
    const { size, ctimeMs } = await stat(join(folder, file));
    const stamp = `${size} ${ctimeMs}`;
    if (unseen.get(file) !== stamp) {
      if (size > MAX_FILE_BYTES || (full && !unseen.has(file))) return false;
      const { passagesOf } = await import("./shelf-markdown.ts");
      const contents = legacyHookDecode(await readFile(join(folder, file)), "utf-8");
      if (!index.put(file, stamp, passagesOf(file, contents))) {
        full = true;
        return false;
      }
    }
    unseen.delete(file);
    return true;
  }

  for await (const file of filesUnder(folder, NOTE_FILE, { links: "none", onFolder, onUnreadable: () => skipped++ }))
    if (!(await read(file).catch(() => false))) skipped++;
  for (const file of unseen.keys()) index.remove(file);
  return skipped;
}
