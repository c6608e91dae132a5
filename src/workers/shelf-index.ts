import { cosine, packed } from "../core/packed-vector.ts";
import { gistOf, type Passage, type ShelfStart, type Shelved } from "../core/shelf.ts";
import { termsOf } from "../language/topic.ts";
import { openCache } from "./cache-database.ts";

/** Their vectors take about 30 MB of memory. */
const MAX_PASSAGES = 50_000;
/** Of each kind: by words, and by meaning. */
const CANDIDATES = 12;
const UNREAD_AT_ONCE = 16;

const SCHEMA = `
  CREATE TABLE IF NOT EXISTS files (file TEXT PRIMARY KEY, folder TEXT, stamp TEXT);
  CREATE TABLE IF NOT EXISTS passages (
    id INTEGER PRIMARY KEY AUTOINCREMENT, file TEXT REFERENCES files ON DELETE CASCADE, passage TEXT, vector BLOB);
  CREATE INDEX IF NOT EXISTS by_file ON passages (file);
  CREATE INDEX IF NOT EXISTS unread ON passages (id) WHERE vector IS NULL;
  CREATE VIRTUAL TABLE IF NOT EXISTS terms USING fts5 (words, content = '', contentless_delete = 1);
  CREATE TRIGGER IF NOT EXISTS gone AFTER DELETE ON passages BEGIN DELETE FROM terms WHERE rowid = old.id; END`;

export interface ShelfIndex {
  /** What each file was like when it was read. */
  stamps(): Map<string, string>;
  size(): number;
  /** A file that lost characters, as one does that is not UTF-8. */
  garbled(): string | undefined;
  /** False if there is no room for it. */
  put(file: string, stamp: string, passages: Passage[]): boolean;
  remove(file: string): void;
  find(prefixes: string[], every: boolean, question: Float32Array | undefined): Shelved[];
  unread(): { id: number; gist: string }[];
  learn(id: number, vector: Float32Array): void;
}

/** Words are searched on disk, and vectors in memory. */
export function openShelfIndex({ folder, cache: path }: ShelfStart): ShelfIndex {
  const vectors = new Map<number, Int8Array>();
  const cache = openCache(path, (opened) => {
    opened.exec(SCHEMA);
    opened.prepare("DELETE FROM files WHERE folder != ?").run(folder);
    vectors.clear();
    for (const { id, vector } of opened.prepare("SELECT id, vector FROM passages WHERE vector NOT NULL").iterate())
      vectors.set(Number(id), new Int8Array(vector as Uint8Array));
  });
  const sql = cache.createTagStore();
  const size = (): number => Number(sql.get`SELECT count(*) AS n FROM passages`!.n);

  /** Gives the vectors that it had, by the passage. */
  function remove(file: string): Map<unknown, Int8Array | undefined> {
    const old = sql.all`DELETE FROM passages WHERE file = ${file} RETURNING id, passage`;
    const known = new Map(old.map(({ id, passage }) => [passage, vectors.get(Number(id))]));
    for (const { id } of old) vectors.delete(Number(id));
    sql.run`DELETE FROM files WHERE file = ${file}`;
    return known;
  }

  function nearest(question: Float32Array): number[] {
    const best: { id: number; closeness: number }[] = [];
    for (const [id, vector] of vectors) {
      const closeness = cosine(question, vector);
      if (closeness <= (best[CANDIDATES - 1]?.closeness ?? 0)) continue;
      best.push({ id, closeness });
      best.sort((a, b) => b.closeness - a.closeness).splice(CANDIDATES);
    }
    return best.map(({ id }) => id);
  }

  function passageAt(id: number): Passage | undefined {
    const row = sql.get`SELECT passage FROM passages WHERE id = ${id}`;
    return row && JSON.parse(String(row.passage));
  }

  return {
    stamps: () =>
      new Map(sql.all`SELECT file, stamp FROM files`.map(({ file, stamp }) => [String(file), String(stamp)])),
    size,
    garbled: () => sql.get`SELECT file FROM passages WHERE instr(passage, char(65533))`?.file as string | undefined,
    remove,
    put(file, stamp, passages) {
      cache.exec("BEGIN IMMEDIATE");
      try {
        // An editor saves every few seconds, and most of the file is as it was.
        const known = remove(file);
        const fits = size() + passages.length <= MAX_PASSAGES;
        if (fits) sql.run`INSERT INTO files VALUES (${file}, ${folder}, ${stamp})`;
        for (const passage of fits ? passages : []) {
          const json = JSON.stringify(passage);
          const vector = known.get(json) ?? null;
          const { lastInsertRowid: id } = sql.run`INSERT INTO passages VALUES (NULL, ${file}, ${json}, ${vector})`;
          sql.run`INSERT INTO terms (rowid, words) VALUES (${BigInt(id)}, ${termsOf(gistOf(passage)).join(" ")})`;
          if (vector) vectors.set(Number(id), vector);
        }
        cache.exec("COMMIT");
        return fits;
      } finally {
        if (cache.isTransaction) cache.exec("ROLLBACK");
      }
    },
    find(prefixes, every, question) {
      const query = prefixes.map((prefix) => `"${prefix.replaceAll('"', "")}"*`).join(every ? " AND " : " OR ");
      const worded = query
        ? sql.all`SELECT rowid FROM terms WHERE terms MATCH ${query} ORDER BY rank LIMIT ${CANDIDATES}`
        : [];
      const ids = new Set([...worded.map(({ rowid }) => Number(rowid)), ...(question ? nearest(question) : [])]);
      return [...ids].flatMap((id) => {
        const [passage, next, vector] = [passageAt(id), passageAt(id + 1), vectors.get(id)];
        if (!passage) return [];
        const goesOn = next?.file === passage.file && next.headings.join() === passage.headings.join();
        return {
          ...passage,
          sequel: goesOn ? next.text : "",
          closeness: question && vector && cosine(question, vector),
        };
      });
    },
    unread: () =>
      sql.all`SELECT id, passage FROM passages WHERE vector IS NULL ORDER BY id DESC LIMIT ${UNREAD_AT_ONCE}`.map(
        ({ id, passage }) => ({ id: Number(id), gist: gistOf(JSON.parse(String(passage))) }),
      ),
    learn(id, vector) {
      const bytes = packed(vector);
      if (sql.run`UPDATE passages SET vector = ${bytes} WHERE id = ${id}`.changes) vectors.set(id, bytes);
    },
  };
}
