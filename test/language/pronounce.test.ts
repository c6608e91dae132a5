import * as fc from "fast-check";
import { expect, test } from "vitest";
import { pronouncer } from "../../src/language/pronounce.ts";
import { pronunciation } from "../../src/packs/en/pronunciation.ts";

const pronounce = pronouncer(pronunciation);
const said = (text, respellings = {}) => pronounce(text, respellings).join(" | ");

test.each([
  ["30-minutes", "thirty minutes."],
  ["10:15", "ten fifteen."],
  ["It is 25.5°C now.", "It is twenty-five point five degrees Celsius now."],
  ["Add 1/2 tsp. of salt.", "Add half a teaspoon of salt."],
  ["Ask Dr. Lee, e.g. at 3 p.m. Monday.", "Ask Doctor Lee, | for example at three P-M Monday."],
  ["At 7 a.m. Use 2 oz. Then stir.", "At seven A-M. | Use two ounces. | Then stir."],
  ["John F. Kennedy liked U.S. flour", "John F Kennedy liked U-S flour."],
])("R41: %s is read naturally, with no break inside a number or abbreviation", (text, spoken) => {
  expect(said(text)).toBe(spoken);
});

test.each([
  ["Pasta timer, 9 minutes.", "Pasta timer, | nine minutes."],
  ["Which one: pasta or rice?!", "Which one, | pasta or rice?"],
  ["It's 3:15\u202fPM.", "It's three fifteen P-M."],
  ["9:05 am", "nine oh five A-M."],
  ["12:00 pm", "twelve P-M."],
  ["9:00-14:00", "nine o'clock to fourteen hundred."],
  ["1:05:30", "one hour five minutes thirty seconds."],
  ["January 2, 2027", "January second, | twenty twenty-seven."],
  ["on the 3rd of May 2005", "on the third of May two thousand five."],
  ["1999-12-31", "December thirty-first, | nineteen ninety-nine."],
  ["1/2/2027", "one two two thousand twenty-seven."],
  ["in 1905", "in nineteen oh five."],
  ["the 1990s", "the nineteen nineties."],
  ["stir in 1500 g", "stir in one thousand five hundred grams."],
  ["21st", "twenty-first."],
  ["1,204.05", "one thousand two hundred four point zero five."],
  ["-1°F", "minus one degree Fahrenheit."],
  ["180℃", "one hundred eighty degrees Celsius."],
  ["5-10 min", "five to ten minutes."],
  ["20%–30%", "twenty percent to thirty percent."],
  ["a 30-minute timer", "a thirty minute timer."],
  ["1½ cups", "one and a half cups."],
  ["1-1/2 lb", "one and a half pounds."],
  ["¾ cup", "three quarters of a cup."],
  ["⅛ oz", "an eighth of an ounce."],
  ["1/4-1/2 tsp", "a quarter to half a teaspoon."],
  ["$3.50", "three dollars fifty cents."],
  ["£0.01", "one penny."],
  ["€2.5 million", "two point five million euros."],
  ["a 9x13 tin", "a nine by thirteen tin."],
  ["5 - 3 = 2", "five minus three equals two."],
  ["5²", "five squared."],
  ["007", "zero zero seven."],
  ["2 green apples", "two green apples."],
  ["**Mac & cheese** 🧀👍🏽 ™ ~", "Mac and cheese."],
  ["- jalapeño\n- eggs", "jalapeño. | eggs."],
  ["[[h'oU]] <break/>", "h'oU break."],
  ["🍕 ...", ""],
])("%j", (text, spoken) => {
  expect(said(text)).toBe(spoken);
});

test("respells whole words in any case, once, the longest first", () => {
  const respellings = { pho: "fuh", fuh: "no", "pho ga": "fuh gah", "7up": "seven up", "c++": "$& see", "": "x" };
  expect(said("PHO and Pho Ga by phone with 7UP", respellings)).toBe("fuh and fuh gah by phone with seven up.");
  expect(said("C++ constructor", respellings)).toBe("and see constructor.");
});

test("splits a long clause between words, and loses none", () => {
  const text = "one more word ".repeat(40).trim();
  const clauses = pronounce(text, {});
  expect(Math.max(...clauses.map((clause) => clause.length))).toBeLessThanOrEqual(141);
  expect(clauses.join(" ").replace(/[,.]/g, "")).toBe(text);
});

test("any text becomes plain words", () => {
  const bits = fc.constantFrom(..."0 1 2 9 00 12 1990 / : . , - ½ $ % ° st pm g May < [[ \u0001".split(" "), " ");
  const texts = fc.oneof(fc.string({ unit: "binary" }), fc.string({ unit: bits, maxLength: 30, size: "max" }));
  fc.assert(
    fc.property(texts, (text) => {
      for (const clause of pronounce(text, {})) expect(clause).toMatch(/^[\p{Script=Latin}' -]{1,140}[.,?!]$/u);
      expect(said(text)).not.toContain("undefined");
    }),
    { seed: 1, numRuns: 3000 },
  );
});
