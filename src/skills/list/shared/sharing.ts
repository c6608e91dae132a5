import { crc32 } from "node:zlib";
import type { Context } from "../../../core/action.ts";
import type { Store } from "../../../core/draft.ts";
import { Fault } from "../../../core/fault.ts";
import type { SharedLists } from "../../../core/neighbours.ts";
import { onceEach } from "../../../core/once-each.ts";
import { goodsIn, isBuiltIn, listItems, MAX_ITEMS, MAX_LISTS, namedLists } from "../shelf.ts";
import { type Entry, entrySchema, joined, lifeOf, textOf } from "./entry.ts";
import { entriesIn, type Ledger, openLedger } from "./ledger.ts";
import { excessOf, mend } from "./mend.ts";

/** Lists are compared in this many parts, and only those that differ are sent. */
const PARTS = 64;
const partOf = ({ key }: Entry): number => crc32(key) % PARTS;

const checksumOf = onceEach((entry: Entry) => crc32(entry.key + Object.entries(entry.changes).sort() + textOf(entry)));

/** Removals go first and lists before their items, so that a merge makes sense wherever it is cut short. */
const turnOf = (entry: Entry): number => (entry.name ? 0.5 : lifeOf(entry));
const inOrder = (entries: Entry[]): Entry[] => entries.sort((a, b) => turnOf(a) - turnOf(b));

/** Two speakers that are both full can still be merged. */
function isOverfull(ledger: Ledger): boolean {
  const live = ledger.all().filter(({ gone }) => !gone);
  return live.length > 2 * (MAX_ITEMS + MAX_LISTS) || live.filter(({ name }) => name).length > 2 * MAX_LISTS;
}

export function shareLists(store: Store, speaker: string, contextNow: () => Context): SharedLists {
  /** What is gone is left out, as each speaker forgets that in its own time. */
  function summary(): string[] {
    const sums = new Uint32Array(PARTS);
    for (const entry of entriesIn(store)) if (!entry.gone) sums[partOf(entry)]! += checksumOf(entry);
    return Array.from(sums, (sum) => sum.toString(36));
  }

  return {
    collections: [listItems.name, namedLists.name],
    summary,
    merge(given) {
      const entries = given.map((entry) => entrySchema.parse(entry));
      const context = contextNow();
      const goods = goodsIn(context);
      const ledger = openLedger(store, speaker);
      for (const theirs of entries) {
        const mine = ledger.get(theirs.key);
        const list = theirs.item?.list;
        // The next comparison brings such an item again, after its list.
        if (list !== undefined && !isBuiltIn(list) && !ledger.get(list)?.name) continue;
        if (mine && !mine.name !== !theirs.name) throw new Fault("a list cannot become an item");
        const entry = mine ? joined(mine, theirs, (a, b) => excessOf(a, b, goods) ?? 0) : theirs;
        if (entry !== mine) ledger.accept(entry);
      }
      if (entries.some(({ gone }) => !gone) && isOverfull(ledger)) throw new Fault("the lists would be too long");
      if (ledger.hasNews()) mend(ledger, context);
      return inOrder(ledger.commit());
    },
    beyond(theirs) {
      const differs = summary().map((sum, part) => sum !== theirs[part]);
      return inOrder(entriesIn(store).filter((entry) => differs[partOf(entry)]));
    },
  };
}
