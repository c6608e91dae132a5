import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { outlineOf } from "../../src/adapters/recipes/markdown.ts";
import { RecipeFailure } from "../../src/core/recipes.ts";
import { defaultSettings, LANGUAGES } from "../../src/core/settings.ts";
import { excerptAt, sentencesOf } from "../../src/language/excerpt.ts";
import { goodsOf } from "../../src/language/kitchen/goods.ts";
import { interpret } from "../../src/language/learned/interpret.ts";
import { letterVectors } from "../../src/language/learned/letter-vectors.ts";
import { examplesOf } from "../../src/language/learned/ranking.ts";
import { pronouncer } from "../../src/language/pronounce.ts";
import { createProse } from "../../src/language/prose.ts";
import { purchasesOf, readIngredient } from "../../src/language/recipe/ingredient.ts";
import { heatsIn, timerName, waitsIn } from "../../src/language/recipe/method.ts";
import { recipeFrom } from "../../src/language/recipe/outline.ts";
import { sayIngredient, sayStep, sayYield } from "../../src/language/recipe/scaling.ts";
import { tidy } from "../../src/language/recipe/tidy.ts";
import { vocabularyOf } from "../../src/language/recipe/vocabulary.ts";
import { slotParsers } from "../../src/language/slots/parsers.ts";
import { parseTemplate } from "../../src/language/template.ts";
import { textsOf, wordsOf } from "../../src/language/words.ts";
import { languageFor, loadPack } from "../../src/wiring/household.ts";
import { matcherFor } from "../../src/wiring/matcher.ts";
import { runs } from "./runs.ts";

const check = (count, ...parts) => fc.assert(fc.property(...parts), runs(count));
const now = { nowMs: Date.parse("2027-03-27T23:30:00+01:00"), timeZone: "Europe/Rome" };
const JUNK = /NaN|undefined|Infinity|∞|\[object/;

const oneOf = (...lists) => fc.oneof(...lists.map((list) => fc.constantFrom(...new Set(list))));
const textOf = (word, maxLength, gaps = [" ", " ", " ", ", ", ". ", "-", ""]) =>
  fc
    .array(fc.tuple(word, fc.constantFrom(...gaps)), { minLength: 1, maxLength, size: "max" })
    .map((all) => all.flat().join(""));
const wordsIn = (value) => (typeof value === "object" ? Object.values(value).flatMap(wordsIn) : textsOf(String(value)));
const FIGURES =
  `0 1 2 5 12 20 31 60 180 2027 0.5 1,5 1.000 .5 1/2 1/0 0/3 3/2 ½ 1½ 6:30 24:00 31/2 5/3/27 2027/2/30 ( ) % ° - + / ^ &
  99999999999999999999 ${"9".repeat(400)} constructor __proto__ 🍳 ' "`.split(/\s+/);

test("a template parses, or says that its brackets do not match", () => {
  return check(300, textOf(oneOf([..."()[]|<>{}:=", "a", "{a}", "{a=1}", "<a>"]), 12, ["", " "]), (source) => {
    try {
      parseTemplate(source);
    } catch (error) {
      expect(error.message).toMatch(/^Brackets do not match/);
    }
  });
});

test("the words of any text lose none of it", () => {
  return check(300, fc.string({ unit: "grapheme" }), (text) => {
    const words = wordsOf(`a ${text}`);
    expect(words.map(({ raw }) => raw).join("")).toBe(`a ${text}`);
  });
});

test("a model's answer has no markup left, however it is cut", () => {
  const marks = [
    "```",
    "<think>",
    "</think>",
    "{",
    "}",
    '"',
    "[",
    "](",
    ")",
    "**",
    "# ",
    "|",
    "1.",
    "\n",
    "a_b(",
    "\\",
  ];
  const text = textOf(oneOf(marks, ["Stir", "the", "pot", "Dr.", "https://a.example/b", "2", "?", "🍳"]), 20);
  return check(300, fc.array(text, { maxLength: 4 }), (pieces) => {
    const prose = createProse();
    for (const { words = "" } of [...pieces.flatMap(prose.push), ...prose.end()]) expect(words).not.toMatch(/[*`{}\n]/);
    const sentences = sentencesOf(pieces.join(""));
    for (const at of sentences.keys()) expect(excerptAt(sentences, at).length).toBeLessThanOrEqual(301);
  });
});

function recipeOf(outline, vocabulary) {
  try {
    return tidy(recipeFrom(outline, { title: "A", name: "A" }, vocabulary), vocabulary);
  } catch (error) {
    expect(error).toBeInstanceOf(RecipeFailure);
  }
}

describe.each(LANGUAGES)("in %s", async (name) => {
  const pack = await loadPack(name);
  const { pronunciation } = await import(`../../src/packs/${name}/pronunciation.ts`);
  const pronounce = pronouncer(pronunciation);
  const language = languageFor(pack, defaultSettings());
  const parsers = slotParsers(pack, language.lexicon);
  const { numbers, durations, kitchen, time, items } = pack;
  const read = (parser, text) => parsers[parser].parse(wordsOf(text));
  const counting = [
    FIGURES,
    Object.keys(numbers.values).slice(0, 30),
    Object.keys({ ...numbers.scales, ...numbers.fractions, ...numbers.ordinals }),
    wordsIn([numbers.and, numbers.of, numbers.point, numbers.articles, pack.corrections]),
  ];
  const units = Object.values(kitchen.units).flat();
  const goods = wordsIn([items.aisles, items.containers, items.joiners, items.articles]);

  test("a number and a length of time are read back as they are said", () => {
    return check(100, fc.nat(999), fc.integer({ min: 1, max: 200_000 }), (number, seconds) => {
      expect(read("number", pronunciation.cardinal(String(number)))).toBe(number);
      const said = language.replies.say([{ key: "timer.tooLong", data: { most: seconds } }], now);
      const words = wordsOf(said);
      const spans = words.flatMap((_, from) => words.map((_, to) => words.slice(from, to + 1)));
      expect(spans.map(parsers.duration.parse), said).toContain(seconds);
    });
  });

  test.each([
    ["number position duration looseDuration", [Object.keys({ ...durations.units, ...durations.lengths })]],
    ["measure looseMeasure unit ingredient", [units]],
    ["sum operand", [Object.values(kitchen.operators).flat()]],
    ["items plainItems groceries tasks list name title device town", [goods, pack.functionWords]],
    [
      "looseMoment timeFirst",
      [wordsIn([time.rules, time.patterns, time.loosePatterns]), wordsIn([time.weekdays, time.months])],
    ],
  ])("any words that fit are read or declined: %s", (names, own) => {
    return check(100, textOf(oneOf(...counting, ...own, ...own), 10), (text) => {
      for (const parser of names.split(" ").map((each) => parsers[each])) {
        const words = [];
        for (const word of wordsOf(text)) {
          if (words.length >= parser.maxWords || !parser.fit(word.text, words)) continue;
          words.push(word);
          const value = parser.parse(words);
          if (value === undefined) continue;
          expect(value).not.toBeNaN();
          parser.ending(words, {});
          if (!names.includes("Moment")) continue;
          const { at } = language.resolve({ id: "reminder.set", slots: { at: value } }, now).slots;
          if (at) expect(Date.parse(at)).not.toBeNaN();
        }
      }
    });
  });

  test("requests that are run together and garbled are interpreted", async () => {
    const by = { language, matcher: () => matcherFor(language), embed: letterVectors(pack) };
    const example = fc.constantFrom(...examplesOf(pack).map(({ text }) => text.split(" ")));
    const request = fc.tuple(example, textOf(oneOf(...counting), 3), example, fc.nat(6));
    const interpreted = async ([first, between, second, cut]) => {
      const text = [...first.slice(0, first.length - cut), between, ...second.slice(cut)].join(" ");
      for (const call of await interpret(text, by, {})) language.resolve(call, now);
    };
    await fc.assert(fc.asyncProperty(request, interpreted), runs(20));
  });

  test("a reply says the person's text as it is, and the voice gets only words", () => {
    const text = textOf(
      oneOf(FIGURES, [..."{}[]|$:€", "{text}", "$&"], Object.keys(pronunciation.units), pronunciation.months.flat()),
      8,
    );
    return check(100, text, (text) => {
      const line = { key: "askAgain", data: { question: `Q${text}Q` } };
      if (!pack.contractions) expect(language.replies.say([line], now)).toContain(text);
      for (const clause of pronounce(text, {})) expect(clause).toMatch(/^[\p{L} '-]+[.,?!]$/u);
      expect(pronounce(text, {}).join(" ")).not.toMatch(JUNK);
    });
  });

  test("an ingredient that is only an amount has no name", () => {
    expect(readIngredient("2 ml", vocabularyOf({ pack, keyOf: language.lexicon.keyOf })).name).toBe("");
  });

  test("any file is a recipe that can be read out and scaled, or is refused", () => {
    const vocabulary = vocabularyOf({ pack, keyOf: language.lexicon.keyOf });
    const { headings, labels } = kitchen.recipes;
    const line = textOf(
      oneOf(...counting, FIGURES, units, goods, wordsIn(kitchen.recipes), Object.keys(durations.units)),
      7,
    );
    const marks = ["- ", "- ", "  - ", "1. ", "", "\n", "## ", "| ", "|-|-|\n| ", `${labels.yield[0]}: `];
    const parts = Object.values(headings).map(([heading]) => `\n## ${heading}\n- `);
    const file = fc.array(fc.tuple(oneOf(marks, parts), line), { maxLength: 10 });
    return check(40, file, fc.constantFrom(1, 2, 1 / 3, 20), (lines, factor) => {
      const outline = outlineOf(lines.map((each) => each.join("")).join("\n"));
      const recipe = recipeOf(outline, vocabulary);
      if (!recipe) return;
      const scale = { factor, system: "metric" };
      const ingredients = recipe.ingredients.map(({ text }) => readIngredient(text, vocabulary));
      const shop = goodsOf(pack, vocabulary.keyOf);
      const said = [
        ingredients.map((each) => [sayIngredient(each, scale, vocabulary), purchasesOf(each, vocabulary)]),
        recipe.ingredients.map(({ text }) => shop.write(shop.read(text))),
        recipe.steps.map(({ text }) => sayStep(text, ingredients, scale, vocabulary)),
        recipe.steps
          .flatMap(({ text }) => waitsIn(text, vocabulary))
          .map(({ seconds, lead }) => [seconds, timerName(lead, "A", ingredients, vocabulary)]),
        heatsIn(recipe, vocabulary).map(({ measure }) => measure.amount),
        sayYield(recipe.yield ?? "", factor, vocabulary),
      ];
      expect(said.join(" ")).not.toMatch(JUNK);
    });
  });
});
