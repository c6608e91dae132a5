import { defineAction } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";
import { amended } from "../language/time/pieces.ts";
import { cancel } from "./schedule/cancel.ts";
import { change, recount } from "./schedule/change.ts";
import { entries } from "./schedule/entry.ts";
import { list } from "./schedule/list.ts";
import { justStopped, ringingOf } from "./schedule/ringing.ts";
import { selector } from "./schedule/select.ts";
import { set, timing } from "./schedule/set.ts";
import { anythingRings, snooze } from "./schedule/snooze.ts";
import { transferOf } from "./schedule/transfer.ts";

const which = { ...selector, name: optional("name") };

export const alarm: Skill = {
  name: "alarm",
  actions: [
    defineAction({
      id: "alarm.set",
      tool: { description: "Set an alarm", slots: { at: "Like: weekdays at 7 am" } },
      description: "Set an alarm, once or recurring",
      risk: "change",
      slots: {
        also: optional("when"),
        at: required("alarmTime"),
        ...timing,
        name: optional("name"),
        waking: optional("flag"),
      },
      run({ also, name, waking, ...asked }, context) {
        const lean = waking ? "waking" : "alarm";
        const first = set("alarm", asked, name, lean, context);
        if (!also || !first.ok) return first;
        const second = set("alarm", { said: amended(asked.said ?? {}, also) }, name, lean, context);
        return second.ok ? { ...second, lines: [...first.lines, ...second.lines] } : second;
      },
    }),
    defineAction({
      id: "alarm.cancel",
      description: "Cancel an alarm or all of them, or skip one ring of a recurring one",
      risk: "change",
      slots: { ...which, skip: optional("flag"), silence: optional("flag") },
      run({ name, skip, silence, ...slots }, context) {
        // "Turn off the alarm" is said of any ring, and must not cost tomorrow's alarm.
        const plain = !(name ?? slots.when ?? slots.position ?? slots.id ?? skip);
        const ofNoise = anythingRings(context) ? silence || !slots.all : silence && !slots.all && justStopped(context);
        if (plain && ofNoise) return { ok: true, lines: [], hush: true };
        return cancel("alarm", { ...slots, label: name }, skip, context);
      },
    }),
    defineAction({
      id: "alarm.list",
      description: "Say which alarms are set, or how long is left until one",
      risk: "read",
      slots: { ...which, left: optional("flag") },
      run: (slots, context) => list("alarm", { ...slots, label: slots.name }, slots.left, context),
    }),
    snooze,
    defineAction({
      id: "alarm.change",
      description: "Move an alarm to another time or day or by some seconds, or rename it",
      risk: "change",
      slots: {
        ...which,
        at: optional("alarmTime"),
        ...timing,
        ...recount,
        seconds: optional("duration"),
        newName: optional("name"),
      },
      run: (slots, context) =>
        change("alarm", { ...slots, label: slots.name }, { ...slots, label: slots.newName }, context),
    }),
  ],
  ...ringingOf("alarm"),
  ...transferOf("alarm"),
  names: ({ data }) => data.all(entries.alarm).flatMap(({ label }) => label ?? []),
};
