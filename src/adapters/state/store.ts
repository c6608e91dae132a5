import { accessSync, constants } from "node:fs";
import { join } from "node:path";
import { type Damaged, damages } from "../../core/damage.ts";
import type { Change, Store } from "../../core/draft.ts";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Log } from "../../core/ports.ts";
import { type Database, isThere, openDatabase, rebuild, salvageFrom } from "./database.ts";
import { filesAside, isDamage } from "./folder.ts";
import { mendSettings } from "./settings-file.ts";

const TEND_MS = 30_000;

interface OpenStore extends Store {
  /** Mends what has been damaged since it was opened. It does so by itself too, and before every change. */
  tend(): void;
  close(): void;
}

/**
 * Only the holder of the folder's lock may open it, which is why all of it can be read once and kept in memory. That copy
 * replaces a file that is damaged later, and serves by itself for as long as the disk has no room for a database.
 */
export function openStore(folder: string, log: Log): OpenStore {
  const path = join(folder, "skillet.db");
  const collections = new Map<string, Map<number, unknown>>();
  const read = (name: string): Map<number, unknown> =>
    collections.get(name) ?? collections.set(name, new Map()).get(name)!;
  let lastId = 0;
  let database: Database | undefined;
  /** The files must be made again from memory before anything more is stored. */
  let unsound = false;

  function remember(changes: readonly Change[]): void {
    for (const { collection, id, after } of changes) {
      if (after === undefined) read(collection).delete(id);
      else read(collection).set(id, after);
      lastId = Math.max(lastId, id);
    }
  }

  const notice = (after: Damaged): Change => ({ collection: damages.name, id: ++lastId, after });

  function condemn(cause: unknown, what: Damaged["what"], outcome: string): void {
    if (!isDamage(cause)) throw cause;
    unsound = true;
    remember([notice({ what })]);
    log.error(`${path} is damaged: ${messageOf(cause)}. ${outcome} What is there is kept as skillet.db.damaged-TIME.`);
  }

  function mend(): void {
    const all = [...collections].flatMap(([collection, records]) =>
      Array.from(records, ([id, after]) => ({ collection, id, after })),
    );
    rebuild(path, all);
    // Only now that its file has been moved does SQLite close it without writing to it.
    database?.close();
    database = undefined;
    database = openDatabase(path).database;
    unsound = false;
  }

  function onSoundFiles(work: (sound: Database) => void): void {
    if (unsound) mend();
    try {
      database!.verify();
      work(database!);
    } catch (cause) {
      condemn(cause, "mended", "All its records were still in memory.");
      mend();
      work(database!);
    }
  }

  function commit(changes: readonly Change[]): void {
    if (!changes.length) return;
    try {
      onSoundFiles((sound) => sound.write(changes));
    } catch (cause) {
      throw new Fault(`Cannot write to ${path}: ${messageOf(cause)}`, { cause });
    }
    remember(changes);
  }

  function tend(): void {
    try {
      // Whoever writes a setting may have set that file aside, and has no store to note it in.
      const known = [...read(damages.name).values()].map((each) => (each as Damaged).file);
      const fresh = filesAside(folder).filter((file) => file.startsWith("settings") && !known.includes(file));
      commit(fresh.map((file) => notice({ what: "settings", file })));
      onSoundFiles((sound) => sound.settle());
    } catch {
      // The disk is full, which the next change reports.
    }
  }

  try {
    // SQLite would call a read-only disk an I/O error.
    accessSync(folder, constants.W_OK);
    unsound = !isThere(path);
    if (!unsound) {
      const opened = openDatabase(path);
      database = opened.database;
      remember(opened.records);
    }
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    if (!isDamage(cause)) throw new Fault(`Cannot open ${path}: ${messageOf(cause)}`, { cause });
    const saved = salvageFrom(path);
    remember(saved);
    condemn(cause, "salvaged", `${saved.length} records were saved.`);
  }
  mendSettings(folder, log);
  tend();
  const tending = setInterval(tend, TEND_MS).unref();

  return {
    read,
    newId: () => ++lastId,
    commit,
    tend,
    close() {
      clearInterval(tending);
      tend();
      database?.close();
    },
  };
}
