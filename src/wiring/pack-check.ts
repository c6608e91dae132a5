import { existsSync } from "node:fs";
import type { Context } from "../core/action.ts";
import { messageOf } from "../core/fault.ts";
import type { Pack, PackReport } from "../core/pack.ts";
import { defaultSettings } from "../core/settings.ts";
import { signaturesOf } from "../core/skill.ts";
import { stolenExamples, stolenSentences, takenStrays } from "../language/check/clashes.ts";
import { gapsIn, lacking, unplainIn } from "../language/check/coverage.ts";
import { replyFaultsIn } from "../language/check/replies.ts";
import { faultOf, templateFaultsIn } from "../language/check/templates.ts";
import { skills } from "../skills/index.ts";
import { callFor } from "../skills/workspace/sentences.ts";
import { embedFor, languageFor, loadPack, loadPractice } from "./household.ts";
import { classifierFile, matcherFor } from "./matcher.ts";
import { embedHere } from "./meaning.ts";
import { isTranslated, skillText } from "./skill-text.ts";

/** The folders in which a language has a table of words, exported under its name, and the English table of each. */
const PAGES = {
  "the web page": { folder: "../page/words", english: "../page/words/en.ts", exported: "en" },
  "the setup page": { folder: "../page/setup/words", english: "../page/setup/words.ts", exported: "words" },
};

/** An installed speaker has its pages built, and not their source. */
const hasPages = existsSync(new URL("../page", import.meta.url));

export async function checkPack(name: string): Promise<PackReport> {
  const untranslated = skills.flatMap((skill) => (isTranslated(name, skill.name) ? [] : skill.name));
  return { problems: await problemsIn(name), untranslated };
}

/** Clashes are looked for only once everything compiles. */
async function problemsIn(name: string): Promise<string[]> {
  const problems: string[] = [];
  const loaded = <Value>(what: string, loading: Promise<Value>): Promise<Value | undefined> =>
    loading.catch((error) => {
      const isAbsent = error.code === "ERR_MODULE_NOT_FOUND";
      problems.push(`${what}: ${isAbsent ? messageOf(error).replace(/ imported from .*/, "") : messageOf(error)}`);
      return undefined;
    });
  const textOf: typeof skillText = async (...which) =>
    (await loaded("skills", skillText(...which))) ?? { sentences: {}, replies: {} };

  const pack = await loaded("pack", loadPack(name, textOf));
  if (!pack) return problems;
  // Of a skill that is not translated, no more is asked than it gets from English.
  const english = await loadPack("en", (_, skill) => skillText(isTranslated(name, skill) ? "en" : name, skill));
  const practice = await loaded("practice", loadPractice(name));
  for (const file of ["pronunciation", "trials"]) await loaded(file, import(`../packs/${name}/${file}.ts`));
  for (const [what, page] of name === "en" || !hasPages ? [] : Object.entries(PAGES)) {
    const model = (await import(page.english))[page.exported];
    const table = await loaded(what, import(`${page.folder}/${name}.ts`));
    if (table) problems.push(...lacking(model, table[name]).map((path) => `${what}: ${path} is missing`));
  }
  const actions = skills.flatMap((skill) => skill.actions);
  const faults = compilingFaults(pack);
  problems.push(...gapsIn(pack, english, actions), ...replyFaultsIn(pack, english), ...unplainIn(pack), ...faults);
  if (faults.length || !practice) return problems;

  const language = languageFor(pack, defaultSettings());
  problems.push(...stolenSentences(language, practice), ...takenStrays(language, practice));
  if (!existsSync(classifierFile(pack)))
    return [...problems, `weights: there are none. Run: npm run train:matcher -- --language ${name}`];
  const interpreter = { language, matcher: () => matcherFor(language), embed: embedFor(pack, embedHere) };
  return [...problems, ...(await stolenExamples(interpreter))];
}

function compilingFaults(pack: Pack): string[] {
  const faults: string[] = [];
  const whole = faultOf("pack", () => faults.push(...templateFaultsIn(pack, signaturesOf(skills))));
  if (faults.length || whole.length) return [...faults, ...whole];
  // These two have slots of their skills' own.
  const context = { pack, settings: defaultSettings() } as Context;
  return ["wsRequest", "jobRequest"].flatMap((rule) => faultOf(`rules: ${rule}`, () => callFor(rule, "", context)));
}
