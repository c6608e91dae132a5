import { asking, defineAction, done, failed } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import { MAX_ITEM_LENGTH, MAX_ITEMS_AT_ONCE, optional, required } from "../../core/slots.ts";
import { toDigits, toFraction } from "../../language/kitchen/rounding.ts";
import { measureOf, purchasesOf } from "../../language/recipe/ingredient.ts";
import { ingredientsCalled } from "../../language/recipe/search.ts";
import { SHOPPING } from "../list/shelf.ts";
import { type Cooking, moveTo, withRecipe, yieldData, yieldOf } from "./cooking.ts";

/** About as many as can be fetched from a cupboard in one go. A last page may have two more. */
const PAGE = 6;
const MAX_FACTOR = 50;

/** For the reply `recipe.line`: each with its group's name, where that changes. */
function linesOf(indexes: number[], { recipe, ingredient }: Cooking, grouped = true): Data[] {
  const sectionOf = (index: number | undefined): string | undefined => recipe.ingredients[index ?? -1]?.section;
  return indexes.map((index, n) => ({
    text: ingredient(index),
    section: grouped && sectionOf(index) !== sectionOf(indexes[n - 1]) && sectionOf(index),
  }));
}

export const ingredients = defineAction({
  id: "recipe.ingredients",
  description: "Read the open recipe's ingredients, a few at a time",
  risk: "read",
  quotes: true,
  slots: {
    /** How many have been read. */
    from: optional("number"),
    /** Where the page before began. */
    page: optional("number"),
    again: optional("flag"),
    rest: optional("flag"),
    /** Only those of a group, such as the sauce. */
    section: optional("name"),
  },
  run: ({ from, page, again, rest, section }, context) =>
    withRecipe(context, (cooking) => {
      const all = cooking.recipe.ingredients.map((line, index) => ({ ...line, index }));
      const group = all.filter((line) => section && context.keyOf(line.section ?? "").includes(context.keyOf(section)));
      if (!all.length) return failed("recipe.noIngredients");
      if (section && !group.length) return failed("recipe.noSection", { section });
      const indexes = (section ? group : all).map(({ index }) => index);
      const start = Math.max(0, (again ? page : from) ?? (rest && indexes.length > PAGE + 2 ? PAGE : 0));
      if (start >= indexes.length) return done("recipe.allRead");
      const end = rest || section || indexes.length - start <= PAGE + 2 ? indexes.length : start + PAGE;
      const left = indexes.length - end;
      const data = {
        count: !start && !section && indexes.length,
        lines: linesOf(indexes.slice(start, end), cooking),
        left: left || false,
      };
      const outcome = done("recipe.ingredients", data);
      return left ? { ...outcome, subject: { kind: "recipeListing", slots: { from: end, page: start } } } : outcome;
    }),
});

export const amount = defineAction({
  id: "recipe.amount",
  description: "Say how much of an ingredient the open recipe takes",
  risk: "read",
  quotes: true,
  slots: { ingredient: required("ingredient"), to: optional("unit") },
  run: ({ ingredient: asked, to }, context) =>
    withRecipe(context, (cooking) => {
      const all = cooking.ingredients();
      const exact = ingredientsCalled(asked, all, cooking.vocabulary);
      // Whoever asks for caster sugar wants to know that it takes some other sugar.
      const found = exact.length ? exact : ingredientsCalled(asked.split(" ").at(-1)!, all, cooking.vocabulary);
      if (!found.length) return done("recipe.notIn", { asked });
      const lines = linesOf(found.slice(0, PAGE), cooking, found.length > 1);
      const only = found.length === 1 ? all[found[0]!]! : undefined;
      const measure = only && measureOf(only, cooking.scale.factor);
      const slots = measure ? { measure, ingredient: only.name.toLowerCase().slice(0, 60) || asked } : {};
      const unmeasured = only && !only.amounts.length && only.words.length === only.named.length;
      return {
        ...done(unmeasured ? "recipe.noAmount" : "recipe.amount", {
          lines,
          name: only?.name,
          instead: !exact.length && asked,
        }),
        subject: { kind: measure ? "recipeMeasure" : "recipeAmount", slots },
        next: to && measure && measure.unit !== to ? [{ id: "kitchen.convert", slots: { ...slots, to } }] : [],
      };
    }),
});

export const scale = defineAction({
  id: "recipe.scale",
  description: "Scale the open recipe by a factor, or for a number of people or pieces",
  risk: "change",
  slots: {
    /** Of the recipe as it is written. */
    factor: optional("number"),
    /** People. */
    wanted: optional("number"),
    /** Whatever the recipe's yield counts. */
    count: optional("number"),
    /** How many it serves as it is written. */
    serves: optional("number"),
  },
  run: ({ factor: given, wanted, count, serves }, context) =>
    withRecipe(context, (before) => {
      const cooking = { ...before, place: { ...before.place, serves: serves ?? before.place.serves } };
      const written = yieldOf(cooking);
      const aim = wanted ?? count;
      if (given === undefined && aim === undefined) return asking("recipe.scale.wanted", {}, "recipe.scale.wanted");
      if (serves !== undefined && serves <= 0) return failed("recipe.badScale", { most: MAX_FACTOR });
      if (aim !== undefined && (!written.count || (wanted !== undefined && !written.people)))
        return asking("recipe.scale.serves", {}, "recipe.scale.serves");
      const factor = aim === undefined ? given! : aim / written.count!;
      if (!(factor >= 1 / MAX_FACTOR && factor <= MAX_FACTOR)) return failed("recipe.badScale", { most: MAX_FACTOR });
      moveTo({ factor }, cooking, context);
      const times = toFraction(factor, [2, 3, 4, 8], 0) ?? toDigits(factor, 2);
      return done("recipe.scaled", {
        ...(wanted === undefined ? yieldData(cooking, factor) : { serves: wanted }),
        ...{
          original: factor === 1,
          double: factor === 2,
          half: factor === 0.5,
          part: factor < 1 && times.figures.includes("/"),
        },
        times: times.figures,
      });
    }),
});

export const shop = defineAction({
  id: "recipe.shop",
  description: "Put the open recipe's ingredients on the shopping list",
  risk: "read",
  // The names in the list's reply are the recipe's.
  quotes: true,
  slots: { list: optional("list"), except: optional("items") },
  run: ({ list = SHOPPING, except = [] }, context) =>
    withRecipe(context, ({ ingredients: all, vocabulary }) => {
      const names = all().flatMap((each) => purchasesOf(each, vocabulary));
      // "Except salt" leaves out the sea salt, but "except chicken" not the chicken stock.
      const isWanted = (name: string): boolean =>
        !except.some((left) => ` ${context.keyOf(name)}`.endsWith(` ${context.keyOf(left)}`));
      const kept = names.filter((name) => name.length <= MAX_ITEM_LENGTH && isWanted(name));
      const items = Array.from(Map.groupBy(kept, context.keyOf).values(), (same) => same[0]!);
      if (!items.length) return failed("recipe.nothingToBuy");
      const next = Array.from({ length: Math.ceil(items.length / MAX_ITEMS_AT_ONCE) }, (_, n) => ({
        id: "list.add",
        slots: { list, items: items.slice(n * MAX_ITEMS_AT_ONCE, (n + 1) * MAX_ITEMS_AT_ONCE) },
      }));
      return { ok: true, lines: [], next };
    }),
});
