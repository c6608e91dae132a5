import type { Skill } from "../core/skill.ts";

export const job: Skill = { name: "job", actions: [] };
