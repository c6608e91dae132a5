import type { Context } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";
import { claimsOf } from "./recipe/claims.ts";
import { cookingIn } from "./recipe/cooking.ts";
import { list, save } from "./recipe/folder.ts";
import { amount, ingredients, scale, shop } from "./recipe/ingredients.ts";
import { close, open } from "./recipe/open.ts";
import { detail, step, timer } from "./recipe/steps.ts";
import { exportRecipe, importRecipe } from "./recipe/transfer.ts";

/** With more, hearing would lean towards nearly every word. */
const NEWEST_TITLES = 500;
/** In characters: about 300 tokens for the ingredients, and 120 for the step. */
const FACT_LENGTHS = { ingredients: 1000, step: 400 };

const actions = [open, list, save, close, step, detail, timer, ingredients, amount, scale, shop];

function factsOf(context: Context): string[] {
  const cooking = cookingIn(context);
  if (!cooking) return [];
  const { recipe, place } = cooking;
  const cut = (text: string, most: number): string => (text.length > most ? `${text.slice(0, most)}…` : text);
  const all = recipe.ingredients.map((_, n) => cooking.ingredient(n)).join("; ");
  const present = recipe.steps[place.step - 1];
  return [
    `The user has this recipe open: ${recipe.title}.`,
    ...(all ? [`Its ingredients: ${cut(all, FACT_LENGTHS.ingredients)}`] : []),
    ...(present
      ? [`Now at step ${place.step} of ${recipe.steps.length}: ${cut(cooking.scaled(present.text), FACT_LENGTHS.step)}`]
      : []),
  ];
}

export const recipe: Skill = {
  name: "recipe",
  actions,
  ...claimsOf(actions),
  names(context, { recipes }) {
    const newest = recipes.known().toSorted((a, b) => b.changedMs - a.changedMs);
    const cooking = cookingIn(context);
    const inUse = cooking ? [cooking.recipe.title, ...cooking.ingredients().map(({ name }) => name)] : [];
    return [...newest.slice(0, NEWEST_TITLES).map(({ title }) => title), ...inUse].filter(Boolean);
  },
  facts: async (_text, _reach, context) => factsOf(context),
  quotesFacts: true,
  export: exportRecipe,
  import: importRecipe,
};
