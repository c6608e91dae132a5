import { randomUUID } from "node:crypto";
import { createWriteStream } from "node:fs";
import { mkdir, readdir, rename, rm, stat, statfs } from "node:fs/promises";
import { extname, join, win32 } from "node:path";
import { pipeline } from "node:stream/promises";
import { claimName, stemOf } from "../new-file.ts";

/** Left free, so that timers and lists can always be stored. */
const RESERVE_BYTES = 200_000_000;
const PART = ".upload-";
const ABANDONED_MS = 3_600_000;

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

/** The library passes over hidden files, so it sees the upload only once it is whole and known to be sound. */
export async function storeMusic({
  folder,
  name,
  bytes,
  body,
  titleOf,
}: Upload): Promise<{ file: string; title: string } | "full" | "notSound"> {
  const extension = extname(name).toLowerCase();
  const stem = stemOf(win32.basename(name).slice(0, -extension.length)) || "Untitled";
  const part = join(folder, `${PART}${randomUUID()}${extension}`);
  try {
    await mkdir(folder, { recursive: true });
    await sweep(folder);
    const { bavail, bsize } = await statfs(folder);
    if (bavail * bsize - bytes < RESERVE_BYTES) return "full";
    await pipeline(body, createWriteStream(part, { flags: "wx", flush: true }));
    const title = await titleOf(part, stem);
    if (title === undefined) return "notSound";
    const file = await claimName(folder, (copy) => `${stem}${copy > 1 ? ` (${copy})` : ""}${extension}`);
    await rename(part, join(folder, file));
    return { file, title };
  } catch (error) {
    if (["ENOSPC", "EDQUOT"].includes((error as NodeJS.ErrnoException).code ?? "")) return "full";
    throw error;
  } finally {
    await rm(part, { force: true });
  }
}
