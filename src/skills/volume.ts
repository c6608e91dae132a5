import type { Skill } from "../core/skill.ts";

export const volume: Skill = { name: "volume", actions: [] };
