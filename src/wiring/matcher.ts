import { readFileSync } from "node:fs";
import { onceEach } from "../core/once-each.ts";
import type { Pack } from "../core/pack.ts";
import type { Language } from "../language/language.ts";
import { type Classifier, readClassifier } from "../language/learned/classifier.ts";
import { createMatcher, type Matcher } from "../language/learned/matcher.ts";
import { skills } from "../skills/index.ts";

export const classifierFile = ({ locale }: Pack): URL =>
  new URL(`../../models/matcher-${new Intl.Locale(locale).language}.json`, import.meta.url);

export const classifierFor = (pack: Pack): Classifier =>
  readClassifier(JSON.parse(readFileSync(classifierFile(pack), "utf8")));

/** Made on first use, so that a request which the grammar knows reads no weights. */
export const matcherFor = onceEach((language: Language): Matcher => {
  const actions = skills.flatMap((skill) => skill.actions);
  return createMatcher(language, actions, classifierFor(language.pack));
});
