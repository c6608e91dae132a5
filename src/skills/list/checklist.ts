import type { Stored } from "../../core/draft.ts";
import { goodsIn, type Item, itemsOn, listsIn, SHOPPING, type Shelf } from "./shelf.ts";

export const OTHER = "other";

/** In the order that a shop has them. Only the shopping list has aisles. */
export function aislesOf<Entry extends Item>(
  list: string,
  items: Entry[],
  shelf: Shelf,
): { aisle: string; items: Entry[] }[] {
  const goods = goodsIn(shelf);
  const groups = Map.groupBy(items, (item) => (list === SHOPPING && goods.aisleOf(item.text)) || OTHER);
  return [...Object.keys(shelf.pack.items.aisles), OTHER].flatMap((aisle) =>
    groups.has(aisle) ? { aisle, items: groups.get(aisle)! } : [],
  );
}

/** What is still to get, and what has been ticked off since a moment. An aisle is named only if that tells something. */
export function checklistOf(
  list: string,
  tickedSinceMs: number,
  shelf: Shelf,
): { exists: boolean; aisles: { aisle: string | undefined; items: Stored<Item>[] }[] } {
  const items = itemsOn(list, shelf).filter(({ tickedMs = Infinity }) => tickedMs >= tickedSinceMs);
  const aisles = aislesOf(list, items, shelf);
  return {
    exists: listsIn(shelf).includes(list),
    aisles: aisles[0]?.aisle === OTHER ? [{ aisle: undefined, items }] : aisles,
  };
}
