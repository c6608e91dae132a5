import { z } from "zod";

// biome-ignore format: tables read better in rows
const unit = z.enum([
  "teaspoon", "dessertspoon", "tablespoon", "cup", "usCup", "metricCup", "fluidOunce", "usFluidOunce", "ukFluidOunce",
  "pint", "usPint", "ukPint", "quart", "gallon", "usGallon", "ukGallon", "millilitre", "centilitre", "decilitre",
  "litre", "milligram", "gram", "hectogram", "kilogram", "ounce", "pound", "stone", "poundsAndOunces", "stick",
  "millimetre", "centimetre", "metre", "kilometre", "inch", "foot", "yard", "mile", "feetAndInches",
  "celsius", "fahrenheit", "kelvin", "degree", "fan", "conventional", "gasMark", "spiceMeasure",
]);
export type Unit = z.infer<typeof unit>;

const measure = z.object({ amount: z.number(), unit });
export type Measure = z.infer<typeof measure>;

/** `from` and `into` are `-` and `/` with their sides swapped. `share` is the right side as a percentage of the left. */
// biome-ignore format: tables read better in rows
const operator = z.enum([
  "+", "-", "*", "/", "^", "mod", "of", "off", "from", "into", "share", "(", ")",
  "sqrt", "cbrt", "double", "triple", "%", "squared", "cubed", "factorial",
]);
export type Operator = z.infer<typeof operator>;

/** A number that was said as a fraction is answered as one. */
const term = z.union([z.number(), z.object({ fraction: z.number() }), operator]);
export type Term = z.infer<typeof term>;

export const MAX_TERMS = 80;

export const kitchenSlotTypes = {
  unit,
  measure,
  operator,
  ingredient: z.string().trim().min(1).max(60),
  /** Numbers and operators in the order in which they are said. */
  sum: z.array(term).min(1).max(MAX_TERMS),
  /** What is asked about a list. `all` reads it, whichever items were talked about before. */
  listQuestion: z.enum(["all", "rest", "count", "when", "ticked", "lists"]),
};
