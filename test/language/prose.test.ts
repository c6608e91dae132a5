import * as fc from "fast-check";
import { expect, test } from "vitest";
import { createProse, spokenText } from "../../src/language/prose.ts";

function cut(pieces) {
  const prose = createProse();
  return [...pieces.flatMap((piece) => prose.push(piece)), ...prose.end()];
}

const MARKDOWN = [
  ["**Boil** it for *seven* minutes. 🥚", "Boil it for seven minutes."],
  ["## Pancakes\n\n- 2 eggs\n- 1.5 cups of `flour`\n\nEnjoy! 👩‍🍳", "Pancakes. 2 eggs. 1.5 cups of flour. Enjoy!"],
  ["1. Heat the pan\n2. Add oil\n", "Heat the pan. Add oil."],
  ["See [the guide, part two](https://example.org/a.b?c=1) for more.", "See the guide, part two for more."],
  ["It is at https://www.example.org/eggs/boiled.", "It is at example.org."],
  ["> __Careful, it is hot__, so ~~run~~ wait.\n---\n", "Careful, it is hot, so run wait."],
  ["| Size | Time |\n|---|---|\n| Large | 7 |\n", "Size, Time. Large, 7."],
  ["Try this:\n```python\nprint({'a': 1})\n```\nThat is all.", "Try this: That is all."],
  ["<think>The user wants eggs. Hmm.</think>Seven minutes.", "Seven minutes."],
  ['Here it is. {"a": "}", "b": [1, {"c": 2}]} Anything else?', "Here it is. Anything else?"],
  ['["milk", "eggs"]', ""],
  ["Dr. Oetker says 3 * 4 is 12 [1].<|im_end|>", "Dr. Oetker says 3 × 4 is 12."],
];

test.each(MARKDOWN)("R40: only the words of %j are left", (markdown, words) => {
  expect(spokenText(markdown)).toBe(words);
});

test("R40: wherever the stream is split, no mark of Markdown or JSON is left", async () => {
  const splits = fc.uniqueArray(fc.nat(90), { maxLength: 40 });
  await fc.assert(
    fc.property(fc.constantFrom(...MARKDOWN), splits, ([markdown, words], at) => {
      const marks = [...markdown];
      const edges = [0, ...at.sort((a, b) => a - b), marks.length];
      const pieces = edges.slice(1).map((edge, n) => marks.slice(edges[n], edge).join(""));
      const said = cut(pieces).map((passage) => passage.words ?? "");
      expect(said.join("").trim()).toBe(words);
    }),
    { seed: 40, numRuns: 1500 },
  );
});

test("the first clause is given before the next word comes, and later sentences whole", () => {
  const prose = createProse();
  expect(prose.push("For a soft egg,")).toEqual([{ words: "For a soft egg," }]);
  expect(prose.push(" take 6.")).toEqual([]);
  expect(prose.push("5 minutes.")).toEqual([{ words: " take 6.5 minutes." }]);
  expect(prose.push(" Then, if you like, cool")).toEqual([]);
  expect(prose.end()).toEqual([{ words: " Then, if you like, cool" }]);
});

test("text with no mark at all is still given piece by piece", () => {
  const passages = cut(["and so on ".repeat(100)]);
  expect(Math.max(...passages.map(({ words }) => words.length))).toBeLessThanOrEqual(300);
});
