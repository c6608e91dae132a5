import type { Skill } from "../core/skill.ts";

export const music: Skill = { name: "music", actions: [] };
