import type { Skill } from "../core/skill.ts";

export const telegram: Skill = { name: "telegram", actions: [] };
