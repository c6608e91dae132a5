import { closeSync, mkdirSync, openSync } from "node:fs";
import { join } from "node:path";
import { DatabaseSync } from "node:sqlite";
import { Fault, messageOf } from "../../core/fault.ts";

const SQLITE_BUSY = 5;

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

export function sqliteCode(error: unknown): number {
  return ((error as { errcode?: number }).errcode ?? 0) & 0xff;
}

/**
 * Returns how to let go of the folder, or undefined if another process holds it. This is the kernel's file lock, taken
 * through SQLite, so it ends with its process however that dies.
 */
export function tryLock(folder: string): (() => void) | undefined {
  let lock: DatabaseSync | undefined;
  try {
    lock = openPrivateDatabase(join(folder, "lock"));
    lock.exec("PRAGMA journal_mode = OFF; BEGIN EXCLUSIVE");
    return () => lock?.close();
  } catch (cause) {
    lock?.close();
    if (sqliteCode(cause) === SQLITE_BUSY) return undefined;
    throw new Fault(`Cannot lock ${join(folder, "lock")}: ${messageOf(cause)}`, { cause });
  }
}

/** Where a damaged file is kept. */
export function asideName(path: string): string {
  return `${path}.damaged-${new Date().toISOString().replaceAll(":", "")}`;
}
