import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { ShelfAnswer, ShelfNews, ShelfStart, ToShelf } from "../core/shelf.ts";
import { watchFolders } from "./folder-watch.ts";
import { serve } from "./serve.ts";
import { openShelfIndex } from "./shelf-index.ts";
import { scanShelf } from "./shelf-scan.ts";

/** For a network share, which tells nobody of its changes, and for folders past the system's limit of watches. */
const RESCAN_MS = 300_000;
/** For what changed while the process was not running. It is enough for a few hundred files. */
const FIRST_LOOK_MS = 300;

serve<ToShelf, ShelfAnswer | { news: ShelfNews }, ShelfStart>(async (start, send) => {
  // The index holds the text of the files, passwords and all.
  process.umask(0o077);
  const index = openShelfIndex(start);
  /** Undefined while the folder cannot be read. */
  let skipped: number | undefined = 0;

  const { markChanged, catchUp, scanning } = watchFolders(async (onFolder) => {
    send({ news: { scanning: true } });
    skipped = await scanShelf(start.folder, index, onFolder).catch(() => undefined);
    send({ news: { scanning: false } });
  });

  async function resultOf({ kind, job }: ToShelf): Promise<ShelfAnswer> {
    if (kind === "learn") {
      for (const [id, vector] of job.vectors) index.learn(id, vector);
      return index.unread();
    }
    if (skipped === undefined) markChanged();
    // News of a file that was saved just now may be waiting behind this message.
    await nextTurn();
    await Promise.race([catchUp(), sleep(job.waitMs)]);
    const missing = skipped === undefined;
    if (kind === "count")
      return {
        files: index.stamps().size,
        passages: index.size(),
        skipped: skipped ?? 0,
        garbled: index.garbled(),
        missing,
        scanning: scanning(),
      };
    if (missing) return { passages: [], state: "missing" };
    const passages = index.find(job.prefixes, job.every, job.question);
    return { passages, state: scanning() || index.unread().length ? "partial" : "whole" };
  }

  setInterval(markChanged, RESCAN_MS);
  await Promise.race([catchUp(), sleep(FIRST_LOOK_MS)]);
  return async (message) => send(await resultOf(message));
});
