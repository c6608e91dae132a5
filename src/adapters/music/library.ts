import { existsSync, type FSWatcher, watch } from "node:fs";
import { join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import type { Library, LibraryNews, LibraryStart, Search, SearchResult } from "../../core/music.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import { mountedSticks } from "../hardware/sticks.ts";
import { workerOnDemand } from "../worker-on-demand.ts";

/** After this the reply says that it is still reading. */
const PATIENCE_MS = 3000;
const UNREAD = { names: [], size: undefined, scanning: false };

interface Options {
  /** The state folder. */
  folder: string;
  entry: URL;
  idleMs: number;
  /** While music plays, the next request is likely to be for more. */
  playing(): boolean;
  settings(): Settings;
  clock: Clock;
  log: Log;
}

export interface OpenLibrary extends Library {
  /** Reads the folders if they are others than before: the setting has changed, or a stick has come or gone. */
  follow(): void;
  /** Loads the index ahead of a search, if there is any music. */
  wake(): void;
  close(): Promise<void>;
}

/** The index lives and is searched in a process of its own, which a speaker with no music folder never starts. */
export function openLibrary({ folder, entry, idleMs, playing, settings, clock, log }: Options): OpenLibrary {
  const listeners = new Set<() => void>();
  let roots: string[] = [];
  let known: { names: string[]; size: number | undefined; scanning: boolean } = UNREAD;
  let watcher: FSWatcher | undefined;
  const problems = new Set<string>();

  const worker = workerOnDemand<Search, SearchResult, LibraryNews>({
    name: "music library",
    entry,
    start: (): LibraryStart => ({ roots, cache: join(folder, "music-index.db"), language: settings().language }),
    idleMs,
    busy: () => known.scanning || playing(),
    onNews(news) {
      if (!("problem" in news)) take(news);
      else if (problems.size < problems.add(news.problem).size) log.warn(news.problem);
    },
    clock,
    log,
  });

  function take(news: typeof known): void {
    known = news;
    for (const listener of listeners) listener();
  }

  function follow(): void {
    const music = settings()["music.folder"] ?? join(folder, "music");
    const present = [...(existsSync(music) ? [music] : []), ...(settings()["music.sticks"] ? mountedSticks() : [])];
    if (isDeepStrictEqual(present, roots)) return;
    roots = present;
    void worker.stop();
    watcher?.close();
    take(UNREAD);
    if (!roots.length) return;
    worker.wake();
    try {
      // A new artist's folder wakes the process, which then watches all that lies below.
      watcher = watch(music, worker.wake)
        .on("error", () => {})
        .unref();
    } catch {
      // There is only a stick, or the system has no watches left. The next turn reads what is new.
    }
  }

  return {
    follow,
    wake() {
      if (roots.length && known.size !== 0) worker.wake();
    },
    names: () => known.names,
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    async search(search) {
      follow();
      if (!roots.length) return { size: 0, indexing: false };
      return (await worker.ask(search, PATIENCE_MS)) ?? { size: 0, indexing: true };
    },
    close() {
      watcher?.close();
      return worker.close();
    },
  };
}
