import {
  MAX_INGREDIENTS,
  MAX_LINE_LENGTH,
  MAX_STEPS,
  MAX_TITLE_LENGTH,
  oneLine,
  type Recipe,
  RecipeFailure,
  type RecipeLine,
} from "../../core/recipes.ts";
import { sentencesOf } from "./method.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** About twenty seconds of speech, which is as much as a cook can keep in mind. */
const LONGEST_STEP = 320;
const LONGEST_INGREDIENT = 300;
const MOST_NOTES = 20;

/** A long step is cut between its sentences. */
function pieces(text: string, vocabulary: Vocabulary): string[] {
  if (text.length <= LONGEST_STEP || text.length > LONGEST_STEP * MAX_STEPS) return [text];
  const aim = text.length / Math.ceil(text.length / LONGEST_STEP);
  const cut: string[] = [];
  for (const sentence of sentencesOf(text, vocabulary)) {
    if (cut.length && cut.at(-1)!.length + sentence.length / 2 < aim) cut[cut.length - 1] += ` ${sentence}`;
    else cut.push(sentence);
  }
  return cut;
}

/** Pages and models put a group's name, such as "For the sauce:", among the lines. */
function grouped(lines: RecipeLine[]): RecipeLine[] {
  let group: string | undefined;
  return lines.flatMap(({ text: given, section }) => {
    const text = oneLine(given);
    const isGroup = /^[^\d.:]{1,40}:$/.test(text);
    if (isGroup) group = text.slice(0, -1);
    return isGroup || !/[\p{L}\p{N}]/u.test(text)
      ? []
      : { text, section: (section ?? group)?.slice(0, MAX_TITLE_LENGTH) };
  });
}

/** A recipe from any source, made fit for reading out. It refuses one that is past the limits. */
export function tidy(recipe: Recipe, vocabulary: Vocabulary): Recipe {
  const word = `(?:${vocabulary.words.step.join("|")})`;
  const number = new RegExp(`^(?:${word} ?\\d+\\b[.:)]?(?: [-–—])?|\\d\\d?[.)](?= ))\\s*`, "i");
  const ingredients = grouped(recipe.ingredients);
  const whole = grouped(recipe.steps.map((step) => ({ ...step, text: step.text.replace(number, "") })));
  // A page may give its whole method as one text: "1. Mix. 2. Bake."
  const numbered =
    whole.length === 1 ? whole[0]!.text.split(/(?<=[.!]) ?\d\d?[.)] /).map((text) => ({ ...whole[0], text })) : whole;
  const steps = numbered.flatMap((step) => pieces(step.text, vocabulary).map((text) => ({ ...step, text })));
  if (
    ingredients.length > MAX_INGREDIENTS ||
    steps.length > MAX_STEPS ||
    ingredients.some(({ text }) => text.length > LONGEST_INGREDIENT) ||
    steps.some(({ text }) => text.length > MAX_LINE_LENGTH)
  )
    throw new RecipeFailure("tooBig");
  const short = (text: string | undefined): string | undefined =>
    oneLine(text ?? "").slice(0, MAX_TITLE_LENGTH) || undefined;
  return {
    title: short(recipe.title) ?? "",
    yield: short(recipe.yield),
    time: typeof recipe.time === "number" ? recipe.time : short(recipe.time),
    oven: short(recipe.oven),
    ingredients,
    steps,
    notes: recipe.notes.filter((note) => note.length <= MAX_LINE_LENGTH).slice(0, MOST_NOTES),
  };
}
