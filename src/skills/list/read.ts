import { type Context, defineAction, done, failed, type Outcome } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import { optional } from "../../core/slots.ts";
import { pageOf } from "../common/choosing.ts";
import { backAt } from "../common/now.ts";
import { aislesOf, OTHER } from "./checklist.ts";
import { finderOf, findList, type Item, isOpen, itemsOn, listItems, listsIn, titleOf } from "./shelf.ts";

/** About twenty seconds of speech. */
const PAGE = 15;
const LONGEST_PAGE = 100;
/** Fewer items than this are said in the order of the aisles, without naming them. */
const NAME_AISLES_FROM = 6;

function grouped(entries: { aisle: string; text: string }[]): { aisle: string; items: string[] }[] {
  const groups = Map.groupBy(entries, (entry) => entry.aisle);
  return Array.from(groups, ([aisle, group]) => ({ aisle, items: group.map((entry) => entry.text) }));
}

function readOut(list: string, items: Item[], from: number, most: number, context: Context): Outcome {
  const entries = aislesOf(list, items, context).flatMap(({ aisle, items }) =>
    items.map(({ text }) => ({ aisle, text })),
  );
  const { page, more, next } = pageOf(entries, most, from);
  const aisles = grouped(entries);
  const named = aisles.length > 1 && entries.length >= NAME_AISLES_FROM;
  const data = {
    title: titleOf(list),
    count: entries.length,
    aisles: named && grouped(page),
    items: page.map((entry) => entry.text),
    more,
    biggest:
      named &&
      more &&
      aisles
        .filter(({ aisle }) => aisle !== OTHER)
        .sort((a, b) => b.items.length - a.items.length)
        .slice(0, 2)
        .map(({ aisle, items }) => ({ aisle, count: items.length })),
  };
  const key = !page.length ? "list.noMore" : from ? "list.continued" : more ? "list.long" : "list.read";
  return { ...done(key, data), subject: { kind: more ? "listBegun" : "listRead", slots: { list, from: next } } };
}

/** Says whether each thing is on a list, and with `when` since when. */
function check(list: string, texts: string[], when: boolean, context: Context): Outcome {
  const all = context.data.all(listItems);
  const here = all.filter((item) => item.list === list);
  const finders = [
    here.filter(isOpen),
    here.filter((item) => !isOpen(item)),
    all.filter((item) => item.list !== list && isOpen(item)),
  ].map((items) => finderOf(items, context));
  const lines = texts.map((text) => {
    const [open, ticked, elsewhere] = finders.map((find) => find(text));
    const data: Data = { text, title: titleOf(list), alone: texts.length === 1 };
    const [item] = open!.found;
    if (item) {
      const found = open!.found.slice(0, 3).map((each) => each.text);
      return {
        key: when ? "list.since" : open!.partial ? "list.hasLike" : "list.has",
        data: { ...data, found, ...backAt(item.addedMs, context) },
      };
    }
    if (!ticked!.partial)
      return { key: "list.hadTicked", data: { ...data, ...backAt(ticked!.found[0]!.tickedMs!, context) } };
    const other = elsewhere!.partial ? undefined : elsewhere!.found[0]!;
    if (other && when)
      return { key: "list.since", data: { ...data, found: [other.text], ...backAt(other.addedMs, context) } };
    return { key: "list.lacks", data: { ...data, other: other && titleOf(other.list) } };
  });
  return { ok: true, lines, subject: { kind: "itemAsked", slots: { list, items: texts } } };
}

function overview(context: Context): Outcome {
  const open = Map.groupBy(context.data.all(listItems).filter(isOpen), (item) => item.list);
  const lists = listsIn(context).map((list) => ({ title: titleOf(list), count: open.get(list)?.length ?? false }));
  const { page, more } = pageOf(lists, PAGE);
  return done("list.lists", { lists: page, more });
}

export const read = defineAction({
  id: "list.read",
  description: "Read a list, say whether and since when items are on it, or name the lists",
  risk: "read",
  slots: { list: optional("list"), items: optional("items"), ask: optional("listQuestion"), from: optional("number") },
  tool: { description: "Read a list", slots: { list: "shopping, todo or a name" } },
  run({ list: said, items: asked, ask, from = 0 }, context) {
    if (ask === "lists") return overview(context);
    const { list, exists } = findList(said, context);
    const title = titleOf(list);
    if (!exists) return failed("list.missing", { title });
    if (asked && (!ask || ask === "when")) return check(list, asked, ask === "when", context);
    const all = itemsOn(list, context);
    const subject = { kind: "listRead", slots: { list } };
    if (ask === "ticked") {
      const ticked = all.filter((item) => !isOpen(item)).sort((a, b) => b.tickedMs! - a.tickedMs!);
      const { page, more } = pageOf(ticked, PAGE);
      return { ...done("list.ticked", { title, items: page.map((item) => item.text), more }), subject };
    }
    const items = all.filter(isOpen);
    if (!items.length) return { ...done("list.empty", { title }), subject };
    if (ask === "count") return { ...done("list.count", { title, count: items.length }), subject };
    return readOut(list, items, from, ask === "rest" ? LONGEST_PAGE : PAGE, context);
  },
});
