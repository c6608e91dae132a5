import { type Context, failed, type Outcome } from "../../core/action.ts";
import type { Collection, Stored } from "../../core/draft.ts";
import type { Data } from "../../core/line.ts";
import type { Recipe } from "../../core/recipes.ts";
import { type Ingredient, readIngredient } from "../../language/recipe/ingredient.ts";
import { lineWords, quantitiesIn } from "../../language/recipe/quantities.ts";
import { type Scale, sayIngredient, sayStep, sayYield } from "../../language/recipe/scaling.ts";
import { type Vocabulary, vocabularyOf } from "../../language/recipe/vocabulary.ts";
import { systemOf } from "../common/measures.ts";
import { keepNewest } from "../common/newest.ts";

/** Counted from the last step that was read, so a dough can rise overnight. */
const OPEN_MS = 24 * 3_600_000;
/** After this long, a bare "next" is more likely meant for the music. */
const AT_HAND_MS = 3 * 3_600_000;

/** With neither a file nor an address, it is the model's suggestion. */
export interface Opened {
  recipe: Recipe;
  file?: string;
  url?: string;
}

/** Apart from the recipe, so that moving a step stores a few bytes. */
export interface Place {
  /** From 1, and 0 before the first has been read. */
  step: number;
  factor: number;
  /** How many the cook said that it serves, where the recipe does not say. */
  serves?: number;
  usedMs: number;
}

export const opened: Collection<Opened> = { name: "openRecipe" };
export const places: Collection<Place> = { name: "recipePlace" };

export interface Cooking extends Stored<Opened> {
  place: Stored<Place>;
  vocabulary: Vocabulary;
  scale: Scale;
  ingredients(): Ingredient[];
  /** As it is said at the present scale, counting from 0. */
  ingredient(index: number): string;
  /** The same for a step, or for a sentence of one. */
  scaled(text: string): string;
}

const parsed = new WeakMap<Recipe, Ingredient[]>();

export function cookingIn(context: Context): Cooking | undefined {
  const [open] = context.data.all(opened);
  const [place] = context.data.all(places);
  if (!open || !place || context.nowMs - place.usedMs > OPEN_MS) return undefined;
  const { recipe } = open;
  const vocabulary = vocabularyOf(context);
  const scale = { factor: place.factor, system: systemOf(context) };
  function ingredients(): Ingredient[] {
    if (!parsed.has(recipe))
      parsed.set(
        recipe,
        recipe.ingredients.map(({ text }) => readIngredient(text, vocabulary)),
      );
    return parsed.get(recipe)!;
  }
  return {
    ...open,
    place,
    vocabulary,
    scale,
    ingredients,
    ingredient: (index) => sayIngredient(ingredients()[index]!, scale, vocabulary).replace(/[.,;]+$/, ""),
    scaled: (text) => sayStep(text, scale.factor === 1 ? [] : ingredients(), scale, vocabulary),
  };
}

export const isAtHand = ({ place }: Cooking, { nowMs }: Context): boolean => nowMs - place.usedMs < AT_HAND_MS;

/** Answers from the open recipe, which becomes the subject unless the outcome names its own. */
export function withRecipe(context: Context, answer: (cooking: Cooking) => Outcome): Outcome {
  const cooking = cookingIn(context);
  return cooking ? { subject: { kind: "recipe", slots: {} }, ...answer(cooking) } : failed("recipe.none");
}

export function moveTo(change: Partial<Place>, { place }: Cooking, { data, nowMs }: Context): void {
  data.put(places, { ...place, ...change, usedMs: nowMs });
}

export function closeRecipe({ data }: Context): void {
  for (const collection of [opened, places]) keepNewest(0, collection, data);
}

export function beginRecipe(open: Opened, context: Context, place: Partial<Place> = {}): void {
  closeRecipe(context);
  context.data.add(opened, open);
  context.data.add(places, { step: 0, factor: 1, usedMs: context.nowMs, ...place });
}

/** The number in the recipe's yield, and whether it counts people. */
export function yieldOf({ recipe, place, vocabulary }: Cooking): { count?: number; people: boolean } {
  const words = lineWords(recipe.yield ?? "");
  const [first] = quantitiesIn(words, vocabulary);
  const following = words[first?.next ?? 0];
  const people =
    !following ||
    words[first?.next ? first.next - 1 : 0]!.pause ||
    following.raw.startsWith("(") ||
    vocabulary.pack.functionWords.includes(following.text) ||
    words.some(({ text }) => vocabulary.words.portions.includes(text));
  return place.serves ? { count: place.serves, people: true } : { count: first?.low, people };
}

/** For the reply `recipe.yield`. */
export function yieldData(cooking: Cooking, factor: number): Data {
  const { recipe, place, vocabulary } = cooking;
  const { count, people } = yieldOf(cooking);
  if (!count) return {};
  const words = lineWords(place.serves ? String(place.serves) : recipe.yield!);
  const [first] = quantitiesIn(words, vocabulary);
  const text = words.slice(first!.start, people ? first!.next : undefined).map(({ raw }) => raw);
  return { [people ? "serves" : "makes"]: sayYield(text.join("").replace(/[\s.,;]+$/, ""), factor, vocabulary) };
}

/** With a full stop, unless it ends in one. */
export const asSentence = (text: string): string =>
  /[.!?…]["”')]?$/.test(text) ? text : `${text.replace(/[:;,]$/, "")}.`;
