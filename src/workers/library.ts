import { existsSync, type FSWatcher, watch } from "node:fs";
import { getPriority, setPriority } from "node:os";
import { setTimeout as sleep } from "node:timers/promises";
import type { LibraryWithSticks } from "../core/hardware.ts";
import type { FromLibrary, ToLibrary } from "../core/music.ts";
import { createCatalogue } from "../language/media/catalogue.ts";
import { openIndex } from "./library-index.ts";
import { serve } from "./serve.ts";

/** Hearing and the voice come first. */
const NICENESS = 10;
/** A copy is over when the folder has been still for this long. */
const SETTLE_MS = 2000;
/** A network share tells nobody of its changes. */
const RESCAN_MS = 3_600_000;
/** How long a search that misses waits for a look at the folder. It is enough for a small one. */
const LOOK_MS = 30;
/** With nothing cached, a small folder is read whole before the first search. */
const FIRST_LOOK_MS = 1000;
const LOOK_AGAIN_MS = 60_000;
/** Hearing leans towards these in every name, so they are few. */
const ARTISTS_NAMED = 100;

serve<ToLibrary, FromLibrary, LibraryWithSticks>(async ({ folder, sticks, cache, language }, send) => {
  setPriority(Math.max(NICENESS, getPriority()));
  const catalogue = createCatalogue((await import(`../packs/${language}/pack.ts`)).pack);
  const roots = [...(existsSync(folder) ? [folder] : []), ...sticks];
  const index = openIndex(roots, cache, catalogue);
  const settled = setTimeout(() => changed && scan(), SETTLE_MS);
  let watchers: FSWatcher[] = [];
  let scanning: Promise<void> | undefined;
  let scannedAtMs: number | undefined;
  let changed = false;

  function watchFolder(path: string): void {
    try {
      const watcher = watch(path, () => {
        changed = true;
        settled.refresh();
      });
      watchers.push(watcher.on("error", () => watcher.close()));
    } catch {
      // Past the system's limit of watches, the rescans find what is new.
    }
  }

  function scan(): Promise<void> {
    scanning ??= (async () => {
      const old = watchers;
      [watchers, changed] = [[], false];
      const skipped = await index.scan(watchFolder);
      for (const watcher of old) watcher.close();
      if (skipped && scannedAtMs === undefined)
        send({ problem: `Skipped what cannot be read in ${roots.join(" and ")}: ${skipped} in all.` });
      send({ names: catalogue.artists(ARTISTS_NAMED) });
      [scanning, scannedAtMs] = [undefined, performance.now()];
      if (changed) settled.refresh();
    })();
    return scanning;
  }

  send({ names: catalogue.artists(ARTISTS_NAMED) });
  setInterval(scan, RESCAN_MS);
  await Promise.race([scan(), sleep(catalogue.size() ? 0 : FIRST_LOOK_MS)]);

  return async ({ id, ...search }) => {
    let found = catalogue.find(search);
    const reading = changed || scannedAtMs === undefined;
    if (!found && (reading || performance.now() - scannedAtMs! > LOOK_AGAIN_MS)) {
      await Promise.race([scan(), sleep(LOOK_MS)]);
      found = catalogue.find(search);
    }
    send({ id, result: { found, size: catalogue.size(), indexing: reading && !!scanning } });
  };
});
