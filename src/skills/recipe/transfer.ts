import { z } from "zod";
import type { Context } from "../../core/action.ts";
import { exportedText, exportedTime, timeOf } from "../../core/exported.ts";
import type { Data } from "../../core/line.ts";
import { MAX_INGREDIENTS, MAX_LINE_LENGTH, MAX_STEPS, MAX_TITLE_LENGTH } from "../../core/recipes.ts";
import { beginRecipe, cookingIn } from "./cooking.ts";

const short = exportedText(MAX_TITLE_LENGTH);
const lines = z.array(z.object({ text: exportedText(MAX_LINE_LENGTH), section: short.optional() }));

const exported = z.object({
  openRecipe: z
    .object({
      recipe: z.object({
        title: short,
        yield: short.optional(),
        time: z.union([z.number().positive(), short]).optional(),
        oven: short.optional(),
        ingredients: lines.max(MAX_INGREDIENTS),
        steps: lines.max(MAX_STEPS),
        notes: z.array(exportedText(MAX_LINE_LENGTH)).max(MAX_STEPS),
      }),
      file: z.string().optional(),
      url: z.url({ protocol: /^https?$/ }).optional(),
      step: z.int().min(0),
      factor: z.number().positive().max(1000),
      serves: z.number().positive().optional(),
      used: exportedTime,
    })
    .refine(({ step, recipe }) => step <= recipe.steps.length, "is at a step that the recipe does not have")
    .optional(),
});

/** `scaled` has the lines as they are read out, for whatever shows them. */
export function exportRecipe(context: Context): Data {
  const cooking = cookingIn(context);
  if (!cooking) return {};
  const { recipe, file, url } = cooking;
  const { step, factor, serves, usedMs } = cooking.place;
  const scaled = {
    ingredients: recipe.ingredients.map((_, n) => cooking.ingredient(n)),
    steps: recipe.steps.map(({ text }) => cooking.scaled(text)),
  };
  return { openRecipe: { recipe, file, url, step, factor, serves, used: timeOf(usedMs), scaled } };
}

/** A recipe that is open here stays open. */
export function importRecipe(data: Data, context: Context): Record<string, number> {
  const { openRecipe } = exported.parse(data);
  if (!openRecipe || cookingIn(context)) return {};
  const { recipe, file, url, used, ...place } = openRecipe;
  beginRecipe({ recipe, file, url }, context, { ...place, usedMs: used });
  return cookingIn(context) ? { recipes: 1 } : {};
}
