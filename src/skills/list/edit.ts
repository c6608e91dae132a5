import { defineAction, done, failed } from "../../core/action.ts";
import { oneLine } from "../../core/recipes.ts";
import { MAX_ITEM_LENGTH, optional } from "../../core/slots.ts";
import { listItems } from "./shelf.ts";

export const edit = defineAction({
  id: "list.edit",
  description: "Reword one item by its id, as a form does",
  risk: "change",
  slots: { id: optional("id"), text: optional("text") },
  run({ id, text: typed = "" }, { data }) {
    const item = data.all(listItems).find((each) => each.id === id);
    if (!item) return failed("list.gone");
    const text = oneLine(typed);
    if (!text || text.length > MAX_ITEM_LENGTH) return failed("list.edit.blank", { most: MAX_ITEM_LENGTH });
    data.put(listItems, { ...item, text });
    return done("list.edited", { before: item.text, text });
  },
});
