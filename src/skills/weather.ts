import type { Skill } from "../core/skill.ts";

export const weather: Skill = { name: "weather", actions: [] };
