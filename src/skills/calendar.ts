import type { Skill } from "../core/skill.ts";

export const calendar: Skill = { name: "calendar", actions: [] };
