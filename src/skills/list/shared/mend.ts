import type { Context } from "../../../core/action.ts";
import { onceEach } from "../../../core/once-each.ts";
import type { Goods } from "../../../language/kitchen/goods.ts";
import { goodOf, goodsIn } from "../shelf.ts";
import { type Content, type Entry, lifeOf, makerOf } from "./entry.ts";
import type { Ledger } from "./ledger.ts";

/** Of two that are one, every speaker keeps the first by this, so that they cannot drop one each. */
const byKey = (a: Entry, b: Entry): number => (a.key < b.key ? -1 : 1);

/** Above zero if `a` is more of the thing than `b`. Undefined if they cannot be compared, as litres and cartons. */
export function excessOf({ item: a }: Content, { item: b }: Content, goods: Goods): number | undefined {
  if (!a || !b) return undefined;
  const [x, y] = [goodOf(a.text, a.list, goods), goodOf(b.text, b.list, goods)];
  if (x.amount === undefined || y.amount === undefined) return (x.amount ?? 0) - (y.amount ?? 0);
  const ratio = goods.ratio(x, y);
  return ratio && Math.round(1000 * Math.log((x.amount * ratio) / y.amount));
}

function keepListsInUse(ledger: Ledger): void {
  for (const { item } of ledger.all()) {
    const list = item && ledger.get(item.list);
    if (list?.gone) ledger.change(list, { name: list.name });
  }
}

function uniteLists(ledger: Ledger, { keyOf }: Context): void {
  const lists = ledger.all().filter(({ name, gone }) => name && !gone);
  for (const [first, ...others] of Map.groupBy(lists.sort(byKey), ({ name }) => keyOf(name!)).values()) {
    for (const other of others) {
      ledger.change(other, { name: other.name, gone: true });
      for (const entry of ledger.all())
        if (entry.item?.list === other.key) ledger.change(entry, { item: { ...entry.item, list: first!.key } });
    }
  }
}

const thingOf = onceEach(
  (entry: Entry, goods: Goods) =>
    `${lifeOf(entry)} ${entry.item!.list} ${goodOf(entry.item!.text, entry.item!.list, goods).key}`,
);

/** Two people who each add milk have seen one empty bottle, so the larger amount stays and not the sum. */
function uniteItems(ledger: Ledger, context: Context): void {
  const goods = goodsIn(context);
  const items = ledger.all().filter(({ item }) => item);
  if (items.every((entry) => makerOf(entry) === makerOf(items[0]!))) return;
  for (const group of Map.groupBy(items, (entry) => thingOf(entry, goods)).values()) {
    if (group.length < 2 || new Set(group.map(makerOf)).size < 2) continue;
    const kept: string[] = [];
    for (const entry of group.sort(byKey)) {
      // What one speaker holds as two lines was meant as two.
      const alike = kept
        .map((key) => ledger.get(key)!)
        .filter((other) => makerOf(other) !== makerOf(entry) && excessOf(entry, other, goods) !== undefined);
      const twin = alike.find((other) => other.item!.text === entry.item!.text) ?? alike[0];
      if (!twin) kept.push(entry.key);
      else {
        // It counts as changed even if it is not, so that it outlives a removal by somebody who never saw the other.
        ledger.change(twin, { item: (excessOf(entry, twin, goods)! > 0 ? entry : twin).item });
        ledger.change(entry, { gone: true });
      }
    }
  }
}

/** Puts right what is sound on each speaker alone, and not once they are merged. */
export function mend(ledger: Ledger, context: Context): void {
  keepListsInUse(ledger);
  uniteLists(ledger, context);
  uniteItems(ledger, context);
}
