import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";
import type { Catalogue, Entry } from "../language/media/catalogue.ts";
import { openCache } from "./cache-database.ts";
import { AUDIO_FILE, readEntry } from "./library-tags.ts";

export interface Index {
  /** Brings the catalogue in line with the folder, reading only what is new or changed. Gives how many it skipped. */
  scan(onFolder: (path: string) => void): Promise<number>;
}

/** Fills the catalogue from the cache, which holds nothing that cannot be read again. */
export function openIndex(roots: string[], cachePath: string, catalogue: Catalogue): Index {
  /** The size and time of each file when it was read. */
  const stamps = new Map<string, string>();

  const cache = openCache(cachePath, (cache) => {
    stamps.clear();
    cache.exec(`CREATE TABLE IF NOT EXISTS files (path TEXT PRIMARY KEY, root TEXT, stamp TEXT, entry TEXT)`);
    cache.prepare("DELETE FROM files WHERE root NOT IN (SELECT value FROM json_each(?))").run(JSON.stringify(roots));
    for (const { path, stamp, entry } of cache.prepare("SELECT path, stamp, entry FROM files").all()) {
      if (entry) catalogue.add(JSON.parse(String(entry)));
      stamps.set(String(path), String(stamp));
    }
  });
  const store = cache.prepare("REPLACE INTO files VALUES (?, ?, ?, ?)");
  const drop = cache.prepare("DELETE FROM files WHERE path = ?");

  function record(path: string, root: string, stamp: string, entry: Entry | undefined): void {
    stamps.set(path, stamp);
    if (entry) catalogue.add(entry);
    else catalogue.remove(path);
    store.run(path, root, stamp, entry ? JSON.stringify(entry) : null);
  }

  return {
    async scan(onFolder) {
      const present = new Set<string>();
      const visited = new Set<string>();
      let skipped = 0;

      async function visit(path: string, root: string): Promise<void> {
        const about = await stat(path);
        if (about.isDirectory()) {
          // Links are followed, and may go round in a circle.
          const real = await realpath(path);
          if (visited.has(real)) return;
          visited.add(real);
          onFolder(path);
          for (const name of await readdir(path))
            if (!name.startsWith(".")) await visit(join(path, name), root).catch(() => skipped++);
        } else if (about.isFile() && AUDIO_FILE.test(path)) {
          present.add(path);
          // The change time, so that a file is read again once its permissions are mended.
          const stamp = `${about.size} ${about.ctimeMs}`;
          if (stamps.get(path) === stamp) return;
          const entry = await readEntry(path, root).catch(() => undefined);
          if (!entry) skipped++;
          record(path, root, stamp, entry);
        }
      }

      for (const root of roots) await visit(root, root).catch(() => skipped++);
      for (const path of stamps.keys()) {
        if (present.has(path)) continue;
        stamps.delete(path);
        catalogue.remove(path);
        drop.run(path);
      }
      return skipped;
    },
  };
}
