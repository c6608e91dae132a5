import type { Skill } from "../core/skill.ts";
import { add } from "./list/add.ts";
import { edit } from "./list/edit.ts";
import { read } from "./list/read.ts";
import { remove } from "./list/remove.ts";
import { goodsIn, isOpen, listItems, namedLists } from "./list/shelf.ts";
import { tick } from "./list/tick.ts";
import { exportLists, importLists } from "./list/transfer.ts";
import { clear, rename, send } from "./list/whole.ts";

/** Leaning towards thousands of words would be leaning towards none. */
const NEWEST_NAMES = 500;

export const list: Skill = {
  name: "list",
  actions: [add, remove, read, clear, rename, send, tick, edit],
  names(context) {
    const goods = goodsIn(context);
    // Reading all of them here, as the speaker starts, spares the first request the wait.
    const things = context.data
      .all(listItems)
      .filter(isOpen)
      .map((item) => goods.read(item.text).thing);
    return [...context.data.all(namedLists).map(({ name }) => name), ...things.slice(-NEWEST_NAMES)];
  },
  export: exportLists,
  import: importLists,
};
