import type { Context } from "../../core/action.ts";
import type { Collection, Stored } from "../../core/draft.ts";
import type { Data } from "../../core/line.ts";
import { type Good, type Goods, goodsOf } from "../../language/kitchen/goods.ts";
import { listIdOf } from "../../language/kitchen/list-name.ts";
import { DAY_MS } from "../../language/time/calendar.ts";
import { STEM, sharesStem } from "../common/choosing.ts";

export const SHOPPING = "shopping";
export const TASKS = "todo";
/** On all lists together. */
export const MAX_ITEMS = 20_000;
export const MAX_LISTS = 100;

/** A ticked item is kept this long, for "did I get the milk?". */
const TICKED_MS = 30 * DAY_MS;

export interface Item {
  list: string;
  text: string;
  addedMs: number;
  tickedMs?: number;
}

export const listItems: Collection<Item> = { name: "items" };
/** The lists that somebody made. Shopping and to-do always exist. */
export const namedLists: Collection<{ name: string }> = { name: "lists" };

/** As much of a context as reading the lists takes. */
export type Shelf = Pick<Context, "data" | "pack" | "keyOf">;

export const isBuiltIn = (list: string): boolean => list === SHOPPING || list === TASKS;
export const isOpen = (item: Item): boolean => item.tickedMs === undefined;
export const goodsIn = ({ pack, keyOf }: Shelf): Goods => goodsOf(pack, keyOf);

export function listsIn({ data }: Shelf): string[] {
  return [SHOPPING, TASKS, ...data.all(namedLists).map(({ name }) => name)];
}

/** The list that a name means, spelt as it is stored, whether or not it exists yet. */
export function findList(said: string | undefined, context: Context): { list: string; exists: boolean } {
  const id = said === undefined || isBuiltIn(said) ? (said ?? SHOPPING) : listIdOf(said, context.pack);
  const stored = listsIn(context).find((name) => context.keyOf(name) === context.keyOf(id));
  return { list: stored ?? id, exists: stored !== undefined };
}

/** How replies name a list. */
export const titleOf = (list: string): Data => (isBuiltIn(list) ? { builtIn: list } : { name: list });

export function itemsOn(list: string, { data }: Shelf): Stored<Item>[] {
  return data.all(listItems).filter((item) => item.list === list);
}

export function dropOldTicks(all: Stored<Item>[], { data, nowMs }: Context): void {
  for (const { id, tickedMs = nowMs } of all) if (nowMs - tickedMs > TICKED_MS) data.remove(listItems, id);
}

/** A to-do has no quantity: "3 loads of washing" is just what it says. */
export function goodOf(text: string, list: string, goods: Goods): Good {
  const good = goods.read(text);
  return list === TASKS && good.amount !== undefined
    ? { thing: text, key: `${good.amount} ${good.unit} ${good.key}` }
    : good;
}

export interface Matches {
  found: Stored<Item>[];
  /** They only resemble what was asked for, as "oat milk" does "milk". */
  partial: boolean;
}

/** "Watering" finds "water", but "watermelon" does not. */
const LONGEST_ENDING = 4;

/** Looks things up among these items, whatever quantity either has. */
export function finderOf(items: Stored<Item>[], context: Context): (text: string) => Matches {
  const goods = goodsIn(context);
  const byKey = Map.groupBy(items, (item) => goods.read(item.text).key);
  const { articles } = context.pack.items;
  return (text) => {
    const { key } = goods.read(text);
    const exact = byKey.get(key);
    if (exact) return { found: exact, partial: false };
    const wanted = key.split(" ").filter((word) => !articles.includes(word));
    const start = wanted[0]?.slice(0, STEM);
    const found = [...byKey].flatMap(([other, group]) => {
      const words = start && other.includes(start) ? other.split(" ") : [];
      return words.length && wanted.every((word) => words.some((each) => sharesStem(word, each, LONGEST_ENDING)))
        ? group
        : [];
    });
    return { found, partial: true };
  };
}
