import { defineAction, done } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";

const telling = (id: string, description: string) =>
  defineAction({ id, description, risk: "read", slots: {}, run: (_, { nowMs }) => done(id, { nowMs }) });

export const clock: Skill = {
  name: "clock",
  actions: [telling("clock.time", "Say the time"), telling("clock.date", "Say the date")],
};
