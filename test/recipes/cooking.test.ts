import { describe, expect, test } from "vitest";
import { contextOf, namesOf } from "../../src/assistant/household.ts";
import { recipe } from "../../src/skills/recipe.ts";
import { kitchen } from "../support/kitchen.ts";
import { cookbook, PANCAKES } from "./cookbook.ts";

const MINUTE = 60_000;

async function cooking(...said) {
  const home = cookbook();
  for (const text of ["open the pancake recipe", ...said]) await home.ask(text);
  return home;
}

test("it opens a recipe and reads its ingredients a page at a time", async () => {
  const { reply } = cookbook();
  expect(await reply("open the pancake recipe")).toBe(
    "Pancakes. It serves 4, with 9 ingredients and 4 steps. Say ingredients, or first step.",
  );
  expect(await reply("ingredients")).toMatch(/^9 ingredients\. 1 1\/2 cups of all-purpose flour\..* the other 3\.$/);
  expect(await reply("next")).toBe(
    "1 teaspoon of za'atar. For the topping: 1 tablespoon of almond flour. Juice of 1 lemon.",
  );
  expect(await reply("next")).toMatch(/^Step 1\./);
});

test("it moves through the steps, and never off either end", async () => {
  const { reply } = await cooking();
  for (const [text, said] of [
    ["previous step", /^Step 1\. Whisk/],
    ["next step", /^Step 2\./],
    ["repeat that step", /^Step 2\./],
    ["go to step four", /^Step 4, the last\./],
    ["next", /^That was the last step\.$/],
    ["go back", /^Step 3\./],
    ["step 9", /^This recipe has 4 steps\.$/],
    ["step 0", /^This recipe has 4 steps\.$/],
    ["where was I", /^Pancakes, step 3 of 4\. Cook/],
    ["undo that", /^Undone\. You're back at step 3\.$/],
  ])
    expect(await reply(text), text).toMatch(said);
});

test.each([
  ["how much flour?", "1 1/2 cups of all-purpose flour. For the topping: 1 tablespoon of almond flour."],
  ["how much almond flour do I need", "1 tablespoon of almond flour."],
  ["how many eggs", "1 egg."],
  ["how much za'atar", "1 teaspoon of za'atar."],
  ["how much butter", "The recipe lists no butter."],
  ["how much caster sugar", "It lists no caster sugar, but it has: 2 tablespoons of sugar."],
  ["how much milk in litres", "300 milliliters of milk. 300 milliliters of milk is 0.3 liters."],
  ["what temperature should the oven be", "Keep warm in the oven at 100°C."],
  ["how long does it take", "It takes 45 minutes in all."],
  ["how many does it serve", "It serves 4."],
])("%s", async (text, said) => expect(await (await cooking()).reply(text)).toBe(said));

test("scaling changes amounts, in the steps too, and leaves times alone", async () => {
  const { reply } = await cooking();
  expect(await reply("double it")).toMatch(/^Okay, double the recipe, which serves 8\./);
  expect(await reply("step 2")).toBe("Step 2. Beat in 2 eggs and the milk. Rest the batter for 20-30 minutes.");
  expect(await reply("make it for six")).toMatch(/^Okay, 1 1\/2 times the recipe, which serves 6\./);
  expect(await reply("how much milk")).toBe("450 milliliters of milk.");
  expect(await reply("make it for zero")).toMatch(/^I can scale/);
  expect(await reply("how much milk")).toBe("450 milliliters of milk.");
});

test("a recipe that counts muffins is asked how many it serves", async () => {
  const { reply } = cookbook({ "muffins.md": "Makes 12 muffins\n\n- 200 g flour\n\n1. Bake." });
  await reply("open the muffin recipe");
  expect(await reply("make 6")).toMatch(/^Okay, half the recipe, which makes 6 muffins\./);
  expect(await reply("make it for eight")).toMatch(/How many is it for/);
  await reply("four");
  expect(await reply("how much flour")).toBe("400 grams of flour.");
});

describe("start that timer", () => {
  const started = (answer) => answer.actions.filter(({ id }) => id === "timer.start").map(({ slots }) => slots);

  test("takes the short end of a range, and names what is timed", async () => {
    const { ask } = await cooking("step 2");
    expect(started(await ask("start that timer"))).toEqual([{ seconds: 1200, name: "batter" }]);
  });

  test("asks which of several times, or for one where the step has none", async () => {
    const { ask, reply } = await cooking("step 3");
    expect(await reply("start that timer")).toBe("Which one: 2 minutes or 1 minute?");
    expect(started(await ask("the second one"))).toEqual([{ seconds: 60, name: "pancakes" }]);
    await ask("step 1");
    expect(await reply("start that timer")).toBe("This step gives no time. For how long?");
    expect(started(await ask("five minutes"))).toEqual([{ seconds: 300, name: "pancakes" }]);
  });

  test("is a plain timer when no recipe is open", async () => {
    const { ask, reply } = kitchen();
    expect(await reply("start that timer")).toBe("For how long?");
    expect(started(await ask("five minutes"))).toEqual([{ seconds: 300 }]);
  });
});

test("the ingredients go on the list as names, without water, as one step to undo", async () => {
  const { reply } = await cooking();
  expect(await reply("add the ingredients to my shopping list except salt")).toBe(
    "Added all-purpose flour, sugar, egg, milk, za'atar, almond flour, and lemon.",
  );
  await reply("undo that");
  expect(await reply("what's on the shopping list")).toMatch(/empty/);
});

test("another recipe's ingredients are never replaced by those of the open one", async () => {
  const { ids } = await cooking();
  expect(await ids("add the ingredients for goulash to the shopping list")).toEqual(["recipe.open"]);
});

describe("short words", () => {
  test("still work twenty minutes, ten requests and a restart later", async () => {
    const { ask, clock, store, folder } = await cooking("first step");
    for (let n = 0; n < 10; n++) await ask(n % 2 ? "what time is it" : "add tea to the list");
    for (const [text, id] of [
      ["next", "recipe.step"],
      ["set a timer for that", "recipe.timer"],
      ["double it", "recipe.scale"],
      ["how much za'atar", "recipe.amount"],
      ["what temperature", "recipe.detail"],
    ]) {
      await clock.advance(5 * MINUTE);
      const { actions } = await kitchen({ clock, store, folder }).ask(text);
      expect(actions[0], text).toMatchObject({ id, ok: true });
    }
  });

  test("belong to others when no recipe is open", async () => {
    const { ids } = await cooking("close the recipe");
    expect(await ids("next")).toEqual(["music.next"]);
    expect(await ids("scale the recipe from 4 to 6 people")).toEqual(["kitchen.convert"]);
    expect(await ids("what temperature")).not.toContain("recipe.detail");
  });

  test("belong to whatever was just talked about", async () => {
    const { ids } = await cooking("first step", "what's two cups in milliliters");
    expect(await ids("double it")).toEqual(["kitchen.convert"]);
    expect(await ids("how much time is left")).toEqual(["timer.status"]);
    expect(await ids("next song")).toEqual(["music.next"]);
  });

  test("leave a plain timer, and the song that was just asked for, alone", async () => {
    const { ids, household } = await cooking("step 2");
    const talk = { subject: "music", followsOn: () => false };
    expect(recipe.owns("next", contextOf(household), talk)).toBeUndefined();
    expect(await ids("set a timer for 3 minutes")).toEqual(["timer.start"]);
    expect(await ids("set a timer")).toEqual([]);
  });

  test("go back to the music after some hours, and the recipe closes after a day", async () => {
    const { ids, reply, clock } = await cooking("first step");
    await clock.advance(12 * 60 * MINUTE);
    expect(await ids("next")).toEqual(["music.next"]);
    expect(await reply("next step")).toMatch(/^Step 2/);
    await clock.advance(25 * 60 * MINUTE);
    expect(await reply("next step")).toMatch(/^No recipe is open/);
  });
});

test("opening it again in the middle keeps the place", async () => {
  const { reply } = await cooking("step 2");
  expect(await reply("open the pancake recipe")).toBe("Pancakes is open, at step 2.");
});

test("hearing and the model are told of the open recipe", async () => {
  const { household } = await cooking("double it", "step 1");
  expect(namesOf(household)).toEqual(expect.arrayContaining(["Pancakes", "za'atar"]));
  const facts = (await recipe.facts("", household.outside, contextOf(household))).join(" ");
  expect(facts).toMatch(/Pancakes.*2 eggs.*step 1 of 4: Whisk the flour, 4 tablespoons sugar/);
  expect(await recipe.facts("", household.outside, contextOf(kitchen().household))).toEqual([]);
});

test("an export holds the open recipe, and imports once", async () => {
  const exported = JSON.parse(JSON.stringify((await cooking("double it", "step 2")).exported()));
  const context = contextOf(cookbook({ "other.md": PANCAKES }).household);
  expect(recipe.import(exported, context)).toEqual({ recipes: 1 });
  expect(recipe.import(exported, context)).toEqual({});
  expect(recipe.export(context)).toEqual({ openRecipe: exported.openRecipe });
  expect(() => recipe.import({ openRecipe: { ...exported.openRecipe, step: 9 } }, context)).toThrow();
});
