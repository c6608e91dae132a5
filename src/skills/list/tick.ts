import { defineAction, done, failed } from "../../core/action.ts";
import { optional } from "../../core/slots.ts";
import { dropOldTicks, isOpen, listItems } from "./shelf.ts";

export const tick = defineAction({
  id: "list.tick",
  description: "Tick or untick one item by its id, as a button does",
  risk: "change",
  slots: { id: optional("id"), ticked: optional("flag") },
  run({ id, ticked = true }, context) {
    const { data, nowMs } = context;
    const all = data.all(listItems);
    const item = all.find((each) => each.id === id);
    if (!item) return failed("list.gone");
    dropOldTicks(
      all.filter((each) => each !== item),
      context,
    );
    if (isOpen(item) === ticked) data.put(listItems, { ...item, tickedMs: ticked ? nowMs : undefined });
    return done("list.marked", { text: item.text, ticked });
  },
});
