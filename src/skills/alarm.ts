import type { Skill } from "../core/skill.ts";

export const alarm: Skill = { name: "alarm", actions: [] };
