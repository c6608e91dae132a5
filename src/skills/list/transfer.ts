import { z } from "zod";
import type { Context } from "../../core/action.ts";
import { exportedText, exportedTime, timeOf } from "../../core/exported.ts";
import { Fault } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import { MAX_ITEM_LENGTH, MAX_NAME_LENGTH } from "../../core/slots.ts";
import { findList, goodOf, goodsIn, listItems, listsIn, MAX_ITEMS, MAX_LISTS, namedLists } from "./shelf.ts";

/** Writing out a quantity can lengthen an item: "2l" becomes "2 liters of". */
const MAX_STORED_LENGTH = 2 * MAX_ITEM_LENGTH;

const exported = z.object({
  lists: z
    .record(
      exportedText(MAX_NAME_LENGTH),
      z.array(
        z.object({
          text: exportedText(MAX_STORED_LENGTH),
          addedAt: exportedTime.nullish(),
          tickedAt: exportedTime.nullish(),
        }),
      ),
    )
    .default({}),
});

export function exportLists(context: Context): Data {
  const byList = Map.groupBy(context.data.all(listItems), (item) => item.list);
  const lists = listsIn(context).map((list) => [
    list,
    (byList.get(list) ?? []).map(({ text, addedMs, tickedMs }) => ({
      text,
      addedAt: timeOf(addedMs),
      ...(tickedMs !== undefined && { tickedAt: timeOf(tickedMs) }),
    })),
  ]);
  return { lists: Object.fromEntries(lists) };
}

/** A thing that a list has already is left as it is, whatever the quantities, so that importing twice doubles nothing. */
export function importLists(given: Data, context: Context): Record<string, number> {
  const { data, nowMs } = context;
  const goods = goodsIn(context);
  const keyOf = (list: string, text: string): string => `${list}\n${goodOf(text, list, goods).key}`;
  const stored = data.all(listItems);
  const present = new Set(stored.map(({ list, text }) => keyOf(list, text)));
  const seen = new Set<string>();
  const counts = { lists: 0, items: 0 };
  for (const [name, items] of Object.entries(exported.parse(given).lists)) {
    const { list, exists } = findList(name, context);
    if (!exists) {
      if (listsIn(context).length >= MAX_LISTS) throw new Fault(`That would make more than ${MAX_LISTS} lists.`);
      data.add(namedLists, { name: list });
      counts.lists++;
    }
    for (const { text, addedAt, tickedAt } of items) {
      const { amount, unit } = goodOf(text, list, goods);
      const line = `${keyOf(list, text)}\n${amount} ${unit} ${!tickedAt}`;
      if (present.has(keyOf(list, text)) || seen.has(line)) continue;
      seen.add(line);
      if (stored.length + ++counts.items > MAX_ITEMS) throw new Fault(`That would make more than ${MAX_ITEMS} items.`);
      data.add(listItems, { list, text, addedMs: addedAt ?? nowMs, tickedMs: tickedAt ?? undefined });
    }
  }
  return counts;
}
