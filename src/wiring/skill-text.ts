import { existsSync } from "node:fs";
import type { SkillText } from "../core/pack.ts";

export const isTranslated = (language: string, name: string): boolean =>
  language === "en" || existsSync(new URL(`../packs/${language}/skills/${name}.ts`, import.meta.url));

/**
 * A skill that is not translated yet has no sentences, and replies in English when a model, a script or a ring calls
 * on it. Rules belong to their language, so an answer that uses one is left out.
 */
export async function skillText(language: string, name: string): Promise<SkillText> {
  if (isTranslated(language, name)) return (await import(`../packs/${language}/skills/${name}.ts`)).text;
  const { replies, nouns, answers = {} } = await skillText("en", name);
  const ruleless = Object.entries(answers).map(([key, all]) => [key, all.filter((answer) => !answer.includes("<"))]);
  return { sentences: {}, replies, nouns, answers: Object.fromEntries(ruleless) };
}
