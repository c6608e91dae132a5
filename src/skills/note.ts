import type { Skill } from "../core/skill.ts";

export const note: Skill = { name: "note", actions: [] };
