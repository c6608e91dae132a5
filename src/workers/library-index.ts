import { stat } from "node:fs/promises";
import { join } from "node:path";
import { filesUnder } from "../core/folder-walk.ts";
import { PLAYLIST_FILE } from "../core/playlist.ts";
import type { Catalogue } from "../language/media/catalogue.ts";
import { openCache } from "./cache-database.ts";
import { readPlaylist } from "./library-playlists.ts";
import { AUDIO_FILE, readEntry } from "./library-tags.ts";

/** Each takes about 3 kB of memory. */
const MAX_FILES = 100_000;
const WANTED = new RegExp(`${AUDIO_FILE.source}|${PLAYLIST_FILE.source}`, "i");

interface Index {
  /** Nothing was in the cache. */
  wasEmpty: boolean;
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
    for (const { path, stamp, entry } of cache.prepare("SELECT path, stamp, entry FROM files").iterate()) {
      if (entry) catalogue.add(JSON.parse(String(entry)));
      stamps.set(String(path), String(stamp));
    }
  });
  const store = cache.prepare("REPLACE INTO files VALUES (?, ?, ?, ?)");
  const drop = cache.prepare("DELETE FROM files WHERE path = ?");

  /** False if it is new or changed, and cannot be read. */
  async function visit(path: string, root: string): Promise<boolean> {
    const { size, ctimeMs } = await stat(path);
    // The change time, so that a file is read again once its permissions are mended.
    const stamp = `${size} ${ctimeMs}`;
    if (stamps.get(path) === stamp) return true;
    const reading = AUDIO_FILE.test(path) ? readEntry(path, root) : readPlaylist(path, size);
    const entry = await reading.catch(() => undefined);
    stamps.set(path, stamp);
    if (entry) catalogue.add(entry);
    else catalogue.remove(path);
    store.run(path, root, stamp, entry ? JSON.stringify(entry) : null);
    return !!entry;
  }

  return {
    wasEmpty: !stamps.size,
    async scan(onFolder) {
      const present = new Set<string>();
      let skipped = 0;
      const onUnreadable = (): void => void skipped++;

      async function scanRoot(root: string): Promise<void> {
        for await (const file of filesUnder(root, WANTED, { links: "all", onFolder, onUnreadable })) {
          const path = join(root, file);
          if (present.size < MAX_FILES) present.add(path);
          if (!present.has(path) || !(await visit(path, root).catch(() => false))) skipped++;
        }
      }

      for (const root of roots) await scanRoot(root).catch(onUnreadable);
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
