import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { evaluate } from "../../src/language/kitchen/arithmetic.ts";
import { convertMeasure } from "../../src/language/kitchen/conversion.ts";
import { sizeOf, systemFor } from "../../src/language/kitchen/units.ts";
import { kitchen } from "../support/kitchen.ts";

const inKitchen = (measures) => kitchen({ settings: { "kitchen.measures": measures } });

describe("conversions", () => {
  it.each([
    ["us", "how many teaspoons in a tablespoon", "1 tablespoon is 3 teaspoons."],
    ["au", "how many teaspoons in a tablespoon", "1 tablespoon is 4 teaspoons."],
    ["us", "how many ml in a pint", "1 US pint is about 473 milliliters."],
    ["uk", "how many ml in a pint", "1 UK pint is about 568 milliliters."],
    ["metric", "how many cups in a quart", "1 quart is 4 cups."],
    ["metric", "what's a cup and a half in ml", "1 1/2 metric cups is 375 milliliters."],
    ["us", "how many ounces in a cup", "1 cup is 8 fluid ounces."],
    ["us", "how many ounces in a cup of flour", "1 cup of flour is about 4 1/2 ounces."],
    ["us", "how many grams are in a cup of all purpose flour", "1 cup of all purpose flour is about 125 grams."],
    ["us", "300 grams of sugar in cups", "300 grams of sugar is about 1 1/2 cups."],
    ["us", "100 g of butter in cups", "100 grams of butter is about 7 tablespoons."],
    ["uk", "how many grams in a stick of unsalted butter", "1 stick of unsalted butter is about 113 grams."],
    ["us", "what is 1.5 kg in pounds and ounces", "1.5 kilos is about 3 pounds and 5 ounces."],
    ["us", "convert 9 inches to cm", "9 inches is 22.86 centimeters."],
    ["us", "350°F in °C", "350 degrees Fahrenheit is about 177 degrees Celsius. For an oven, use 180."],
    ["us", "what's minus 40 celsius in fahrenheit", "-40 degrees Celsius is -40 degrees Fahrenheit."],
    ["uk", "what's gas mark 6", "Gas mark 6 is 200 degrees Celsius."],
    ["uk", "what gas mark is 425 degrees", "425 degrees Fahrenheit is gas mark 7."],
    ["uk", "what is 200 in a fan oven", "200 degrees Celsius is 180 degrees Celsius in a fan oven."],
    ["us", "double three quarters of a cup", "3/4 cup times 2 is 1 1/2 cups."],
    ["us", "half of a quarter cup", "1/4 cup times 1/2 is 2 tablespoons."],
    ["us", "scale 200 grams from 4 to 6 people", "For 6, 200 grams becomes 300 grams."],
  ])("in %s answers %s", async (measures, request, reply) => {
    expect(await inKitchen(measures).ask(request)).toMatchObject({
      reply,
      actions: [{ id: "kitchen.convert", ok: true }],
    });
  });

  it.each([
    ["how many grams in a cup of cricket flour", /don't know what a cup of cricket flour weighs/],
    ["how many cups in a mile", /different things/],
    ["convert 5 kg to celsius", /different things/],
    ["what's gas mark 14", /no gas mark/],
    ["a stick of celery in grams", /only know sticks of butter/],
    ["scale 200 grams from 0 to 6 people", /only scale/],
  ])("never guesses at %s", async (request, reply) => {
    expect(await kitchen().ask(request)).toMatchObject({
      reply: expect.stringMatching(reply),
      actions: [{ ok: false }],
    });
  });

  it("asks for the ingredient, and carries the measure on", async () => {
    const k = inKitchen("us");
    expect(await k.reply("how many grams in a cup")).toMatch(/Which one/);
    expect(await k.reply("sugar")).toBe("1 cup of sugar is about 200 grams.");
    expect(await k.reply("what about honey")).toBe("1 cup of honey is about 340 grams.");
  });

  it("takes its measures from the time zone", () => {
    const zones = ["America/Chicago", "America/Toronto", "Europe/London", "Europe/Rome", "Australia/Perth", "UTC"];
    expect(zones.map((zone) => systemFor(zone, "en-US"))).toEqual(["us", "metric", "uk", "metric", "au", "us"]);
  });

  it("comes back to where it began, within a cook's rounding", () => {
    const unit = fc.constantFrom(
      "teaspoon",
      "tablespoon",
      "cup",
      "pint",
      "millilitre",
      "litre",
      "gram",
      "kilogram",
      "pound",
    );
    const flour = { gramsPerCup: 125, liquid: false };
    const system = fc.constantFrom("us", "uk", "au");
    fc.assert(
      fc.property(fc.integer({ min: 1, max: 2000 }), unit, unit, system, (amount, from, to, home) => {
        const inUnit = (measure, target) =>
          convertMeasure(measure, target, flour, home).parts.reduce(
            (sum, part) => sum + (part.value * sizeOf(part.unit, home)) / sizeOf(target, home),
            0,
          );
        const back = inUnit({ amount: inUnit({ amount, unit: from }, to), unit: to }, from);
        expect(Math.abs(back / amount - 1)).toBeLessThan(0.15);
      }),
      { seed: 42, numRuns: 500 },
    );
  });
});

describe("arithmetic", () => {
  it.each([
    ["what's twelve times fourteen", "168"],
    ["2+3*4", "14"],
    ["what is (2+3)*4", "20"],
    ["10-3-2", "5"],
    ["what is 2^10/2", "512"],
    ["what is 2 to the power of 3 to the power of 2", "512"],
    ["what is minus 3 squared", "-9"],
    ["what is (-3)^2", "9"],
    ["what is √16 + 5²", "29"],
    ["what's one and a half times three", "4 1/2"],
    ["what's a third plus a quarter", "7/12"],
    ["what is 8 divided by 1/2", "16"],
    ["100 divided by 3", "about 33.33"],
    ["0.1 + 0.2 - 0.3", "0"],
    ["what is fifteen percent of eighty", "12"],
    ["80 plus 15%", "92"],
    ["what's 20 percent off 80", "64"],
    ["subtract 3 from 10", "7"],
    ["multiply 2 plus 3 by 4", "20"],
    ["how many times does 8 go into 2000", "250"],
  ])("works out %s", async (request, answer) => {
    expect((await kitchen().reply(request)).split(" is ").at(-1)).toBe(`${answer}.`);
  });

  it.each([
    ["what is 5 divided by 0", "You can't divide by zero."],
    ["square root of minus four", "That has no answer in ordinary numbers."],
    ["what is 9 to the power of 999", "The answer is too big for me to say exactly."],
    ["what's a 15% tip on $64.50", "A tip of 15 percent on 64.50 is 9.68, which makes 74.18."],
    ["split 100 three ways", "100 split 3 ways is about 33.33 each."],
    ["what percent of 80 is 12", "12 is 15 percent of 80."],
  ])("has a sentence for %s", async (request, reply) => {
    expect(await kitchen().reply(request)).toBe(reply);
  });

  it("goes on from the exact answer", async () => {
    const k = kitchen();
    await k.ask("what's 100 divided by 7");
    expect(await k.reply("times 7")).toBe("14.29 times 7 is 100.");
  });

  it("reads any typed sum of products as arithmetic does", () => {
    const language = kitchen().household.language();
    const product = fc.array(fc.nat(99), { minLength: 1, maxLength: 3 });
    const signed = fc.array(fc.tuple(fc.constantFrom(1, -1), product), { minLength: 1, maxLength: 4 });
    fc.assert(
      fc.property(fc.nat(99), signed, fc.constantFrom("", " "), (first, rest, gap) => {
        const typed = [
          first,
          ...rest.flatMap(([sign, factors]) => [sign > 0 ? "+" : "-", factors.join(`${gap}*${gap}`)]),
        ];
        const value = rest.reduce((sum, [sign, factors]) => sum + factors.reduce((a, b) => a * b, sign), first);
        expect(evaluate(language.match(`what is ${typed.join(gap)}`).calls[0].slots.sum)).toBeCloseTo(value);
      }),
      { seed: 42, numRuns: 200 },
    );
  });
});
