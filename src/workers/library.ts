import { setTimeout as sleep } from "node:timers/promises";
import type { LibraryNews, LibraryStart, Search, SearchResult } from "../core/music.ts";
import { createCatalogue } from "../language/media/catalogue.ts";
import { watchFolders } from "./folder-watch.ts";
import { openIndex } from "./library-index.ts";
import { withPlaylists } from "./library-playlists.ts";
import { serve } from "./serve.ts";

/** How long a search that misses waits for a look at the folder. It is enough for a small one. */
const LOOK_MS = 30;
/** For what changed while the process was not running, which is when music is usually added. */
const FIRST_LOOK_MS = { any: 100, missed: 2000 };
/** A network share tells nobody of its changes. */
const LOOK_AGAIN_MS = 60_000;
/** Hearing leans towards these in every name, so they are few. */
const ARTISTS_NAMED = 100;

serve<Search, SearchResult | { news: LibraryNews }, LibraryStart>(async ({ roots, cache, language }, send) => {
  const { pack } = await import(`../packs/${language}/pack.ts`);
  const complain = (problem: string): void => send({ news: { problem } });
  const catalogue = withPlaylists(() => createCatalogue(pack), complain);
  const index = openIndex(roots, cache, catalogue);
  const loadedAtMs = performance.now();
  let scannedAtMs: number | undefined;
  /** The look that is under way is only in case something has changed. */
  let routine = false;

  const tell = (scanning: boolean): void =>
    send({ news: { names: catalogue.artists(ARTISTS_NAMED), size: catalogue.size(), scanning } });

  const folders = watchFolders(async (onFolder) => {
    tell(true);
    const skipped = await index.scan(onFolder);
    if (skipped && scannedAtMs === undefined)
      complain(`Skipped what cannot be read, or is past the limits, in ${roots.join(" and ")}: ${skipped} in all.`);
    [scannedAtMs, routine] = [performance.now(), false];
    tell(false);
    globalThis.gc?.();
  });
  await Promise.race([folders.catchUp(), sleep(FIRST_LOOK_MS.any)]);

  return async (search) => {
    let found = catalogue.find(search);
    // With nothing cached, what is found first need not be the best or the whole of it.
    if (!found || (index.wasEmpty && scannedAtMs === undefined)) {
      if (performance.now() - scannedAtMs! > LOOK_AGAIN_MS && !folders.scanning()) {
        routine = true;
        folders.markChanged();
      }
      const firstMs = scannedAtMs === undefined ? FIRST_LOOK_MS.missed - (performance.now() - loadedAtMs) : 0;
      await Promise.race([folders.catchUp(), sleep(Math.max(LOOK_MS, firstMs))]);
      found = catalogue.find(search);
    }
    send({ found, size: catalogue.size(), indexing: folders.scanning() && !routine });
  };
});
