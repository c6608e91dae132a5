import type { Skill } from "../core/skill.ts";

export const memory: Skill = { name: "memory", actions: [] };
