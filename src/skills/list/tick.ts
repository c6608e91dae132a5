import { defineAction, done, failed } from "../../core/action.ts";
import { optional } from "../../core/slots.ts";
import { isOpen, listItems } from "./shelf.ts";

export const tick = defineAction({
  id: "list.tick",
  description: "Tick or untick one item by its id, as a button does",
  risk: "change",
  slots: { id: optional("id"), ticked: optional("flag") },
  run({ id, ticked = true }, { data, nowMs }) {
    const item = data.all(listItems).find((each) => each.id === id);
    if (!item) return failed("list.gone");
    if (isOpen(item) === ticked) data.put(listItems, { ...item, tickedMs: ticked ? nowMs : undefined });
    return done("list.marked", { text: item.text, ticked });
  },
});
