import { defineAction, done, failed } from "../../core/action.ts";
import { oneLine } from "../../core/recipes.ts";
import { optional } from "../../core/slots.ts";
import { noteSaying, notes } from "./notes.ts";

export const edit = defineAction({
  id: "note.edit",
  description: "Reword one note or memory by its id, as a form does",
  risk: "change",
  slots: { id: optional("id"), text: optional("text") },
  run({ id, text: typed = "" }, context) {
    const all = context.data.all(notes);
    const note = all.find((each) => each.id === id);
    const text = oneLine(typed);
    if (!note || !text) return failed(note ? "note.edit.blank" : "note.edit.gone");
    const others = all.filter((each) => each !== note);
    if (noteSaying(text, others)) return failed("note.already");
    context.data.put(notes, { ...note, text });
    return done("note.edited");
  },
});
