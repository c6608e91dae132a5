import type { Skill } from "../core/skill.ts";

export const reminder: Skill = { name: "reminder", actions: [] };
