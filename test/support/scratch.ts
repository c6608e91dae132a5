import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { afterAll, onTestFinished } from "vitest";

function folderUntil(end: (cleanUp: () => void) => void, prefix: string) {
  const folder = mkdtempSync(join(tmpdir(), prefix));
  end(() => rmSync(folder, { recursive: true, force: true, maxRetries: 3 }));
  return folder;
}

/** An empty folder that lasts until the test ends. */
export const scratchFolder = (prefix = "skillet-") => folderUntil(onTestFinished, prefix);

/** An empty folder for all the tests of a file. Call it at the top of the file. */
export const sharedFolder = () => folderUntil(afterAll, "skillet-");
