import { closeSync, fsyncSync, mkdirSync, openSync, readdirSync, renameSync, statSync, truncateSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Fault, messageOf } from "../../core/fault.ts";

const SQLITE_BUSY = 5;
/** ERROR, READONLY, CORRUPT and NOTADB. A damaged header or schema gives the first two. */
const SQLITE_DAMAGE = [1, 8, 11, 26];
const SQLITE_SHORT_READ = 522;
const ASIDE = ".damaged-";

/** Of a kind that SQLite does not notice by itself. */
export class Damage extends Error {}

export function makeStateFolder(folder: string): void {
  try {
    mkdirSync(folder, { recursive: true, mode: 0o700 });
  } catch (cause) {
    throw new Fault(`${folder} cannot be the state folder: ${messageOf(cause)}`, { cause });
  }
}

/** SQLite would make its files readable by everyone, but gives them the mode of one that is already there. */
export function openPrivateDatabase(path: string): DatabaseSync {
  try {
    closeSync(openSync(path, "wx", 0o600));
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "EEXIST") throw cause;
  }
  return new DatabaseSync(path);
}

const extendedCode = (error: unknown): number => (error as { errcode?: number }).errcode ?? 0;
const sqliteCode = (error: unknown): number => extendedCode(error) & 0xff;

export const isDamage = (error: unknown): boolean =>
  error instanceof Damage ||
  error instanceof SyntaxError ||
  SQLITE_DAMAGE.includes(sqliteCode(error)) ||
  extendedCode(error) === SQLITE_SHORT_READ;

/** Makes the names in a folder survive a power cut. */
export function syncFolder(folder: string): void {
  const handle = openSync(folder, "r");
  try {
    fsyncSync(handle);
  } finally {
    closeSync(handle);
  }
}

/**
 * Returns how to let go of the folder, or undefined if another process holds it. This is the kernel's file lock, taken
 * through SQLite, so it ends with its process however that dies.
 */
export function tryLock(folder: string): (() => void) | undefined {
  const path = join(folder, "lock");
  let lock: DatabaseSync | undefined;
  try {
    if (statSync(path, { throwIfNoEntry: false })?.isDirectory()) renameSync(path, asideName(path));
    lock = openPrivateDatabase(path);
    // A journal on disk would need room. Node does not let it be turned off.
    lock.exec("PRAGMA journal_mode = MEMORY; BEGIN EXCLUSIVE");
    return () => lock?.close();
  } catch (cause) {
    lock?.close();
    if (sqliteCode(cause) === SQLITE_BUSY) return undefined;
    if (!isDamage(cause) || !statSync(path).size)
      throw new Fault(`Cannot lock ${path}: ${messageOf(cause)}`, { cause });
    // It holds nothing, so whatever has got into it can go.
    truncateSync(path);
    return tryLock(folder);
  }
}

/** Where a damaged file is kept. */
export function asideName(path: string): string {
  return `${path}${ASIDE}${new Date().toISOString().replaceAll(":", "")}`;
}

export const filesAside = (folder: string): string[] => readdirSync(folder).filter((name) => name.includes(ASIDE));
