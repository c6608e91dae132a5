import { accessSync, constants, existsSync, renameSync } from "node:fs";
import { join } from "node:path";
import type { DatabaseSync } from "node:sqlite";
import type { Change, Store } from "../../core/draft.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Log } from "../../core/ports.ts";
import { asideName, isDamage, openPrivateDatabase } from "./folder.ts";

/** Each brings the database from the version of its index to the next. Released ones never change. */
const MIGRATIONS = [
  `CREATE TABLE records (
     id INTEGER PRIMARY KEY, collection TEXT NOT NULL, value TEXT NOT NULL CHECK (json_valid(value))
   ) STRICT`,
];

interface OpenStore extends Store {
  close(): void;
}

/** Only the holder of the folder's lock may open it, which is why all of it can be read once and kept in memory. */
export function openStore(folder: string, log: Log): OpenStore {
  const path = join(folder, "skillet.db");
  try {
    // SQLite would call a read-only disk an I/O error.
    accessSync(folder, constants.W_OK);
    return load(path);
  } catch (cause) {
    if (!(cause instanceof SyntaxError) && !isDamage(cause)) {
      throw cause instanceof Fault ? cause : new Fault(`Cannot open ${path}: ${messageOf(cause)}`, { cause });
    }
    const rows = salvage(path);
    const aside = asideName(path);
    for (const ending of ["-wal", ""]) if (existsSync(path + ending)) renameSync(path + ending, aside + ending);
    const store = load(path);
    store.commit(rows);
    log.error(
      `${path} is damaged (${messageOf(cause)}). It is kept as ${aside}, and ${rows.length} records were saved.`,
    );
    return store;
  }
}

function* recordsIn(database: DatabaseSync, order: "ASC" | "DESC"): Iterable<Change> {
  for (const { id, collection, value } of database.prepare(`SELECT * FROM records ORDER BY id ${order}`).iterate()) {
    yield { id: Number(id), collection: String(collection), after: JSON.parse(String(value)) };
  }
}

/** Reads up to the damage from both ends, since running timers are among the newest records. */
function salvage(path: string): Change[] {
  const rows = new Map<number, Change>();
  using database = openPrivateDatabase(path);
  for (const order of ["ASC", "DESC"] as const) {
    try {
      for (const row of recordsIn(database, order)) rows.set(row.id, row);
    } catch {
      // That is the damage.
    }
  }
  return [...rows.values()];
}

function load(path: string): OpenStore {
  const database = openPrivateDatabase(path);
  try {
    database.exec("PRAGMA locking_mode = EXCLUSIVE; PRAGMA journal_mode = WAL; PRAGMA synchronous = FULL");
    migrate(database, path);
    return storeOn(database, path, [...recordsIn(database, "ASC")]);
  } catch (error) {
    database.close();
    throw error;
  }
}

function migrate(database: DatabaseSync, path: string): void {
  const version = Number(database.prepare("PRAGMA user_version").get()!.user_version);
  if (version > MIGRATIONS.length) throw new Fault(`${path} was written by a newer Skillet. Upgrade to open it.`);
  for (const [from, sql] of MIGRATIONS.entries()) {
    if (from >= version) database.exec(`BEGIN; ${sql}; PRAGMA user_version = ${from + 1}; COMMIT`);
  }
}

function storeOn(database: DatabaseSync, path: string, rows: Change[]): OpenStore {
  const put = database.prepare("INSERT OR REPLACE INTO records VALUES (?, ?, ?)");
  const remove = database.prepare("DELETE FROM records WHERE id = ?");
  const collections = new Map<string, Map<number, unknown>>();
  const read = (name: string): Map<number, unknown> =>
    collections.get(name) ?? collections.set(name, new Map()).get(name)!;
  let lastId = 0;

  function remember(changes: readonly Change[]): void {
    for (const { collection, id, after } of changes) {
      if (after === undefined) read(collection).delete(id);
      else read(collection).set(id, after);
      lastId = Math.max(lastId, id);
    }
  }

  remember(rows);
  return {
    read,
    newId: () => ++lastId,
    commit(changes) {
      if (!changes.length) return;
      try {
        database.exec("BEGIN");
        for (const { collection, id, after } of changes) {
          if (after === undefined) remove.run(id);
          else put.run(id, collection, JSON.stringify(after));
        }
        database.exec("COMMIT");
      } catch (cause) {
        if (database.isTransaction) database.exec("ROLLBACK");
        throw new Fault(`Cannot write to ${path}: ${messageOf(cause)}`, { cause });
      }
      remember(changes);
    },
    close: () => database.close(),
  };
}
