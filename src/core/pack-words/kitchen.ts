import type { Operator, Unit } from "../slot-types/kitchen.ts";
import type { RecipeWords } from "./recipe.ts";

export interface KitchenWords {
  /** The singular and plural that replies use, and then other ways to say it. */
  units: Record<Unit, string[]>;
  /** Grams in a level US cup, by each name of an ingredient. */
  gramsPerCup: Record<string, number>;
  /** Ingredients whose ounces are fluid ounces, unless a weight is asked for. */
  liquids: string[];
  /** The ingredient that comes in sticks. */
  butter: string;
  /** Describe an ingredient without changing what a cup of it weighs. */
  neutral: string[];
  /** Make the number after them negative. */
  negative: string[];
  /** The ways to say each operator. */
  operators: Record<Operator, string[]>;
  /** Mean nothing in a sum, as "the" and "dollars". */
  padding: string[];
  /** Stand around an ordinal in "to the sixth power". */
  powerWord: string;
  recipes: RecipeWords;
}
