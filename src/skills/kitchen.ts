import type { Skill } from "../core/skill.ts";

export const kitchen: Skill = { name: "kitchen", actions: [] };
