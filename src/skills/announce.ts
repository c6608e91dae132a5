import type { Skill } from "../core/skill.ts";

export const announce: Skill = { name: "announce", actions: [] };
