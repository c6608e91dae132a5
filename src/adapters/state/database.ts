import { existsSync, readFileSync, renameSync, rmSync, statSync } from "node:fs";
import { dirname } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import type { Change } from "../../core/draft.ts";
import { Fault } from "../../core/fault.ts";
import { asideName, Damage, openPrivateDatabase, syncFolder } from "./folder.ts";
import { salvage } from "./salvage.ts";
import { PAGE_BYTES, readWal } from "./wal.ts";

const VERSION = 1;
/** A higher one is a damaged header, and no release's. */
const HIGHEST_VERSION = 255;
const SCHEMA = `CREATE TABLE records (
     id INTEGER PRIMARY KEY, collection TEXT NOT NULL, value TEXT NOT NULL CHECK (json_valid(value))
   ) STRICT`;
// With `secure_delete`, what was deleted is gone from the file, and no salvage can bring it back.
const PRAGMAS = "PRAGMA locking_mode = EXCLUSIVE; PRAGMA synchronous = FULL; PRAGMA secure_delete = ON";

export interface Database {
  /** All or none. */
  write(changes: readonly Change[]): void;
  /** Throws `Damage` if anything else has written, moved or removed its files. SQLite would not notice. */
  verify(): void;
  /** Moves the log into the database, which is then whole by itself. */
  settle(): void;
  close(): void;
}

const walOf = (path: string): string => `${path}-wal`;
const statOf = (path: string) => statSync(path, { bigint: true, throwIfNoEntry: false });
const bytesOf = (path: string): Buffer => (statOf(path)?.isFile() ? readFileSync(path) : Buffer.alloc(0));

export const isThere = (path: string): boolean => [path, walOf(path), `${path}.new`].some(existsSync);

export const salvageFrom = (path: string): Change[] => salvage(bytesOf(path), readWal(bytesOf(walOf(path))));

function write(sqlite: DatabaseSync, changes: readonly Change[]): void {
  const put = sqlite.prepare("INSERT OR REPLACE INTO records VALUES (?, ?, ?)");
  const remove = sqlite.prepare("DELETE FROM records WHERE id = ?");
  try {
    sqlite.exec("BEGIN");
    for (const { collection, id, after } of changes) {
      if (after === undefined) remove.run(id);
      else put.run(id, collection, JSON.stringify(after));
    }
    sqlite.exec("COMMIT");
  } finally {
    if (sqlite.isTransaction) sqlite.exec("ROLLBACK");
  }
}

function recordsIn(sqlite: DatabaseSync, path: string): Change[] {
  const version = Number(sqlite.prepare("PRAGMA user_version").get()!.user_version);
  if (version < 1 || version > HIGHEST_VERSION) throw new Damage("its header is wrong");
  if (version > VERSION) throw new Fault(`${path} was written by a newer Skillet. Upgrade to open it.`);
  // Reading alone would pass over a page that has lost count of its records.
  sqlite.exec("PRAGMA ignore_check_constraints = ON");
  if (sqlite.prepare("PRAGMA quick_check(1)").get()!.quick_check !== "ok") throw new Damage("it fails SQLite's check");
  sqlite.exec("PRAGMA ignore_check_constraints = OFF");
  const query = sqlite.prepare("SELECT id, collection, value FROM records ORDER BY id", { returnArrays: true });
  const rows = query.all() as unknown as [number, string, string][];
  return rows.map(([id, collection, value]) => ({ id, collection, after: JSON.parse(value) }));
}

/** Puts a database that `rebuild` has made in the place of the old one. It can be cut off anywhere and done again. */
function takeOver(path: string): void {
  const aside = asideName(path);
  if (existsSync(walOf(path))) renameSync(walOf(path), walOf(aside));
  if (existsSync(path)) renameSync(path, aside);
  renameSync(`${path}.new`, path);
  syncFolder(dirname(path));
}

/** Makes a database of these records, and only once that is on disk moves aside whatever is in its place. */
export function rebuild(path: string, records: readonly Change[]): void {
  const part = `${path}.part`;
  rmSync(part, { force: true, recursive: true });
  try {
    using sqlite = openPrivateDatabase(part);
    sqlite.exec(`PRAGMA page_size = ${PAGE_BYTES}; ${PRAGMAS}; PRAGMA journal_mode = MEMORY`);
    sqlite.exec(`BEGIN; ${SCHEMA}; PRAGMA user_version = ${VERSION}; COMMIT`);
    write(sqlite, records);
    // From a journal in memory this takes no room, as it would from one on disk.
    sqlite.exec("PRAGMA journal_mode = WAL");
  } catch (error) {
    rmSync(part, { force: true });
    throw error;
  }
  renameSync(part, `${path}.new`);
  takeOver(path);
}

/** Only the holder of the folder's lock may. */
export function openDatabase(path: string): { database: Database; records: Change[] } {
  if (existsSync(`${path}.new`)) takeOver(path);
  // SQLite would take an empty or missing file for a new database, and throw its log away.
  if (!statOf(path)?.isFile() || !statOf(path)?.size) throw new Damage("it is empty, missing or not a file");
  if (statOf(walOf(path))?.isFile() === false || readWal(bytesOf(walOf(path))).damaged)
    throw new Damage("its log cannot be read to the end");

  const stamp = (): string =>
    [path, walOf(path)]
      .map(statOf)
      .map((found) => `${found?.ino} ${found?.size} ${found?.mtimeNs}`)
      .join();
  const sqlite = openPrivateDatabase(path);
  let stamped = "";
  function stamping<Result>(work: () => Result): Result {
    try {
      return work();
    } finally {
      stamped = stamp();
    }
  }
  const database: Database = {
    write: (changes) => stamping(() => write(sqlite, changes)),
    verify() {
      if (stamp() !== stamped) throw new Damage("something else has changed or removed it");
    },
    settle: () => stamping(() => sqlite.exec("PRAGMA wal_checkpoint(TRUNCATE)")),
    close: () => sqlite.close(),
  };
  try {
    sqlite.exec(`${PRAGMAS}; PRAGMA journal_size_limit = 0`);
    return { database, records: stamping(() => recordsIn(sqlite, path)) };
  } catch (error) {
    sqlite.close();
    throw error;
  }
}
