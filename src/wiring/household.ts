import type { Household } from "../assistant/household.ts";
import type { Pack, SkillText } from "../core/pack.ts";
import type { Settings } from "../core/settings.ts";
import { signaturesOf } from "../core/skill.ts";
import { createLanguage, type Language } from "../language/language.ts";
import { skills } from "../skills/index.ts";
import { matcherFor } from "./matcher.ts";

export async function loadPack(language: string): Promise<Pack> {
  const { pack } = await import(`../packs/${language}/pack.ts`);
  const texts = skills.map(
    async ({ name }): Promise<SkillText> => (await import(`../packs/${language}/skills/${name}.ts`)).text,
  );
  return { ...pack, skills: await Promise.all(texts) };
}

let compiled: { key: string; language: Language } | undefined;

/** Compiled once, and again only when the wake phrases change. */
export function languageFor(pack: Pack, settings: Settings): Language {
  const key = [pack.locale, ...settings["wake.phrases"]].join();
  if (compiled?.key !== key)
    compiled = { key, language: createLanguage(pack, signaturesOf(skills), settings["wake.phrases"]) };
  return compiled.language;
}

export function householdOf(pack: Pack, parts: Omit<Household, "skills" | "language" | "matcher">): Household {
  const language = (): Language => languageFor(pack, parts.settings());
  return { ...parts, skills, language, matcher: () => matcherFor(language()) };
}
