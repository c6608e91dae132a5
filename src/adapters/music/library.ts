import { existsSync } from "node:fs";
import { join } from "node:path";
import type { SupervisedWorker } from "../../core/channel.ts";
import type { LibraryWithSticks } from "../../core/hardware.ts";
import type { FromLibrary, Library, SearchResult, ToLibrary } from "../../core/music.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import { mountedSticks } from "../hardware/sticks.ts";
import { superviseWorker } from "../worker.ts";

/** For the process to start and load what it knew. After that the reply says that it is still reading. */
const PATIENCE_MS = 3000;
const STICKS_MS = 3000;
const NOT_YET: SearchResult = { size: 0, indexing: true };

export interface LibraryOptions {
  /** The state folder. */
  folder: string;
  entry: URL;
  settings(): Settings;
  clock: Clock;
  log: Log;
}

/** The index lives and is searched in a process of its own, which a speaker with no music folder never starts. */
export function openLibrary({
  folder,
  entry,
  settings,
  clock,
  log,
}: LibraryOptions): Library & { close(): Promise<void> } {
  let running: { folders: string; worker: SupervisedWorker<ToLibrary> } | undefined;
  let names: string[] = [];
  let lastId = 0;
  const waiting = new Map<number, (result: SearchResult) => void>();

  const listeners = new Set<() => void>();

  function takeNames(read: string[]): void {
    names = read;
    for (const listener of listeners) listener();
  }

  function onMessage(message: FromLibrary): void {
    if ("names" in message) takeNames(message.names);
    else if ("problem" in message) log.warn(message.problem);
    else waiting.get(message.id)?.(message.result);
  }

  /** Follows the setting, and the sticks as they come and go. */
  function worker(): SupervisedWorker<ToLibrary> | undefined {
    const music = settings()["music.folder"] ?? join(folder, "music");
    const sticks = settings()["music.sticks"] ? mountedSticks() : [];
    const folders = JSON.stringify([music, sticks]);
    if (running?.folders === folders) return running.worker;
    void running?.worker.close();
    if (running) takeNames([]);
    const start = (): LibraryWithSticks => ({
      folder: music,
      sticks,
      cache: join(folder, "music-index.db"),
      language: settings().language,
    });
    running =
      sticks.length || existsSync(music)
        ? { folders, worker: superviseWorker({ name: "music library", entry, start, clock, log, onMessage }) }
        : undefined;
    return running?.worker;
  }

  /** A stick is read when it is plugged in, so that it is known by the time that somebody asks. */
  function watchSticks(): void {
    cancelWatch = clock.after(STICKS_MS, watchSticks);
    if (settings()["music.sticks"]) worker();
  }

  let cancelWatch = clock.after(STICKS_MS, watchSticks);
  worker();
  return {
    names: () => names,
    onChange(listener) {
      listeners.add(listener);
      return () => listeners.delete(listener);
    },
    search(search) {
      const index = worker();
      if (!index) return Promise.resolve({ size: 0, indexing: false });
      const id = ++lastId;
      const { promise, resolve } = Promise.withResolvers<SearchResult>();
      waiting.set(id, resolve);
      const cancel = clock.after(PATIENCE_MS, () => resolve(NOT_YET));
      index.ready.then(
        () => index.send({ ...search, id }),
        () => resolve(NOT_YET),
      );
      return promise.finally(() => {
        cancel();
        waiting.delete(id);
      });
    },
    async close() {
      cancelWatch();
      await running?.worker.close();
    },
  };
}
