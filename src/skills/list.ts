import { type Context, defineAction, done, failed } from "../core/action.ts";
import type { Collection, Stored } from "../core/draft.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";

const SHOPPING = "shopping";
const MAX_ITEMS = 10_000;

interface Item {
  list: string;
  text: string;
  addedMs: number;
}

const listItems: Collection<Item> = { name: "items" };

const itemsOn = (list: string, { data }: Context): Stored<Item>[] =>
  data.all(listItems).filter((item) => item.list === list);

const add = defineAction({
  id: "list.add",
  description: "Add items to the shopping list",
  risk: "change",
  slots: { list: optional("list"), items: required("items") },
  run({ list = SHOPPING, items }, context) {
    const present = new Set(itemsOn(list, context).map((item) => context.keyOf(item.text)));
    const wanted = [...new Map(items.map((text) => [context.keyOf(text), text])).values()];
    const [already, added] = [true, false].map((on) =>
      wanted.filter((text) => present.has(context.keyOf(text)) === on),
    );
    if (present.size + added!.length > MAX_ITEMS) return failed("list.full", { most: MAX_ITEMS });
    for (const text of added!) context.data.add(listItems, { list, text, addedMs: context.nowMs });
    return done("list.added", { added, already });
  },
});

const remove = defineAction({
  id: "list.remove",
  description: "Take items off the shopping list",
  risk: "change",
  slots: { list: optional("list"), items: required("items") },
  run({ list = SHOPPING, items }, context) {
    const present = new Map(itemsOn(list, context).map((item) => [context.keyOf(item.text), item]));
    const found = [...new Set(items.flatMap((text) => present.get(context.keyOf(text)) ?? []))];
    const absent = items.filter((text) => !present.has(context.keyOf(text)));
    for (const { id } of found) context.data.remove(listItems, id);
    return (found.length ? done : failed)("list.removed", { removed: found.map((item) => item.text), absent });
  },
});

const read = defineAction({
  id: "list.read",
  description: "Read the shopping list",
  risk: "read",
  slots: { list: optional("list") },
  run({ list = SHOPPING }, context) {
    const items = itemsOn(list, context).map((item) => item.text);
    return items.length ? done("list.read", { items }) : done("list.empty");
  },
});

const clear = defineAction({
  id: "list.clear",
  description: "Empty the shopping list",
  risk: "confirm",
  slots: { list: optional("list") },
  run({ list = SHOPPING }, context) {
    const items = itemsOn(list, context);
    for (const { id } of items) context.data.remove(listItems, id);
    return items.length ? done("list.cleared", { count: items.length }) : done("list.empty");
  },
});

export const list: Skill = {
  name: "list",
  actions: [add, remove, read, clear],
  names: ({ data }) => data.all(listItems).map((item) => item.text),
  export({ data }) {
    const lists = Map.groupBy(data.all(listItems), (item) => item.list);
    const exported = Array.from(lists, ([name, items]) => [
      name,
      items.map(({ text, addedMs }) => ({ text, addedAt: new Date(addedMs).toISOString() })),
    ]);
    return { lists: { [SHOPPING]: [], ...Object.fromEntries(exported) } };
  },
};
