import * as fc from "fast-check";
import { expect, test } from "vitest";
import { wordsOf } from "../../src/language/words.ts";

test("words of letters alone are read as they are beside a number", () => {
  const sentences = fc.stringMatching(/^[A-Za-z]{1,6}( {1,2}[A-Za-z]{1,6}){0,4}$/);
  fc.assert(
    fc.property(sentences, (sentence) => {
      expect(wordsOf(sentence)).toEqual(wordsOf(`1 ${sentence}`).slice(1));
    }),
    { seed: 1 },
  );
});
