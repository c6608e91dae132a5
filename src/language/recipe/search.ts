import { setImmediate } from "node:timers/promises";
import type { RecipeFile } from "../../core/recipes.ts";
import { likeness, soundOf } from "../media/likeness.ts";
import { textsOf } from "../words.ts";
import type { Ingredient } from "./ingredient.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** The words of a name that count, each in the form that its singular and plural share. */
export function keysOf(text: string, { keyOf, words }: Vocabulary): string[] {
  const kept = textsOf(text).filter((word) => !words.titlePadding.includes(word));
  return kept.length ? keyOf(kept.join(" ")).split(" ") : [];
}

/** How alike a word that was said is to any other. A folder's titles share most of their words, so each is judged once. */
function judge(said: string): (word: string) => number {
  const sound = soundOf(said);
  const scores = new Map<string, number>();
  return (word) => {
    if (!scores.has(word))
      scores.set(word, likeness(said, word, true) && likeness(said, word, sound === soundOf(word)));
    return scores.get(word)!;
  };
}

/** Between two batches, timers and sound get their turn. */
const FILES_AT_ONCE = 200;
const keysByFile = new WeakMap<RecipeFile, string[][]>();

export interface Matches {
  /** Best first. */
  files: RecipeFile[];
  /** The first is called just that. */
  exact: boolean;
}

/** Scores a title's keys: 1 if it is the name, less if it has each of its words or one much like it, and otherwise 0. */
export function titleJudge(name: string, vocabulary: Vocabulary): (keys: string[]) => number {
  const said = keysOf(name, vocabulary);
  const joined = said.join("");
  const judges = said.map(judge);
  return (keys) => {
    if (!joined) return 0;
    // "Cheese cake" is cheesecake.
    if (keys.join("") === joined) return 1;
    const scores = judges.map((alike) => Math.max(0, ...keys.map(alike)));
    return scores.includes(0) ? 0 : (0.99 * scores.reduce((a, b) => a + b, 0)) / Math.max(keys.length, said.length);
  };
}

/** The recipes whose title or file name fits. */
export async function recipesCalled(name: string, files: RecipeFile[], vocabulary: Vocabulary): Promise<Matches> {
  const scoreOf = titleJudge(name, vocabulary);
  const scored: { file: RecipeFile; score: number; byName: number }[] = [];
  for (const [n, file] of files.entries()) {
    if (n && n % FILES_AT_ONCE === 0) await setImmediate();
    if (!keysByFile.has(file))
      keysByFile.set(
        file,
        [file.title, file.name].map((text) => keysOf(text, vocabulary)),
      );
    const [byTitle, byName] = keysByFile.get(file)!.map(scoreOf) as [number, number];
    if (byTitle || byName) scored.push({ file, score: Math.max(byTitle, byName), byName });
  }
  scored.sort((a, b) => b.score - a.score || b.byName - a.byName || b.file.changedMs - a.file.changedMs);
  return { files: scored.map(({ file }) => file), exact: scored[0]?.score === 1 };
}

/** The indexes of the ingredients that are called so, or else of those whose line mentions it or something much like it. */
export function ingredientsCalled(name: string, all: Ingredient[], vocabulary: Vocabulary): number[] {
  const said = keysOf(name, vocabulary);
  const judges = said.map(judge);
  const names = all.map((each) => keysOf(each.name, vocabulary));
  const lines = all.map(({ words }) => keysOf(words.map(({ raw }) => raw).join(""), vocabulary));
  // "Butter" must not be taken for "batter", nor "beef" for "beer".
  const isKnown = vocabulary.isGrocery(name);
  const tests = [
    (n: number) => said.every((key) => names[n]!.includes(key)) || names[n]!.join("") === said.join(""),
    (n: number) => said.every((key) => lines[n]!.includes(key)),
    (n: number) => judges.every((alike) => names[n]!.some((key) => alike(key) > (isKnown ? 0.75 : 0))),
  ];
  const indexes = said.length ? all.map((_, n) => n) : [];
  return tests.map((test) => indexes.filter(test)).find((found) => found.length) ?? [];
}
