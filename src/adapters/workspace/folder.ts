import { randomUUID } from "node:crypto";
import { constants } from "node:fs";
import { type FileHandle, lstat, mkdir, open, readdir, rename, rm, stat, writeFile } from "node:fs/promises";
import { join, posix } from "node:path";
import {
  MAX_ENTRIES,
  MAX_FILE_BYTES,
  newestOf,
  troubleWith,
  versionOf,
  type Workspace,
  type WorkspaceEntry,
  WorkspaceFailure,
  type WorkspaceTrouble,
} from "../../core/workspace.ts";

const { O_RDONLY, O_DIRECTORY, O_NOFOLLOW, O_NONBLOCK } = constants;
const TROUBLES: Record<string, WorkspaceTrouble> = {
  ENOENT: "missing",
  ELOOP: "outside",
  ENOTDIR: "outside",
  EEXIST: "taken",
  ENOSPC: "full",
  EDQUOT: "full",
  EFBIG: "full",
  EACCES: "denied",
  EPERM: "denied",
  EROFS: "denied",
  ERR_ENCODING_INVALID_ENCODED_DATA: "notText",
};

const codeOf = (error: unknown): string => (error as NodeJS.ErrnoException).code ?? "";
const unless =
  (code: string) =>
  (error: unknown): undefined => {
    if (codeOf(error) !== code) throw error;
  };

/** Node has no `openat`. On Linux this path leads to the very folder that is open, whatever is swapped in for its name. */
const pinned = (handle: FileHandle, path: string): string =>
  process.platform === "linux" ? `/proc/self/fd/${handle.fd}` : path;

async function nextName(folder: string, name: string): Promise<string> {
  const names = await readdir(folder);
  const taken = await lstat(join(folder, name)).catch(unless("ENOENT"));
  if (!taken) return name;
  const { first, version } = versionOf(newestOf(name, names));
  const { name: stem, ext } = posix.parse(first);
  return `${stem}_v${version + 1}${ext}`;
}

/** The text is whole on the disk before it gets a name, and the name is claimed before it is used. */
async function createIn(folder: string, wanted: string, text: string): Promise<string> {
  const partial = join(folder, `.${randomUUID()}.partial`);
  try {
    await writeFile(partial, text, { flag: "wx", mode: 0o644, flush: true });
    for (;;) {
      const name = await nextName(folder, wanted);
      if (troubleWith(name, false)) throw new WorkspaceFailure("badName", name);
      const claim = await open(join(folder, name), "wx").catch(unless("EEXIST"));
      if (!claim) {
        wanted = name;
        continue;
      }
      await claim.close();
      await rename(partial, join(folder, name));
      await using directory = await open(folder);
      await directory.sync();
      return name;
    }
  } finally {
    await rm(partial, { force: true });
  }
}

/** The files under `root`. The state folder holds secrets, so it is closed even if it lies in there. */
export function workspaceFolder(root: () => string, stateFolder: string): Omit<Workspace, "attended"> {
  /** Goes down one folder at a time, and through no link. */
  async function inside<Result>(names: string[], making: boolean, work: (folder: string) => Promise<Result>) {
    const state = await stat(stateFolder).catch(unless("ENOENT"));
    async function descend(path: string, rest: string[], flags: number): Promise<Result> {
      await using handle = await open(path, O_RDONLY | O_DIRECTORY | flags);
      const { dev, ino } = await handle.stat();
      if (dev === state?.dev && ino === state.ino) throw new WorkspaceFailure("denied", names.join("/"));
      if (!rest.length) return await work(pinned(handle, path));
      const below = join(pinned(handle, path), rest[0]!);
      if (making) await mkdir(below).catch(unless("EEXIST"));
      return await descend(below, rest.slice(1), O_NOFOLLOW);
    }
    if (making) await mkdir(root(), { recursive: true });
    return descend(root(), names, 0);
  }

  /** Works in the folder that holds `path`, once the path has been checked. */
  async function at<Result>(
    path: string,
    { folder = false, making = false },
    work: (parent: string, name: string) => Promise<Result>,
  ): Promise<Result> {
    const trouble = troubleWith(path, folder);
    if (trouble) throw new WorkspaceFailure(trouble, path);
    const names = path.split("/");
    return inside(names.slice(0, -1), making, (parent) => work(parent, names.at(-1)!)).catch((cause: unknown) => {
      throw failure(cause, path);
    });
  }

  async function entriesOf(names: string[], most: number): Promise<WorkspaceEntry[]> {
    return inside(names, false, async (parent) => {
      const named = (await readdir(parent, { withFileTypes: true }))
        .filter((found) => found.isFile() || found.isDirectory())
        .map((found) => ({ name: found.name, path: [...names, found.name].join("/"), folder: found.isDirectory() }))
        .filter(({ path, folder }) => !troubleWith(path, folder));
      // All at once, as one after another takes three times as long (bench/ways-in.ts).
      const entries = named.slice(0, most).map(async ({ name, path, folder }) => {
        const stats = await lstat(join(parent, name)).catch(unless("ENOENT"));
        const plain = stats && (folder || (stats.isFile() && stats.nlink === 1));
        return plain ? [{ path, folder, bytes: folder ? 0 : stats.size, modifiedMs: stats.mtimeMs }] : [];
      });
      return (await Promise.all(entries)).flat();
    });
  }

  const beside = (path: string, name: string): string => posix.join(posix.dirname(path), name);

  return {
    async list() {
      const entries = await entriesOf([], MAX_ENTRIES).catch((cause: unknown): WorkspaceEntry[] => {
        if (codeOf(cause) === "ENOENT") return [];
        throw failure(cause, "");
      });
      // The list grows as it is gone through. A folder that cannot be opened shows as empty.
      for (const { path, folder } of entries)
        if (folder) entries.push(...(await entriesOf(path.split("/"), MAX_ENTRIES - entries.length).catch(() => [])));
      return entries.sort((a, b) => b.modifiedMs - a.modifiedMs);
    },

    read: (path) =>
      at(path, {}, async (parent, name) => {
        // Opening a named pipe would otherwise wait for a writer.
        await using file = await open(join(parent, name), O_RDONLY | O_NOFOLLOW | O_NONBLOCK);
        const stats = await file.stat();
        if (!stats.isFile()) throw new WorkspaceFailure("notText", path);
        if (stats.nlink > 1) throw new WorkspaceFailure("outside", path);
        if (stats.size > MAX_FILE_BYTES) throw new WorkspaceFailure("tooBig", path);
        const text = new TextDecoder("utf-8", { fatal: true, ignoreBOM: true }).decode(await file.readFile());
        if (text.includes("\0")) throw new WorkspaceFailure("notText", path);
        return text;
      }),

    nextPath: (path) =>
      at(path, {}, async (parent, name) => beside(path, await nextName(parent, name))).catch(
        (error: WorkspaceFailure) => {
          if (error.reason !== "missing") throw error;
          return path;
        },
      ),

    async create(path, text) {
      if (Buffer.byteLength(text) > MAX_FILE_BYTES) throw new WorkspaceFailure("tooBig", path);
      return at(path, { making: true }, async (parent, name) => beside(path, await createIn(parent, name, text)));
    },

    createFolder: (path) => at(path, { folder: true, making: true }, (parent, name) => mkdir(join(parent, name))),
  };
}

function failure(cause: unknown, path: string): WorkspaceFailure {
  const reason = cause instanceof WorkspaceFailure ? cause.reason : (TROUBLES[codeOf(cause)] ?? "broke");
  return new WorkspaceFailure(reason, path, { cause });
}
