import { setImmediate } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  asking,
  type Call,
  type Context,
  defineAction,
  done,
  failed,
  type Outcome,
  reaching,
} from "../../core/action.ts";
import { LlmFailure } from "../../core/llm.ts";
import type { Reach } from "../../core/reach.ts";
import { RecipeFailure, type RecipeFile } from "../../core/recipes.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { recipeFrom } from "../../language/recipe/outline.ts";
import { keysOf, type Matches, recipesCalled, titleJudge } from "../../language/recipe/search.ts";
import { tidy } from "../../language/recipe/tidy.ts";
import { vocabularyOf } from "../../language/recipe/vocabulary.ts";
import { atPosition } from "../common/choosing.ts";
import { explained } from "../common/network-failure.ts";
import { beginRecipe, closeRecipe, cookingIn, isAtHand, moveTo, type Opened, yieldData, yieldOf } from "./cooking.ts";
import { suggest } from "./suggest.ts";

const MOST_CHOICES = 4;

const slots = {
  name: optional("title"),
  url: optional("text"),
  /** The address is a person's own. Any other may not lead into the home network. */
  typed: optional("flag"),
  /** A path in the folder, as `Recipes.list` gives it. */
  file: optional("text"),
  /** These two choose among the recipes that fit the name. */
  which: optional("title"),
  position: optional("position"),
  /** The model's, whatever the folder holds. */
  suggest: optional("flag"),
  serves: optional("number"),
  /** Its ingredients go on to a list. */
  list: optional("list"),
  /** Its ingredients are read out. */
  read: optional("flag"),
};
type Wish = SlotValues<typeof slots>;

/** The web address in some words, if there is one. */
export function addressIn(text: string | undefined): string | undefined {
  const whole = /https?:\/\/[^\s<>"]+/i.exec(text ?? "")?.[0].replace(/[.,;!?]+$/, "");
  return whole ?? (/^[\w-]+(\.[\w-]+)*\.[a-z]{2,}\/\S*$/i.test(text ?? "") ? `https://${text}` : undefined);
}

export function troubleOf(error: unknown): Outcome {
  if (error instanceof RecipeFailure) return failed(`recipe.${error.reason}`);
  return error instanceof LlmFailure ? failed(`llm.${error.reason}`) : explained(error);
}

/** A title that is known already is not looked for again, which spares a large folder the wait. */
export async function lookFor(name: string, { recipes }: Reach, context: Context, afresh = false): Promise<Matches> {
  const known = await recipesCalled(name, afresh ? [] : recipes.known(), vocabularyOf(context));
  return known.exact ? known : recipesCalled(name, await recipes.list(), vocabularyOf(context));
}

function onward({ list, read }: Wish): Call[] {
  return list ? [{ id: "recipe.shop", slots: { list } }] : read ? [{ id: "recipe.ingredients", slots: {} }] : [];
}

function begin(given: Opened, wish: Wish, context: Context): Outcome {
  const recipe = tidy(given.recipe, vocabularyOf(context));
  const { title, ingredients, steps } = recipe;
  if (!ingredients.length && !steps.length) return failed("recipe.empty", { title });
  const before = cookingIn(context);
  const isSame =
    before && isDeepStrictEqual(JSON.parse(JSON.stringify(recipe)), JSON.parse(JSON.stringify(before.recipe)));
  const midway = isSame && isAtHand(before, context) && before.place.step > 0 && before.place.step < steps.length;
  if (midway) moveTo({}, before, context);
  else beginRecipe({ ...given, recipe }, context);

  const cooking = cookingIn(context)!;
  const rescales = wish.serves !== undefined && wish.serves !== yieldOf(cooking).count;
  const next = [...(rescales ? [{ id: "recipe.scale", slots: { wanted: wish.serves } }] : []), ...onward(wish)];
  const data = {
    title,
    host: given.url && new URL(given.url).hostname.replace(/^www\./, ""),
    suggested: !given.file && !given.url,
    ...(rescales ? {} : yieldData(cooking, cooking.place.factor)),
    ingredients: ingredients.length || false,
    steps: steps.length || false,
    step: midway && cooking.place.step,
    brief: onward(wish).length > 0,
    back: before && !isSame && before.recipe.title,
  };
  const hint = next.length || midway || !ingredients.length || !steps.length ? [] : [{ key: "recipe.hint", data: {} }];
  return { ok: true, lines: [{ key: "recipe.opened", data }, ...hint], subject: { kind: "recipe", slots: {} }, next };
}

async function fromFile(file: RecipeFile, wish: Wish, reach: Reach, context: Context): Promise<Outcome> {
  const outline = await reach.recipes.read(file.file);
  // For a long file each step takes tens of milliseconds, and the sound must not wait for them all.
  await setImmediate();
  const recipe = recipeFrom(outline, file, vocabularyOf(context));
  await setImmediate();
  return begin({ recipe, file: file.file }, wish, context);
}

async function fromPage(address: string, wish: Wish, reach: Reach, context: Context): Promise<Outcome> {
  const { consented, signal } = reach;
  const question = { key: "consent.recipes", data: {} };
  const errand = { service: "recipes", question, consented, signal, untrusted: !wish.typed } as const;
  const recipe = await reach.recipes.fromPage(address, errand);
  // A login is not kept, or saved with the recipe.
  const url = Object.assign(new URL(address), { username: "", password: "" }).href;
  return begin({ recipe, url }, wish, context);
}

async function fromModel(name: string, wish: Wish, reach: Reach, context: Context): Promise<Outcome> {
  const recipe = await suggest(name, wish.serves, reach, context);
  if (reach.signal.aborted) return failed("llm.slow");
  return recipe ? begin({ recipe }, wish, context) : failed("recipe.noSuggestion", { name });
}

async function byName(name: string, wish: Wish, reach: Reach, context: Context, afresh = false): Promise<Outcome> {
  const fitting = await lookFor(name, reach, context, afresh);
  const { files, exact } = wish.which ? await recipesCalled(wish.which, fitting.files, vocabularyOf(context)) : fitting;
  if (!files.length && fitting.files.length) return failed("recipe.notAmong");
  if (!files.length)
    return reach.llm.present() && !wish.list
      ? fromModel(name, wish, reach, context)
      : failed("recipe.notFound", { name });
  const offered = files.slice(0, MOST_CHOICES);
  const chosen = wish.position ? atPosition(offered, wish.position) : undefined;
  if (!chosen && !exact && files.length > 1) {
    const choices = [...new Set(offered.map(({ title }) => title))];
    const count = files.length > MOST_CHOICES && files.length;
    if (choices.length > 1) return asking("recipe.which", { choices, count }, "recipe.open.which");
  }
  return fromFile(chosen ?? files[0]!, wish, reach, context).catch((error: unknown) => {
    // It may have been moved since the folder was last looked at.
    if (afresh || !(error instanceof RecipeFailure) || error.reason !== "unreadable") throw error;
    return byName(name, wish, reach, context, true);
  });
}

export const open = defineAction({
  id: "recipe.open",
  description: "Open a recipe to cook from: the household's, a web page's, or the language model's",
  risk: "change",
  slow: true,
  quotes: true,
  slots,
  tool: {
    description: "Find or write a recipe, to cook step by step",
    slots: { name: "the dish", url: "only if the user gave one", serves: "" },
    sends: true,
    harmless: true,
  },
  run(wish, context) {
    const address = addressIn(wish.url) ?? addressIn(wish.name);
    // "The recipe from Grandma" names no address.
    const name = wish.name ?? wish.url;
    if (name === undefined && !wish.file) return asking("recipe.open.name", {}, "recipe.open.name");
    const current = cookingIn(context)?.recipe.title;
    if (
      current &&
      name &&
      onward(wish).length &&
      titleJudge(name, vocabularyOf(context))(keysOf(current, vocabularyOf(context)))
    )
      return { ok: true, lines: [], next: onward(wish) };

    async function find(reach: Reach, later: Context): Promise<Outcome> {
      if (address) return fromPage(address, wish, reach, later);
      if (!wish.file) return (wish.suggest ? fromModel : byName)(name!, wish, reach, later);
      const file = (await reach.recipes.list()).find((each) => each.file === wish.file);
      return file ? fromFile(file, wish, reach, later) : failed("recipe.unreadable");
    }
    return reaching((reach, later) => find(reach, later).catch(troubleOf));
  },
});

export const close = defineAction({
  id: "recipe.close",
  description: "Close the open recipe",
  risk: "change",
  quotes: true,
  slots: {},
  run(_, context) {
    const cooking = cookingIn(context);
    closeRecipe(context);
    return cooking ? done("recipe.closed", { title: cooking.recipe.title }) : done("recipe.noneToClose");
  },
});
