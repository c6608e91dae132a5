import { rmSync } from "node:fs";
import { DatabaseSync } from "node:sqlite";

/** A database of what can be worked out again, so one that `load` cannot read is begun afresh. */
export function openCache(path: string, load: (cache: DatabaseSync) => void): DatabaseSync {
  function open(): DatabaseSync {
    const cache = new DatabaseSync(path, { timeout: 2000 });
    cache.exec("PRAGMA journal_mode = WAL; PRAGMA synchronous = NORMAL");
    load(cache);
    return cache;
  }
  try {
    return open();
  } catch {
    for (const ending of ["", "-wal", "-shm"]) rmSync(path + ending, { force: true });
    return open();
  }
}
