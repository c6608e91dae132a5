import { randomUUID } from "node:crypto";
import type { Change, Store } from "../../../core/draft.ts";
import { lookUp } from "../../../language/words.ts";
import { type Item, isBuiltIn, listItems, MAX_ITEMS, namedLists } from "../shelf.ts";
import { type Content, type Entry, isSame } from "./entry.ts";

const COLLECTION = "shared lists";
/** Enough to tell a speaker that was away of every list being cleared. */
const GONE_KEPT = MAX_ITEMS;

interface Row {
  id: number;
  entry: Entry;
  /** The id of the list or item that stands for it here. It is kept when that goes, as an undo brings it back. */
  local?: number;
}

/**
 * The lists as they were last agreed, stored beside the lists themselves. Whatever differs has been changed here, by
 * whatever means and however long ago, so no action needs to know of sharing.
 */
export interface Ledger {
  get(key: string): Entry | undefined;
  /** Oldest first. */
  all(): Entry[];
  /** Whether anything differs from what was stored. */
  hasNews(): boolean;
  /** Takes an entry as it is. */
  accept(entry: Entry): void;
  /** Makes a change of this speaker's own. */
  change(entry: Entry, content: Content): void;
  /** Stores it, with the lists to match, and gives the entries that this speaker changed. */
  commit(): Entry[];
}

export function entriesIn(store: Store): Entry[] {
  return Array.from(store.read(COLLECTION).values(), (row) => (row as Row).entry);
}

export function openLedger(store: Store, speaker: string): Ledger {
  const stored = store.read(COLLECTION) as ReadonlyMap<number, Row>;
  const lists = store.read(namedLists.name) as ReadonlyMap<number, { name: string }>;
  const items = store.read(listItems.name) as ReadonlyMap<number, Item>;
  const rows = new Map<string, Row>();
  const byLocal = new Map<number | undefined, Row>();
  for (const row of stored.values()) {
    rows.set(row.entry.key, row);
    byLocal.set(row.local, row);
  }
  const changed = new Set<string>();
  let news = false;
  const get = (key: string): Entry | undefined => rows.get(key)?.entry;

  function accept(entry: Entry, local = rows.get(entry.key)?.local): void {
    news = true;
    rows.set(entry.key, { id: rows.get(entry.key)?.id ?? 0, entry, local });
  }

  function change(entry: Entry | undefined, content: Content, local?: number): string {
    const key = entry?.key ?? `${speaker}.${randomUUID().slice(-17)}`;
    const count = lookUp(entry?.changes ?? {}, speaker) ?? 0;
    accept({ key, changes: { ...entry?.changes, [speaker]: count + 1 }, ...content }, local);
    changed.add(key);
    return key;
  }

  function notice(local: number, content: Content): string {
    const entry = byLocal.get(local)?.entry;
    return entry && isSame(entry, content) ? entry.key : change(entry, content, local);
  }

  const listKeys = new Map(Array.from(lists, ([id, { name }]) => [name, notice(id, { name })]));
  function listKeyOf(name: string, itemId: number): string {
    if (isBuiltIn(name)) return name;
    // Undoing a list's making or renaming leaves behind what another speaker has put on it since.
    const known = listKeys.get(name) ?? byLocal.get(itemId)?.entry.item?.list;
    return known ?? listKeys.set(name, change(undefined, { name })).get(name)!;
  }
  for (const [id, { list, text, addedMs, tickedMs }] of items)
    notice(id, { item: { list: listKeyOf(list, id), text, addedMs, tickedMs } });
  for (const { entry, local = 0 } of stored.values())
    if (!entry.gone && !items.has(local) && !lists.has(local)) change(entry, { name: entry.name, gone: true });

  /** What must change in the lists for them to hold this row. */
  function recordOf({ entry: { name, item, gone }, local = 0 }: Row): Omit<Change, "id"> | undefined {
    const collection = name ? namedLists.name : listItems.name;
    const before = name ? lists.get(local) : items.get(local);
    if (gone) return before && { collection, before };
    if (!item) return lists.get(local)?.name === name ? undefined : { collection, before, after: { name } };
    const after = { ...item, list: get(item.list)?.name ?? item.list };
    return isSame({ item: items.get(local) }, { item: after }) ? undefined : { collection, before, after };
  }

  function commit(): Entry[] {
    if (!news) return [];
    const changes: Change[] = [];
    const write = (id: number, after?: Row): void =>
      void changes.push({ collection: COLLECTION, id, before: stored.get(id), after });
    const gone: number[] = [];
    for (let row of rows.values()) {
      const record = recordOf(row);
      if (record) {
        row = { ...row, local: row.local ?? store.newId() };
        changes.push({ ...record, id: row.local! });
      }
      if (row === stored.get(row.id)) {
        if (row.entry.gone) gone.push(row.id);
        continue;
      }
      // The store gives out no id below one that it holds, so a row above its record keeps that id from being reused.
      if (row.id) write(row.id);
      const id = store.newId();
      write(id, { ...row, id });
    }
    for (const id of gone.slice(0, -GONE_KEPT)) write(id);
    store.commit(changes);
    return Array.from(changed, (key) => get(key)!);
  }

  return {
    get,
    all: () => Array.from(rows.values(), ({ entry }) => entry),
    hasNews: () => news,
    accept,
    change,
    commit,
  };
}
