import type { Skill } from "../core/skill.ts";

export const home: Skill = { name: "home", actions: [] };
