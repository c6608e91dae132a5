import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { purchasesOf, readIngredient } from "../../src/language/recipe/ingredient.ts";
import { waitsIn } from "../../src/language/recipe/method.ts";
import { sayIngredient, sayStep } from "../../src/language/recipe/scaling.ts";
import { vocabularyOf } from "../../src/language/recipe/vocabulary.ts";
import { kitchen } from "../support/kitchen.ts";

const vocabulary = vocabularyOf(contextOf(kitchen().household));
const read = (line) => readIngredient(line, vocabulary);
const scaled = (line, factor) => sayIngredient(read(line), { factor, system: "us" }, vocabulary);
const step = (text, factor) => sayStep(text, [read("2 eggs")], { factor, system: "us" }, vocabulary);

test.each([
  ["1-1/2 c. milk", 2, "3 cups of milk", "milk"],
  ["1½ tsp baking powder", 2, "1 tablespoon of baking powder", "baking powder"],
  ["¼ cup olive oil", 0.5, "2 tablespoons of olive oil", "olive oil"],
  ["1/8 tsp cayenne", 0.5, "1 pinch of cayenne", "cayenne"],
  ["0,5 l milk", 0.5, "250 milliliters of milk", "milk"],
  ["500 g 00 flour", 2, "1 kilo of 00 flour", "00 flour"],
  ["175g/6oz caster sugar", 2, "350 grams or 12 ounces of caster sugar", "caster sugar"],
  ["2-3 T butter, melted", 2, "4 to 6 tablespoons of butter, melted", "butter"],
  ["1 cup (2 sticks) butter", 1 / 3, "1/3 cup (2/3 stick) butter", "butter"],
  ["1 (14 oz) can diced tomatoes", 2, "2 (14 oz) cans diced tomatoes", "diced tomatoes"],
  ["2 x 400g tins chickpeas", 0.5, "1 x 400g tin chickpeas", "chickpeas"],
  ["400g tin of coconut milk", 2, "2 x 400g tins of coconut milk", "coconut milk"],
  ["1-inch piece ginger, grated", 2, "2 x 1-inch pieces ginger, grated", "ginger"],
  ["2 chicken breasts (200 g each)", 2, "4 chicken breasts (200 g each)", "chicken breasts"],
  ["One onion, cut into 8 wedges", 2, "2 onions, cut into 8 wedges", "onion"],
  ["2 eggs plus 1 yolk", 2, "4 eggs plus 2 yolks", "eggs"],
  ["2 garlic cloves, minced", 0.5, "1 garlic clove, minced", "garlic"],
  ["1 bay leaf", 3, "3 bay leaves", "bay leaf"],
  ["Half a lemon", 2, "1 lemon", "lemon"],
  ["Zest and juice of 2 limes", 0.5, "Zest and juice of 1 lime", "limes"],
  ["a pinch of nutmeg", 0.5, "a pinch of nutmeg", "nutmeg"],
  ["flour: 200 g", 2, "flour: 400 grams", "flour"],
  ["1 tsp five spice", 2, "2 teaspoons of five spice", "five spice"],
  ["4 boneless, skinless chicken thighs", 2, "8 boneless, skinless chicken thighs", "chicken thighs"],
  ["Salt & pepper, to taste", 2, "Salt & pepper, to taste", "salt;pepper"],
  ["1 cup water, warm (110°F)", 2, "2 cups of water, warm (110°F)", ""],
  ["1 cup coconut water", 2, "2 cups of coconut water", "coconut water"],
])("%s times %d is %s", (line, factor, said, bought) => {
  expect(scaled(line, factor)).toBe(said);
  expect(purchasesOf(read(line), vocabulary).join(";")).toBe(bought);
});

test.each([
  "Bake at 180 C for 25–30 mins.",
  "Heat to 350°F, or gas mark 4.",
  "Grease a 9x13 inch pan and a 2 lb loaf tin.",
  "Add it 1/2 cup at a time.",
  "Roll into 30 g balls, and cut each into 4.",
])("scaling leaves alone: %s", (text) => expect(step(text, 2)).toBe(text));

test.each([
  ["Simmer for 1 1/2 to 2 hours.", [[5400, 7200]]],
  ["Bake 45 minutes to 1 hour.", [[2700, 3600]]],
  ["Bake 1 hr 10 mins, turning every 15 minutes.", [[4200]]],
  ["Wait half an hour.", [[1800]]],
  ["Boil ten to twelve minutes, then leave a couple of minutes.", [[600, 720], [120]]],
  ["In a second bowl, whisk 2 eggs.", []],
])("the times in: %s", (text, times) =>
  expect(waitsIn(text, vocabulary).map(({ seconds, upTo }) => (upTo ? [seconds, upTo] : [seconds]))).toEqual(times),
);

test("any line can be scaled, timed and shopped for", () => {
  const pieces = "1 2 0 1/0 ½ 1,5 - – to ( ) , / x a half of and or cup g can cloves eggs minutes hour ° % 🍋 gas each";
  const lines = fc.array(fc.constantFrom(...pieces.split(" "), " ", " "), { maxLength: 9 });
  fc.assert(
    fc.property(lines, fc.constantFrom("", " "), fc.constantFrom(0.02, 1 / 3, 1, 50), (parts, gap, factor) => {
      const line = parts.join(gap);
      const said = [scaled(line, factor), step(line, factor), ...purchasesOf(read(line), vocabulary)];
      expect([...said, ...waitsIn(line, vocabulary).map(({ seconds }) => seconds)].join()).not.toMatch(/NaN|undefined/);
    }),
    { seed: 1, numRuns: 1500 },
  );
});
