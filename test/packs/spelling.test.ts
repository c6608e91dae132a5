import { expect, test } from "vitest";
import { signaturesOf } from "../../src/core/skill.ts";
import { createLanguage } from "../../src/language/language.ts";
import { textsOf, wordsOf, written } from "../../src/language/words.ts";
import { skills } from "../../src/skills/index.ts";
import { loadPack } from "../../src/wiring/household.ts";

const language = createLanguage(
  {
    ...(await loadPack("en")),
    ownLetters: "åäö",
    joining: { heads: ["timern"], glue: ["o"], clitics: ["nya"] },
    skills: [
      {
        sentences: {
          "timer.status": ["läs {name} timern"],
          "timer.pause": ["lås {name} timern"],
          "note.add": ["catat {text}"],
        },
        replies: {},
      },
    ],
  },
  signaturesOf(skills),
  ["jarvis"],
);
const callOf = (text) => language.match(text)?.calls[0];

test("an elision parts two words, and a contraction does not", () => {
  expect(textsOf("L'una dell’olio, don't o'clock we're")).toEqual([
    "l",
    "una",
    "dell",
    "olio",
    "dont",
    "oclock",
    "were",
  ]);
  expect(written(wordsOf("l'olio d'oliva"))).toBe("l'olio d'oliva");
});

test("a decimal comma stays in its number, and the commas of a list do not", () => {
  expect(textsOf("1,5 and 1,250 and 1,2,3")).toEqual(["1,5", "and", "1,250", "and", "1", "2", "3"]);
});

test("a language's own letters tell sentences apart, and may be left off", () => {
  expect(["läs", "LÅS", "lös"].map((verb) => callOf(`${verb} pasta timern`)?.id)).toEqual([
    "timer.status",
    "timer.pause",
    undefined,
  ]);
  expect(callOf("las pasta timern")).toBeDefined();
});

test.each([
  ["läs Äggtimern.", "ägg"],
  ["läs pastaotimern", "pasta"],
  ["läs pasta timernnya", "pasta"],
])("%s is taken apart", (text, name) => {
  expect(callOf(text)).toEqual({ id: "timer.status", slots: { name } });
});

test("free text keeps its compounds and clitics", () => {
  expect(callOf("catat kuncinya pastatimern").slots.text).toBe("kuncinya pastatimern");
});

test("hearing may go on through a compound", () => {
  expect(language.start().next(wordsOf("läs")[0]).unfamiliarWith("pastatim")).toBe(0);
});
