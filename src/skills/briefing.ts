import { defineAction, failed, reaching } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";
import { optional } from "../core/slots.ts";
import { dayMeant } from "../language/time/days.ts";
import { compose, greeting } from "./briefing/compose.ts";
import { todayOf } from "./common/now.ts";

const give = defineAction({
  id: "briefing.give",
  description: "Tell the weather, calendar, reminders, alarms and lists for today or another day",
  risk: "read",
  quotes: true,
  slots: { when: optional("when") },
  run({ when = {} }, context) {
    const today = todayOf(context);
    const meant = dayMeant(when, today);
    const day = Array.isArray(meant) ? meant[0]! : undefined;
    if (day === undefined || day < today) return failed("briefing.oneDay");
    return reaching(
      async (reach, now) => {
        const { lines, offers } = await compose(day, true, reach, now);
        return { ok: true, lines, next: offers, subject: { kind: "briefing", slots: {} } };
      },
      [greeting(day, context)],
    );
  },
});

export const briefing: Skill = { name: "briefing", actions: [give] };
