import type { Skill } from "../core/skill.ts";

export const search: Skill = { name: "search", actions: [] };
