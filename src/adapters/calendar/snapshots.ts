import { mkdir, readFile, rename, rm, writeFile } from "node:fs/promises";
import { dirname } from "node:path";
import type { Days, Reading } from "../../core/calendars.ts";
import { messageOf } from "../../core/fault.ts";
import type { Log } from "../../core/ports.ts";

/** What a source held when it was last read. */
export interface Snapshot extends Reading {
  days: Days;
  atMs: number;
  etag?: string;
  /** Of the bytes that it was read from. */
  digest?: string;
}

export interface Snapshots {
  /** By source. Changes to it last once they are saved. */
  all(): Promise<Map<string, Snapshot>>;
  /** Drops those of any other source. */
  save(keys: string[]): Promise<void>;
  settled(): Promise<void>;
}

/** Kept in a file of their own, since a write to the store waits for the disk, and these can be fetched again. */
export function openSnapshots(path: string, log: Log): Snapshots {
  let loaded: Promise<Map<string, Snapshot>> | undefined;
  let saving = Promise.resolve();

  function all(): Promise<Map<string, Snapshot>> {
    loaded ??= readFile(path, "utf8")
      .then((text) => new Map<string, Snapshot>(JSON.parse(text)))
      .catch(() => new Map());
    return loaded;
  }

  async function write(keys: string[]): Promise<void> {
    const kept = await all();
    for (const key of kept.keys()) if (!keys.includes(key)) kept.delete(key);
    if (!kept.size) return rm(path, { force: true });
    await mkdir(dirname(path), { recursive: true });
    await writeFile(`${path}.new`, JSON.stringify([...kept]), { mode: 0o600 });
    await rename(`${path}.new`, path);
  }

  return {
    all,
    save(keys) {
      saving = saving.then(() => write(keys)).catch((error) => log.warn(`Calendars not kept: ${messageOf(error)}`));
      return saving;
    },
    settled: () => saving,
  };
}
