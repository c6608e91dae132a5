import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, statfs, writeFile } from "node:fs/promises";
import { extname, join } from "node:path";
import { pipeline } from "node:stream/promises";
import { oneLine } from "../../core/recipes.ts";

/** Left free, so that timers and lists can always be stored. */
const RESERVE_BYTES = 200_000_000;
const PART = ".upload-";
const ABANDONED_MS = 3_600_000;
/** Of up to four bytes each, within a file system's 255. */
const MAX_STEM_CHARACTERS = 60;

interface Upload {
  folder: string;
  name: string;
  bytes: number;
  body: AsyncIterable<Uint8Array>;
  /** Undefined if the file is not sound. */
  titleOf(path: string, name: string): Promise<string | undefined>;
}

/** Those that a power cut left. */
async function sweep(folder: string): Promise<void> {
  for (const path of (await readdir(folder)).filter((name) => name.startsWith(PART)).map((name) => join(folder, name)))
    if (Date.now() - (await stat(path)).mtimeMs > ABANDONED_MS) await rm(path, { force: true });
}

/** A USB stick has no hard links, so the name is claimed with an empty file. */
async function claim(folder: string, stem: string, extension: string): Promise<string> {
  for (let copy = 1; ; copy++) {
    const file = `${stem}${copy > 1 ? ` (${copy})` : ""}${extension}`;
    try {
      await writeFile(join(folder, file), "", { flag: "wx" });
      return file;
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}

/** The library passes over hidden files, so it sees the upload only once it is whole and known to be sound. */
export async function storeMusic({
  folder,
  name,
  bytes,
  body,
  titleOf,
}: Upload): Promise<{ file: string; title: string } | "full" | "notSound"> {
  const extension = extname(name).toLowerCase();
  const plain = oneLine(name.slice(0, -extension.length).replace(/^.*[\\/]|[:*?"<>|]/gs, " ")).replace(/^[. ]+/, "");
  const stem = [...plain].slice(0, MAX_STEM_CHARACTERS).join("").trim() || "Untitled";
  const part = join(folder, `${PART}${randomUUID()}${extension}`);
  try {
    await mkdir(folder, { recursive: true });
    await sweep(folder);
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize - bytes < RESERVE_BYTES) return "full";
    await pipeline(body, createWriteStream(part, { flags: "wx", flush: true }));
    const title = await titleOf(part, stem);
    if (title === undefined) return "notSound";
    const file = await claim(folder, stem, extension);
    await rename(part, join(folder, file));
    return { file, title };
  } catch (error) {
    if (["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) return "full";
    throw error;
  } finally {
    await rm(part, { force: true });
  }
}
