import type { Skill } from "../core/skill.ts";

export const briefing: Skill = { name: "briefing", actions: [] };
