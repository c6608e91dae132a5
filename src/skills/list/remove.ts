import { asking, type Context, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { optional } from "../../core/slots.ts";
import { finderOf, findList, goodsIn, type Item, isOpen, listItems, SHOPPING, TASKS, titleOf } from "./shelf.ts";

/** A ticked item is kept this long, for "did I get the milk?". */
const TICKED_MS = 30 * 86_400_000;

/** What is left of an item once this is taken from it, if anything is. */
function remainder(item: Item, taken: string, one: boolean, context: Context): string | undefined {
  const goods = goodsIn(context);
  const [had, less] = [goods.read(item.text), goods.read(taken)];
  const amount = (had.amount ?? 0) - (less.amount ?? (one ? 1 : Infinity)) * (goods.ratio(less, had) ?? Infinity);
  return amount > 1e-6 && item.list !== TASKS ? goods.write({ ...had, amount }) : undefined;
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
  },
  tool: { description: "Take items off a list", slots: { items: "", list: "", tick: "bought or done" } },
  run({ list: said, items: named, position, tick, one = false, id }, context) {
    const { data, nowMs } = context;
    if (id !== undefined) return removeOne(id, tick, context);
    const { list, exists } = findList(said, context);
    if (!exists) return failed("list.missing", { title: titleOf(list) });
    const all = data.all(listItems);
    const open = all.filter(isOpen);
    const here = open.filter((item) => item.list === list);
    const placed = position === undefined ? undefined : here.at(position > 0 ? position - 1 : position);
    if (position !== undefined && !placed) return failed("list.short", { title: titleOf(list), count: here.length });
    const items = placed ? [placed.text] : named;
    if (!items) return asking("list.remove.items", {}, list === TASKS ? "list.tasks" : "list.items");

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
      for (const item of found) taken.set(item, remainder(item, text, one, context));
    }

    for (const [item, left] of taken) {
      if (left) data.put(listItems, { ...item, text: left });
      else if (tick) data.put(listItems, { ...item, tickedMs: nowMs });
      else data.remove(listItems, item.id);
    }
    for (const { id, tickedMs = nowMs } of all) if (nowMs - tickedMs > TICKED_MS) data.remove(listItems, id);
    const from = [...taken.keys()][0]?.list ?? list;
    const removed = [...taken].flatMap(([item, left]) => (left ? [] : item.text));
    const left = [...taken.values()].filter((text) => text !== undefined);
    const reply = { removed, left, absent, tick, title: titleOf(from), usual: from === SHOPPING };
    if (!taken.size) return failed("list.removed", reply);
    const subject = { kind: "itemRemoved", slots: { list: from, items: removed.length ? removed : items, tick } };
    return { ...done("list.removed", reply), confirm: unsure, subject };
  },
});
