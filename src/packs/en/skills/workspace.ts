import type { SkillText } from "../../../core/pack.ts";

export const text: SkillText = { sentences: {}, replies: {} };
