import type { Context } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { finderOf, findList, goodsIn, type Item, isOpen, listItems } from "./shelf.ts";

interface Exchange {
  replace?: boolean;
  previous?: string[];
  count?: number;
  move?: boolean;
  source?: string;
}

/** What goes on the list, and what gives way to it. A thing that is moved keeps its quantity. */
export function exchange(
  items: string[],
  list: string,
  how: Exchange,
  context: Context,
): { texts: string[]; gone: Stored<Item>[] } {
  if (!how.move && !how.replace) return { texts: items, gone: [] };
  const source = how.source === undefined ? undefined : findList(how.source, context).list;
  const isCandidate = (item: Item): boolean =>
    how.move ? item.list !== list && item.list === (source ?? item.list) : item.list === list;
  const find = finderOf(context.data.all(listItems).filter(isOpen).filter(isCandidate), context);
  const exact = (text: string): Stored<Item>[] => {
    const { found, partial } = find(text);
    return partial ? [] : found.filter((item) => item.list === found[0]!.list);
  };
  if (how.move) {
    const gone = [...new Set(items.flatMap(exact))];
    return { texts: [...gone.map(({ text }) => text), ...items.filter((text) => !exact(text).length)], gone };
  }
  const goods = goodsIn(context);
  if (how.count === undefined) {
    const gone = (how.previous ?? []).flatMap(exact);
    const old = gone[0] && goods.read(gone[0].text);
    // "No, six pints" is still milk.
    const whole = (text: string): string => {
      const longer = old && `${text} ${context.pack.numbers.of} ${old.thing}`;
      return longer && goods.read(longer).key === old.key ? longer : text;
    };
    return { texts: items.map(whole), gone };
  }
  const gone = exact(items.at(-1)!).slice(-1);
  return { texts: [goods.write({ ...goods.read(gone[0]?.text ?? items.at(-1)!), amount: how.count })], gone };
}
