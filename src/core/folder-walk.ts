import { readdir, realpath, stat } from "node:fs/promises";
import { join } from "node:path";

/** What is hidden, and the bins, thumbnails and spare copies that Windows, macOS, a NAS and syncing leave behind. */
const LITTER =
  /^\.(?!\.\.)|^(\$RECYCLE\.BIN|System Volume Information|__MACOSX|@eaDir|[@#]recycle|#snapshot|@Recently-Snapshot|lost\+found|node_modules)$|\.sync-conflict-/i;

interface Options {
  /** Which links are followed. */
  links: "none" | "files" | "all";
  onFolder?(path: string): void;
  onUnreadable?(): void;
}

/** The paths within a household's folder of the files with a `wanted` name. It throws if the folder cannot be read. */
export async function* filesUnder(root: string, wanted: RegExp, options: Options): AsyncGenerator<string> {
  const { links, onFolder, onUnreadable } = options;
  const folders = [""];
  const visited = new Set<string>();

  async function entriesOf(path: string) {
    // Links may go round in a circle.
    const real = links === "all" ? await realpath(path) : path;
    if (visited.has(real)) return [];
    visited.add(real);
    onFolder?.(path);
    return readdir(path, { withFileTypes: true });
  }

  for (const folder of folders) {
    const reading = entriesOf(join(root, folder));
    for (const entry of (await (folder ? reading.catch(onUnreadable ?? (() => {})) : reading)) ?? []) {
      if (LITTER.test(entry.name)) continue;
      const file = join(folder, entry.name);
      const followed = entry.isSymbolicLink() && links !== "none";
      const found = followed ? await stat(join(root, file)).catch(() => onUnreadable?.()) : entry;
      if (found?.isDirectory() && (!followed || links === "all")) folders.push(file);
      else if (found?.isFile() && wanted.test(entry.name)) yield file;
    }
  }
}
