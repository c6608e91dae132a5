import { watch } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import type { FromShelf, ShelfJobs, ShelfStart, ToShelf } from "../core/shelf.ts";
import { serve } from "./serve.ts";
import { openShelfIndex } from "./shelf-index.ts";
import { scanShelf } from "./shelf-scan.ts";

/** Hearing and the voice come first. */
const NICENESS = 10;
/** An editor or a sync has finished when the folder has been still for this long. */
const SETTLE_MS = 1000;
/** For a network share, which tells nobody of its changes, and for folders past the system's limit of watches. */
const RESCAN_MS = 300_000;

serve<ToShelf, FromShelf, ShelfStart>(async (start, send) => {
  setPriority(Math.max(NICENESS, getPriority()));
  // The index holds the text of the files, passwords and all.
  process.umask(0o077);
  const index = openShelfIndex(start);
  const settling = setTimeout(catchUp, SETTLE_MS);
  let watching = new AbortController();
  let scanning: Promise<void> | undefined;
  let stale = true;
  /** Undefined while the folder cannot be read. */
  let skipped: number | undefined = 0;

  function onChange(): void {
    stale = true;
    settling.refresh();
  }

  async function scan(): Promise<void> {
    const before = watching;
    [watching, stale] = [new AbortController(), false];
    skipped = await scanShelf(start.folder, index, (path) => {
      try {
        watch(path, { signal: watching.signal }, onChange).on("error", onChange);
      } catch {
        // The rescans make up for it.
      }
    }).catch(() => undefined);
    before.abort();
    scanning = undefined;
    send({ scanned: true });
  }

  async function catchUp(): Promise<void> {
    await scanning;
    if (stale || skipped === undefined) scanning ??= scan();
    await scanning;
  }

  async function resultOf({ kind, job }: ToShelf): Promise<ReturnType<ShelfJobs[typeof kind]>> {
    if (kind === "learn") {
      for (const [id, vector] of job.vectors) index.learn(id, vector);
      return index.unread();
    }
    // News of a file that was saved just now may be waiting behind this message.
    await nextTurn();
    await Promise.race([catchUp(), sleep(job.waitMs)]);
    const missing = skipped === undefined;
    if (kind === "count")
      return {
        files: index.stamps().size,
        passages: index.size(),
        skipped: skipped ?? 0,
        missing,
        scanning: !!scanning,
      };
    if (missing) return { passages: [], state: "missing" };
    const passages = index.find(job.prefixes, job.every, job.question);
    return { passages, state: scanning || index.unread().length ? "partial" : "whole" };
  }

  setInterval(onChange, RESCAN_MS);
  void catchUp();
  return async (message) => send({ id: message.id, result: await resultOf(message) });
});
