import type { Skill } from "../core/skill.ts";

export const recipe: Skill = { name: "recipe", actions: [] };
