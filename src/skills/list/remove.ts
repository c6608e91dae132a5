import { asking, type Context, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { optional } from "../../core/slots.ts";
import type { Good } from "../../language/kitchen/goods.ts";
import { plain } from "../../language/words.ts";
import { atPosition } from "../common/choosing.ts";
import { aislesOf } from "./checklist.ts";
import {
  dropOldTicks,
  finderOf,
  findList,
  goodOf,
  goodsIn,
  type Item,
  isOpen,
  listItems,
  SHOPPING,
  TASKS,
  titleOf,
} from "./shelf.ts";

/** How much is left of an item once this is taken from it. Undefined if the two cannot be compared, as cups and kilos. */
function amountLeft(had: Good, less: Good, one: boolean, context: Context): number | undefined {
  const taken = less.amount ?? (one ? 1 : undefined);
  if (had.amount === undefined || taken === undefined) return 0;
  const ratio = goodsIn(context).ratio(less, had);
  // "Half the eggs" is a share of them, and "half an onion" is not.
  const isShare = taken < 1 && !less.unit && (!ratio || less.key !== plain(less.thing));
  if (isShare) return had.amount * (1 - taken);
  return ratio ? had.amount - taken * ratio : less.amount === undefined ? 0 : undefined;
}

/** It counts among the things just named, or else as the list is read out. Unheard, "the last" is the newest. */
function textAt(
  position: number,
  { named, heard }: { named?: string[]; heard?: number },
  items: Item[],
  context: Context,
): string | undefined {
  if (named && named.length > 1) return atPosition(named, position);
  if (!items[0] || (position < 0 && !heard)) return atPosition(items, position)?.text;
  const asRead = aislesOf(items[0].list, items, context).flatMap((aisle) => aisle.items);
  return atPosition(position < 0 ? asRead.slice(0, heard) : asRead, position)?.text;
}

function removeOne(id: number, tick: boolean | undefined, { data }: Context): Outcome {
  const item = data.all(listItems).find((each) => each.id === id);
  if (!item) return failed("list.gone");
  if (tick) return { ok: true, lines: [], next: [{ id: "list.tick", slots: { id } }] };
  data.remove(listItems, id);
  return done("list.removed", { removed: [item.text], title: titleOf(item.list), usual: item.list === SHOPPING });
}

export const remove = defineAction({
  id: "list.remove",
  description: "Take items off a list, or tick them off as bought or done",
  risk: "change",
  slots: {
    list: optional("list"),
    items: optional("items"),
    position: optional("position"),
    tick: optional("flag"),
    /** "Remove a lemon". */
    one: optional("flag"),
    id: optional("id"),
    /** How many have just been read out. */
    from: optional("number"),
  },
  tool: { description: "Take items off a list", slots: { items: "", list: "", tick: "bought or done" } },
  run({ list: said, items: named, position, tick, one = false, id, from: heard }, context) {
    const { data, nowMs } = context;
    if (id !== undefined) return removeOne(id, tick, context);
    const { list, exists } = findList(said, context);
    if (!exists) return failed("list.missing", { title: titleOf(list) });
    const all = data.all(listItems);
    const open = all.filter(isOpen);
    const here = open.filter((item) => item.list === list);
    const placed = position === undefined ? undefined : textAt(position, { named, heard }, here, context);
    if (position !== undefined && !placed) return failed("list.short", { title: titleOf(list), count: here.length });
    const items = placed ? [placed] : named;
    if (!items) return asking("list.remove.items", {}, list === TASKS ? "list.tasks" : "list.items");

    const goods = goodsIn(context);
    const findHere = finderOf(here, context);
    // People say "the list" of whichever list has the thing.
    const findElsewhere = finderOf(list === SHOPPING ? open.filter((item) => item.list !== list) : [], context);
    const taken = new Map<Stored<Item>, string | undefined>();
    const absent: string[] = [];
    let unsure = false;
    for (const text of items) {
      const tries = [findHere(text), findElsewhere(text)].filter(({ found }) => found.length);
      const { found = [], partial = false } = tries.find((each) => !each.partial) ?? tries[0] ?? {};
      if (partial && found.length > 1) {
        const choices = found.slice(0, 4).map((item) => item.text);
        if (items.length === 1) return asking("list.which", { choices }, "list.tasks");
        absent.push(text);
        continue;
      }
      if (!found.length) absent.push(text);
      unsure ||= found.some((item) => partial || (said !== undefined && item.list !== list));
      for (const item of found) {
        const had = goodOf(item.text, item.list, goods);
        const amount = amountLeft(had, goods.read(text), one, context);
        unsure ||= amount === undefined;
        taken.set(item, amount && amount > 1e-6 ? goods.write({ ...had, amount }) : undefined);
      }
    }

    for (const [item, left] of taken) {
      if (left) data.put(listItems, { ...item, text: left });
      else if (tick) data.put(listItems, { ...item, tickedMs: nowMs });
      else data.remove(listItems, item.id);
    }
    dropOldTicks(all, context);
    const from = [...taken.keys()][0]?.list ?? list;
    const removed = [...taken].flatMap(([item, left]) => (left ? [] : item.text));
    const left = [...taken.values()].filter((text) => text !== undefined);
    const reply = { removed, left, absent, tick, title: titleOf(from), usual: from === SHOPPING };
    if (!taken.size) return failed("list.removed", reply);
    const subject = { kind: "itemRemoved", slots: { list: from, items: removed.length ? removed : items, tick } };
    return { ...done("list.removed", reply), confirm: unsure, subject };
  },
});
