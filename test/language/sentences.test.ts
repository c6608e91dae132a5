import { describe, expect, test } from "vitest";
import { loadPack } from "../../src/wiring/household.ts";
import { kitchen } from "../support/kitchen.ts";

const inLanguage = async (language) => kitchen({ pack: await loadPack(language), settings: { language } });
const slotsOf = async (text, language = "en") =>
  (await (await inLanguage(language)).ask(text)).actions.map(({ slots }) => slots);
const at = (time) => `2027-03-10T${time}+01:00`;

describe("a step of a recipe", () => {
  test.each([
    ["add the flour and stir well"],
    ["add the onions and cook until soft"],
    ["add a pinch of salt and whisk"],
    ["add some water if it's too thick"],
    ["aggiungi la farina e mescola bene", "it"],
    ["lägg till mjöl och vispa ordentligt", "sv"],
    ["tambahkan tepung dan aduk rata", "id"],
  ])("is no shopping: %s", async (text, language) => {
    expect(await slotsOf(text, language)).toEqual([]);
  });

  test.each([
    ["add chicken and stir fry sauce", ["chicken", "stir fry sauce"]],
    ["add foil and grill cleaner", ["foil", "grill cleaner"]],
    ["add eggs and a whisk", ["eggs", "whisk"]],
    ["add flour and whisk to the list", ["flour", "whisk"]],
  ])("is not found in: %s", async (text, items) => {
    expect(await slotsOf(text)).toMatchObject([{ items }]);
  });
});

const [stir, serve] = [(time) => ({ text: "stir", at: at(time) }), (time) => ({ text: "serve", at: at(time) })];

test.each([
  ["remind me in 10 minutes to stir and in 20 to serve", [stir("15:10:00"), serve("15:20:00")]],
  ["in one hour remind me to stir and in five to serve", [stir("16:00:00"), serve("20:00:00")]],
  ["remind me to stir in 30 seconds and to serve in 50", [stir("15:00:30"), serve("15:00:50")]],
  ["at five remind me to stir and at six to serve", [stir("17:00:00"), serve("18:00:00")]],
  ["set a timer for 2 hours and another for 3", [{ seconds: 7200 }, { seconds: 10_800 }]],
  ["remind me to stir in twenty", [stir("15:20:00")]],
  ["remind me in 10 minutes to rinse and put in 20 grams of yeast", [{ text: "rinse and put in 20 grams of yeast" }]],
  ["remind me at five to cut the cake in two", [{ text: "cut the cake in two" }]],
])("what is left unsaid in: %s", async (text, slots) => {
  expect(await slotsOf(text)).toMatchObject(slots);
});

test.each([
  ["how many ounces in a pound", "extendable"],
  ["how many ounces in a cup", "extendable"],
  ["how many grams in a cup", "open"],
  ["what's 350 fahrenheit", "open"],
  ["what's the weather tomorrow", "extendable"],
  ["what's the date today", "extendable"],
  ["set an alarm for tomorrow", "open"],
  ["remind me to stir in twenty", "open"],
  ["remind me to stir in twenty minutes", "extendable"],
])("the ending of '%s' is %s", (text, ending) => {
  expect(kitchen().household.language().match(text).ending).toBe(ending);
});

test.each([
  ["timer eggs 6 minutes", { name: "eggs", seconds: 360 }],
  ["wake me at 7 on school days", { repeat: { weekdays: [1, 2, 3, 4, 5] } }],
])("nothing is dropped of: %s", async (text, slots) => {
  expect(await slotsOf(text)).toMatchObject([slots]);
});

test.each([
  ["remind me to stretch every hour until 5pm", 0],
  ["remind me every hour to drink water until 5pm", 0],
  ["remind me every hour between 9 and 5 to stretch", 0],
  ["remind me every hour for 3 hours to baste", 0],
  ["remind me every hour to stretch before I sit down", 1],
  ["remind me at five to read every page before dinner", 1],
])("a repeat within certain hours is refused: %s", async (text, stored) => {
  const { ask, exported } = kitchen();
  expect((await ask(text)).actions).toMatchObject([{ id: "reminder.set", ok: stored > 0 }]);
  expect(exported().reminders).toHaveLength(stored);
});

test("a kryddmått is a unit of its own", async () => {
  const { reply } = await inLanguage("sv");
  expect(await reply("hur många kryddmått går det på en tesked")).toBe("1 tesked är 5 kryddmått.");
  expect(await reply("vad är 3 krm i ml")).toBe("3 kryddmått är 3 milliliter.");
});
