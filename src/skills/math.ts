import type { Skill } from "../core/skill.ts";

export const math: Skill = { name: "math", actions: [] };
