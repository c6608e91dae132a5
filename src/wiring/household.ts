import type { Household } from "../assistant/household.ts";
import type { Embed } from "../core/meaning.ts";
import type { Pack, Practice } from "../core/pack.ts";
import type { Settings } from "../core/settings.ts";
import { signaturesOf } from "../core/skill.ts";
import { createLanguage, type Language } from "../language/language.ts";
import { letterVectors } from "../language/learned/letter-vectors.ts";
import { skills } from "../skills/index.ts";
import { matcherFor } from "./matcher.ts";
import { skillText } from "./skill-text.ts";

export async function loadPack(language: string, textOf = skillText): Promise<Pack> {
  const { pack } = await import(`../packs/${language}/pack.ts`);
  return { ...pack, skills: await Promise.all(skills.map(({ name }) => textOf(language, name))) };
}

/** The sentence model is never called for a language that it does not know. */
export const embedFor = (pack: Pack, model: Embed): Embed => (pack.sentenceModel ? model : letterVectors(pack));

export const loadPractice = async (language: string): Promise<Practice> =>
  (await import(`../packs/${language}/practice.ts`)).practice;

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
  const outside = pack.sentenceModel ? parts.outside : { ...parts.outside, embed: letterVectors(pack) };
  return { ...parts, outside, skills, language, matcher: () => matcherFor(language()) };
}
