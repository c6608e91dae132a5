import type { RecipeWords } from "../../core/pack-words/recipe.ts";
import { list, pairs } from "../writing.ts";

const unchanged = list(
  "fish, shrimp, squid, cod, salmon, trout, garlic, celery, broccoli, corn, choy, choi, anise, ss, us",
);

export const recipeWords: RecipeWords = {
  headings: {
    ingredients: list(`Ingredients, ingredient list, ingredient, you will need, you'll need, you need, what you need,
      what you'll need, what you will need, shopping list, what to buy`),
    steps: list(`Method, instructions, directions, steps, preparation, procedure, process, how to make it, how to make,
      how to cook, how to, what to do, to make, cooking instructions`),
    notes: list("Notes, note, tips, tip, variations, storage, substitutions, cook's notes, recipe notes"),
    other: list(`nutrition, nutrition facts, nutritional information, equipment, tools, special equipment, comments,
      reviews, related, related recipes, see also, links, references, source, sources, tags, log, history, video, photos`),
  },
  labels: {
    yield: list("servings, serves, yield, yields, makes, portions, feeds, recipe yield"),
    time: list("time, total time, total, ready in, duration"),
    oven: list("oven, oven temperature, oven temp, temperature, temp"),
    source: list("source, url, link"),
    other:
      list(`prep, prep time, preparation time, cook time, cooking time, bake time, active time, tags, author, course,
      cuisine, category, calories, difficulty, rating, date, created`),
  },
  columns: {
    amount: list("amount, quantity, qty, weight, measure, metric"),
    unit: list("unit, units"),
    name: list("ingredient, ingredients, item, name, what"),
  },
  step: ["step"],
  suggested: "Suggested by a language model",
  titlePadding: list("the, a, an, my, our, some, recipe, recipes, for, of, and, &, n, with, good, nice"),
  portions: list("serves, servings, serving, people, persons, person, portions, portion, feeds, adults"),
  // biome-ignore format: tables read better in rows
  abbreviations: {
    T: "tablespoon", Tb: "tablespoon", tb: "tablespoon", tbl: "tablespoon", tblsp: "tablespoon", t: "teaspoon",
    c: "cup", C: "cup", pt: "pint", gr: "gram", gm: "gram", gms: "gram", ltr: "litre", dsp: "dessertspoon",
  },
  spoonfuls: list("heaped, heaping, level, rounded, scant, generous, packed"),
  handfuls: pairs(`pinch pinches, dash dashes, splash splashes, drizzle drizzles, handful handfuls, knob knobs,
    sprig sprigs, stalk stalks, rib ribs, rasher rashers, drop drops, sheet sheets, envelope envelopes, glass glasses,
    scoop scoops, ball balls, squeeze squeezes, dollop dollops, thumb thumbs, ear ears, strip strips, pkg pkgs`),
  clove: "clove",
  vague: list("few, little, bit, lot, touch, good, generous, sprinkle, sprinkling, grating, mix, selection"),
  tins: list("can, tin, jar, carton"),
  plurals: [
    ...unchanged.map((word): [string, string] => [word, word]),
    ...pairs(`leaf leaves, loaf loaves, half halves, tomato tomatoes, potato potatoes, mango mangoes, chilli chillies,
      chili chilies, rry rries, vy vies, tty tties, try tries, ch ches, sh shes, x xes`),
    ["", "s"],
  ],
  range: list("to, or, -"),
  or: "or",
  times: "x",
  beforeAmount: list("plus, +, and, or, about, approx, approximately, around, roughly, from"),
  perPiece: list("each, per, apiece, at a time"),
  sized: list(`dish, baking dish, casserole, pan, saucepan, pot, tin, loaf tin, loaf pan,
    bowl, ramekin, ramekins, jar, jars, mould, mold, basin, pudding basin, dutch oven, balls, pieces, portions, scoop`),
  preparation: list(`chopped, diced, sliced, grated, shredded, crushed, peeled, beaten, melted, softened, sifted, cubed,
    halved, quartered, drained, rinsed, trimmed, mashed, torn, crumbled, deseeded, pitted, squeezed, packed, cooked,
    cooled, chilled, minced, finely, roughly, coarsely, thinly, thickly, lightly, freshly, firmly, loosely, very, large,
    medium, small, big, size, sized, ripe, heaped, heaping, level, scant, generous, good, quality, cold, warm, lukewarm,
    boiling, room, temperature, about, approx, few, little, some, a, an, the, of, x, optional, boneless, skinless`),
  remarks: list(`to, for, plus, +, or, at, as, such, if, from, in, into, with, cut, divided, preferably, like, about,
    optional, each`),
  water: {
    names: list("water, ice, ice cubes"),
    kinds: list("hot, tap, iced, ice, cool, tepid, boiled, just, filtered, pasta, cooking, reserved, salted, fresh"),
  },
  oven: list("oven, preheat, pre heat, preheated, bake, roast, broil, gas mark, air fryer"),
  intervals: list("every, each, last, final"),
  mixtures: list("dough, batter, sauce, pastry, filling, custard, soup, pasta, meat, crust, cake, loaf, vegetables"),
  clauses: list("and, then, while, until, before"),
};
