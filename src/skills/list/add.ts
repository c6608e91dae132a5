import { asking, type Context, defineAction, done, failed } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { optional } from "../../core/slots.ts";
import { exchange } from "./exchange.ts";
import {
  findList,
  goodOf,
  goodsIn,
  type Item,
  isOpen,
  itemsOn,
  listItems,
  listsIn,
  MAX_ITEMS,
  MAX_LISTS,
  namedLists,
  SHOPPING,
  TASKS,
  titleOf,
} from "./shelf.ts";

type Placed = Record<"added" | "raised" | "already", string[]>;

/** Puts things on a list. A quantity of what is there already is added to it, and `more` counts as one. */
function place(texts: string[], list: string, more: boolean, context: Context): Placed {
  const { data, nowMs } = context;
  const goods = goodsIn(context);
  const read = (text: string) => goodOf(text, list, goods);
  const keys = new Set(texts.map((text) => read(text).key));
  let present: Stored<Item>[] = [];
  for (const item of itemsOn(list, context).filter(({ text }) => keys.has(read(text).key))) {
    if (isOpen(item)) present.push(item);
    else data.remove(listItems, item.id);
  }

  const placed: Placed = { added: [], raised: [], already: [] };
  for (const text of texts) {
    const good = read(text);
    const same = present.filter((item) => read(item.text).key === good.key);
    const uncounted = good.amount === undefined && !(more && list !== TASKS);
    const target = same.find(
      (item) => good.amount === undefined || read(item.text).amount === undefined || goods.ratio(good, read(item.text)),
    );
    if (!target) {
      const item = data.add(listItems, { list, text: goods.write(good), addedMs: nowMs });
      present.push(item);
      placed.added.push(item.text);
    } else if (uncounted) {
      if (!placed.added.includes(target.text)) placed.already.push(target.text);
    } else {
      const before = read(target.text);
      const sum =
        before.amount === undefined
          ? { ...good, amount: good.amount ?? 2 }
          : {
              ...before,
              amount: before.amount + (good.amount === undefined ? 1 : good.amount * goods.ratio(good, before)!),
            };
      const raised = { ...target, text: goods.write(sum) };
      data.put(listItems, raised);
      present = present.map((item) => (item === target ? raised : item));
      placed.raised.push(raised.text);
    }
  }
  return placed;
}

export const add = defineAction({
  id: "list.add",
  description: "Add items to a list, or make a new list",
  risk: "change",
  slots: {
    list: optional("list"),
    items: optional("items"),
    create: optional("flag"),
    /** "Another lemon". */
    more: optional("flag"),
    /** The items take the place of `previous`. */
    replace: optional("flag"),
    previous: optional("items"),
    /** A new quantity for the last of the items. */
    count: optional("number"),
    /** The items come off the `source` list, or off any other. */
    move: optional("flag"),
    source: optional("list"),
  },
  tool: { description: "Add items to a list", slots: { items: "", list: "shopping, todo or a name" } },
  run({ list: said, items, create, more = false, ...slots }, context) {
    if (create && said === undefined) return asking("list.whatName", {}, "list.add.list");
    const { list, exists } = findList(said, context);
    const title = titleOf(list);
    if (!items && !create) return asking("list.add.items", {}, list === TASKS ? "list.tasks" : "list.items");
    if (!exists && listsIn(context).length >= MAX_LISTS) return failed("list.tooMany", { most: MAX_LISTS });
    if (!exists) context.data.add(namedLists, { name: list });
    const kind = list === TASKS ? "taskAdded" : "itemAdded";
    if (!items) return { ...done(exists ? "list.exists" : "list.made", { title }), subject: { kind, slots: { list } } };

    if (slots.count !== undefined && (slots.count <= 0 || list === TASKS)) return failed("invalid", { type: "number" });
    const { texts, gone } = exchange(items, list, slots, context);
    for (const { id } of gone) context.data.remove(listItems, id);
    const placed = place(texts, list, more, context);
    if (placed.added.length && context.data.all(listItems).length > MAX_ITEMS)
      return failed("list.full", { most: MAX_ITEMS });
    const data = {
      ...placed,
      title,
      made: !exists,
      usual: list === SHOPPING,
      replaced: slots.move ? [] : gone.map((item) => item.text),
      source: slots.move && gone[0] && titleOf(gone[0].list),
      moved: gone.map((item) => item.text),
    };
    const last = placed.added.length ? placed.added.slice(-1) : undefined;
    return { ...done("list.added", data), subject: { kind, slots: { list, items, previous: last } } };
  },
});
