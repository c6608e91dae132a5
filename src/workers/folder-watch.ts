import { type FSWatcher, watch } from "node:fs";

/** A copy, a save or a sync is over when the folder has been still for this long. */
const SETTLE_MS = 1500;

export interface FolderWatch {
  /** For what the system does not tell: changes on a network share, or past its limit of watches. */
  markChanged(): void;
  /** Resolves when every change so far has been read. */
  catchUp(): Promise<void>;
  scanning(): boolean;
}

/** Runs `scan` again after any of the folders that it last named has changed, and never twice at once. */
export function watchFolders(scan: (onFolder: (path: string) => void) => Promise<void>): FolderWatch {
  const settling = setTimeout(catchUp, SETTLE_MS);
  let watchers: FSWatcher[] = [];
  let scanning: Promise<void> | undefined;
  let changed = true;

  function markChanged(): void {
    changed = true;
    settling.refresh();
  }

  async function scanAndWatch(): Promise<void> {
    const before = watchers;
    [watchers, changed] = [[], false];
    await scan((path) => {
      try {
        watchers.push(watch(path, markChanged).on("error", markChanged));
      } catch {
        // `markChanged` makes up for it.
      }
    });
    for (const watcher of before) watcher.close();
    scanning = undefined;
  }

  async function catchUp(): Promise<void> {
    if (scanning) await scanning;
    if (changed) scanning ??= scanAndWatch();
    await scanning;
  }

  return { markChanged, catchUp, scanning: () => !!scanning };
}
