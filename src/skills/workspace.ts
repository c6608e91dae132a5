import type { Skill } from "../core/skill.ts";

export const workspace: Skill = { name: "workspace", actions: [] };
