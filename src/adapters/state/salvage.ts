import type { Change } from "../../core/draft.ts";
import { PAGE_BYTES, type Wal } from "./wal.ts";

// The layout is that of https://sqlite.org/fileformat2.html
const MAGIC = "SQLite format 3\0";
const TABLE_LEAF = 0x0d;
const MOST_LOCAL_BYTES = PAGE_BYTES - 35;
const LEAST_LOCAL_BYTES = Math.floor(((PAGE_BYTES - 12) * 32) / 255) - 23;

const utf8 = new TextDecoder("utf-8", { fatal: true });

/** Reads one variable-length integer after another. */
function cursorOn(bytes: Buffer, at: number) {
  return {
    rest: (): Buffer => bytes.subarray(at),
    next(): number {
      let value = 0;
      do value = value * 128 + (bytes.readUInt8(at) & 0x7f);
      while (bytes.readUInt8(at++) > 0x7f);
      return value;
    },
  };
}

/** These may still hold records that were deleted. */
function freePages(pages: Map<number, Buffer>): Set<number> {
  const free = new Set<number>();
  const head = pages.get(1);
  try {
    let next = head?.toString("latin1", 0, MAGIC.length) === MAGIC ? head.readUInt32BE(32) : 0;
    for (let trunk = pages.get(next); trunk && !free.has(next); trunk = pages.get(next)) {
      // A trunk begins with a page's number, which never looks like the mark of a leaf.
      if (trunk[0] === TABLE_LEAF) break;
      free.add(next);
      for (let n = 0; n < trunk.readUInt32BE(4); n++) free.add(trunk.readUInt32BE(8 + 4 * n));
      next = trunk.readUInt32BE(0);
    }
  } catch {
    // The rest of the list is damaged.
  }
  return free;
}

/** Throws if the cell is damaged. Each page that the record runs over into is taken out of `pages`. */
function recordAt(page: Buffer, offset: number, pages: Map<number, Buffer>): Change {
  const cell = cursorOn(page, offset);
  const [size, id] = [cell.next(), cell.next()];
  const fitting = LEAST_LOCAL_BYTES + ((size - LEAST_LOCAL_BYTES) % (PAGE_BYTES - 4));
  const local = size <= MOST_LOCAL_BYTES ? size : fitting <= MOST_LOCAL_BYTES ? fitting : LEAST_LOCAL_BYTES;
  const parts = [cell.rest().subarray(0, local)];
  for (let have = local, link = cell.rest().subarray(local); have < size; have += PAGE_BYTES - 4) {
    const number = link.readUInt32BE(0);
    link = pages.get(number)!;
    if (link[0] === TABLE_LEAF) throw new RangeError("that is another's page");
    pages.delete(number);
    parts.push(link.subarray(4));
  }
  const row = cursorOn(Buffer.concat(parts, size), 0);
  const [, idType, nameType, valueType] = [row.next(), row.next(), row.next(), row.next()];
  const [nameBytes, valueBytes] = [(nameType - 13) / 2, (valueType - 13) / 2];
  if (idType || nameBytes < 1 || nameBytes + valueBytes !== row.rest().length || !Number.isSafeInteger(id + 2 ** 40))
    throw new RangeError("that is no record");
  const collection = utf8.decode(row.rest().subarray(0, nameBytes));
  return { id, collection, after: JSON.parse(utf8.decode(row.rest().subarray(nameBytes))) };
}

/**
 * Every record that is whole, from each page by itself. SQLite gives none at all if the header or the root of the table
 * is damaged, and Node has not its extension for recovery.
 */
export function salvage(file: Buffer, wal: Wal): Change[] {
  const pages = new Map<number, Buffer>();
  for (let at = 0; at < file.length; at += PAGE_BYTES) pages.set(pages.size + 1, file.subarray(at, at + PAGE_BYTES));
  for (const [number, page] of wal.pages) pages.set(number, page);
  for (const number of freePages(pages)) pages.delete(number);

  const records = new Map<number, Change>();
  for (const page of [...pages.values()].filter((each) => each[0] === TABLE_LEAF && each.length > 8)) {
    for (let n = 0; n < Math.min(page.readUInt16BE(3), PAGE_BYTES / 8); n++) {
      try {
        const record = recordAt(page, page.readUInt16BE(8 + 2 * n), pages);
        records.set(record.id, record);
      } catch {
        // That is the damage.
      }
    }
  }
  return [...records.values()].sort((a, b) => a.id - b.id);
}
