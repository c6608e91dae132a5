import { Readable } from "node:stream";
import { Temporal } from "temporal-polyfill";
import { type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import { MAX_RECIPE_BYTES, type Recipe, RecipeFailure, type RecipeLine } from "../../core/recipes.ts";
import { dataIn, plainLines } from "./html.ts";

/** Recipe sites wrap a few lines in megabytes of script. */
const MAX_PAGE_BYTES = 5_000_000;
const MAX_NESTING = 8;

type Thing = Record<string, unknown>;

const isThing = (value: unknown): value is Thing => typeof value === "object" && value !== null;
const each = (value: unknown): unknown[] => (value == null ? [] : [value].flat(MAX_NESTING));
const isA = (kind: RegExp, thing: Thing): boolean =>
  each(thing["@type"]).some((type) => typeof type === "string" && kind.test(type));

/** Wherever they stand: in a list, a `@graph` or a page's `mainEntity`. */
function thingsIn(value: unknown, depth = 0): Thing[] {
  if (!isThing(value) || depth > MAX_NESTING) return [];
  return [value, ...Object.values(value).flatMap((inner) => thingsIn(inner, depth + 1))];
}

function textsOf(value: unknown): string[] {
  return each(value).flatMap((one) => {
    if (!isThing(one)) return plainLines(String(one));
    const parts = [one["@value"] ?? one.value, one.unitText, one.name].flatMap(each).filter((part) => !isThing(part));
    return plainLines(parts.join(" "));
  });
}

function stepsOf(value: unknown, byId: Map<unknown, Thing>, section?: string, depth = 0): RecipeLine[] {
  return each(value).flatMap((given) => {
    if (!isThing(given)) return textsOf(given).map((text) => ({ text, section }));
    const step = { ...byId.get(given["@id"]), ...given };
    // Each is taken once, as they can refer to each other.
    byId.delete(given["@id"]);
    const inner = step.itemListElement ?? step.item;
    const isSection = isA(/Section/, step);
    if (inner && depth < 3) return stepsOf(inner, byId, isSection ? textsOf(step.name)[0] : section, depth + 1);
    const text = [step.text, step.description, step.name].map((part) => textsOf(part).join(" ")).find(Boolean);
    return text ? { text, section } : [];
  });
}

function timeOf(value: unknown): Recipe["time"] {
  const [text] = textsOf(value);
  if (!text?.startsWith("P")) return text;
  try {
    return Temporal.Duration.from(text).total("seconds") || undefined;
  } catch {
    return undefined;
  }
}

export async function recipeAt(address: string, errand: Errand, network: Network): Promise<Recipe> {
  const { url, body } = await network.get(address, errand, { accept: "text/html" });
  const html = await network.text(new Response(Readable.toWeb(body)), errand, MAX_PAGE_BYTES);
  const things = (await dataIn(html)).flatMap((data) => thingsIn(data));
  // A page also names other recipes, without their contents.
  const found = things
    .filter((thing) => isA(/(^|[/:])Recipe\/?$/i, thing))
    .find((thing) => each(thing.recipeIngredient ?? thing.ingredients).length);
  if (!found) throw new RecipeFailure("noData");
  const ingredients = found.recipeIngredient ?? found.ingredients;
  const steps = things.filter((thing) => thing["@id"] && isA(/HowTo(?!$)|ItemList$/, thing));
  const read = [ingredients, found.recipeInstructions, steps, found.name, found.recipeYield, found.totalTime];
  if (JSON.stringify(read).length > MAX_RECIPE_BYTES) throw new RecipeFailure("tooBig");
  const byId = new Map(steps.map((step) => [step["@id"], step]));
  const recipe = {
    title: textsOf(found.name)[0] ?? url.hostname,
    // Sites give both "12" and "12 muffins".
    yield: textsOf(found.recipeYield).sort((a, b) => b.length - a.length)[0],
    time: timeOf(found.totalTime),
    ingredients: textsOf(ingredients).map((text) => ({ text })),
    steps: stepsOf(found.recipeInstructions, byId),
    notes: [],
  };
  // A lost "½" would change an amount.
  if (recipe.ingredients.some(({ text }) => text.includes("\uFFFD")))
    throw new NetworkFailure("garbled", errand.service);
  return recipe;
}
