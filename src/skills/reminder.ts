import { defineAction } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";
import { cancel } from "./schedule/cancel.ts";
import { change, recount } from "./schedule/change.ts";
import { list } from "./schedule/list.ts";
import { ringingOf } from "./schedule/ringing.ts";
import { selector } from "./schedule/select.ts";
import { set, timing } from "./schedule/set.ts";
import { transferOf } from "./schedule/transfer.ts";

const which = { ...selector, text: optional("text") };

export const reminder: Skill = {
  name: "reminder",
  actions: [
    defineAction({
      id: "reminder.set",
      tool: { description: "Set a reminder", slots: { text: "", at: "Like: in 2 hours, Friday 5 pm" } },
      description: "Set a reminder, once or recurring",
      risk: "change",
      slots: { text: required("text"), at: required("moment"), ...timing },
      run: (slots, context) => set("reminder", slots, slots.text, "reminder", context),
    }),
    defineAction({
      id: "reminder.cancel",
      description: "Cancel a reminder or all of them, or skip one ring of a recurring one",
      risk: "change",
      slots: { ...which, skip: optional("flag") },
      run: (slots, context) => cancel("reminder", { ...slots, label: slots.text }, slots.skip, context),
    }),
    defineAction({
      id: "reminder.list",
      tool: { description: "Read the reminders", slots: {} },
      description: "Say which reminders are set, or how long is left until one",
      risk: "read",
      slots: { ...which, left: optional("flag") },
      run: (slots, context) => list("reminder", { ...slots, label: slots.text }, slots.left, context),
    }),
    defineAction({
      id: "reminder.change",
      description: "Move a reminder to another time or day or by some seconds, or reword it",
      risk: "change",
      slots: {
        ...which,
        at: optional("moment"),
        ...timing,
        ...recount,
        seconds: optional("duration"),
        newText: optional("text"),
      },
      run: (slots, context) =>
        change("reminder", { ...slots, label: slots.text }, { ...slots, label: slots.newText }, context),
    }),
  ],
  ...ringingOf("reminder"),
  ...transferOf("reminder"),
};
