import type { Skill } from "../core/skill.ts";

export const command: Skill = { name: "command", actions: [] };
