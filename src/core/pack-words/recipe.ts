import type { Unit } from "../slot-types/kitchen.ts";

/** How recipes are written. Where one is saved, the first word of each list of headings or labels is used. */
export interface RecipeWords {
  /** What the parts of a recipe are called. `other` parts are no part of the cooking. */
  headings: Record<"ingredients" | "steps" | "notes" | "other", string[]>;
  /** What facts are called, in front matter or at the start of a line. */
  labels: Record<"yield" | "time" | "oven" | "source" | "other", string[]>;
  /** Head the columns of a table of ingredients. */
  columns: Record<"amount" | "unit" | "name", string[]>;
  /** Comes before a step's number. */
  step: string[];
  /** Stands in a saved recipe for the source of a model's suggestion. */
  suggested: string;
  /** Mean nothing in a title, as "the" and "recipe". */
  titlePadding: string[];
  /** A yield in these is a number of people. */
  portions: string[];
  /** Units that only recipes write so. Case counts. */
  abbreviations: Record<string, Unit>;
  /** May stand between a number and its unit. */
  spoonfuls: string[];
  /** Loose measures, singular and plural, besides the containers of a shopping list. The first is the smallest. */
  handfuls: [one: string, many: string][];
  /** The container that may follow its contents, as in "2 garlic cloves". */
  clove: string;
  /** An article before one of these does not mean one, as in "a few". */
  vague: string[];
  /** Containers whose contents are bought as they are described, as "chopped tomatoes" are. */
  tins: string[];
  /** The first that fits is used. */
  plurals: [singularEnding: string, pluralEnding: string][];
  /** Between the ends of a range. The first is used in replies. */
  range: string[];
  or: string;
  /** As in "2 x 400 g". */
  times: string;
  /** A bare number after one of these is an amount too, as in "2 eggs plus 1 yolk". */
  beforeAmount: string[];
  /** An amount with one of these in its clause is for one piece, so scaling leaves it alone. */
  perPiece: string[];
  /** An amount right before one of these is its size. */
  sized: string[];
  /** Say how a thing is prepared, and not what to buy. */
  preparation: string[];
  /** Begin a remark that follows an ingredient's name. */
  remarks: string[];
  /** Comes from the tap, whichever of `kinds` it is. */
  water: { names: string[]; kinds: string[] };
  /** Show that a sentence is about the oven. */
  oven: string[];
  /** A time after one of these is how often, and not how long. */
  intervals: string[];
  /** What is made on the way, and can name a timer. */
  mixtures: string[];
  /** Begin a new clause of a step. */
  clauses: string[];
}
