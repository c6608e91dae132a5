import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { tokensIn } from "../../src/core/llm.ts";
import { slotTypes } from "../../src/core/slots.ts";
import { piecesOf } from "../../src/skills/common/text.ts";
import { Unusable } from "../../src/skills/common/whole-answer.ts";
import { skills } from "../../src/skills/index.ts";
import { addressIn } from "../../src/skills/recipe/open.ts";
import { answerFrom } from "../../src/skills/search/answer.ts";
import { edited } from "../../src/skills/workspace/edit.ts";
import { contentOf } from "../../src/skills/workspace/model.ts";
import { pathOf } from "../../src/skills/workspace/sentences.ts";
import { kitchen } from "../support/kitchen.ts";
import { runs } from "./runs.ts";

const context = contextOf(kitchen().household);
const { pack } = context;
const madeOf = (pieces, between = "") =>
  fc
    .array(
      fc.oneof({ arbitrary: fc.constantFrom(...pieces), weight: 8 }, fc.string({ unit: "binary", maxLength: 4 })),
      { maxLength: 16 },
    )
    .map((some) => some.join(between));
const marked = madeOf([
  "```",
  "md",
  "\n",
  "\r\n",
  " ",
  ". ",
  "Here is",
  ":",
  "(",
  ")",
  "[1]",
  "…",
  "word",
  "😀",
  "https://",
  "a.it/",
]);

test("the skills that read words themselves give only calls that exist, and never throw", () => {
  const phrases =
    'turn on|off|the|and|,|kitchen|hall|lights|fan|except|in|create a file called|a.txt|dot|slash|with the text|:|"|summarise|broadcast|in the background|read';
  const ids = skills.flatMap(({ actions }) => actions.map(({ id }) => id));
  const talk = { subject: undefined, followsOn: () => false };
  return fc.assert(
    fc.property(madeOf(phrases.split("|"), " "), (text) => {
      for (const { id } of skills.flatMap((skill) => skill.owns?.(text, context, talk) ?? []))
        expect(ids).toContain(id);
      expect(pathOf(text, pack)).toBeTypeOf("string");
    }),
    runs(150),
  );
});

test("a text's pieces are within their size, and make up the text", () => {
  return fc.assert(
    fc.property(marked, fc.integer({ min: 8, max: 40 }), (text, tokens) => {
      const pieces = piecesOf(text.repeat(5), tokens);
      expect(pieces.join("")).toBe(text.repeat(5));
      expect(pieces.filter((piece) => tokensIn(piece) > tokens)).toEqual([]);
    }),
    runs(200),
  );
});

test("whatever a model or a search engine writes gives text or a stated refusal", () => {
  return fc.assert(
    fc.property(marked, fc.boolean(), (text, prose) => {
      expect(answerFrom("word", "searxng", [{ title: text, text }], [], context)?.ok ?? true).toBe(true);
      expect(addressIn(text) ?? "https://").toMatch(/^https?:\/\//i);
      try {
        expect(contentOf(text, prose, pack)).toMatch(/\S\n$/);
      } catch (error) {
        if (!(error instanceof Unusable)) throw error;
      }
    }),
    runs(200),
  );
});

test("an edit changes nothing outside its search", async () => {
  await fc.assert(
    fc.asyncProperty(marked, marked, async (before, after) => {
      const ask = async () => JSON.stringify({ edits: [{ search: "a*[MARK]", replace: "$&" }] });
      expect((await edited("a.txt", `${before}a*[MARK]${after}`, "x", ask, pack)).text).toBe(`${before}$&${after}`);
    }),
    runs(100),
  );
});

const odd = fc.constantFrom(0, 1, -1, 2, 0.5, 31, 1e9, -1e9, 2 ** 53 - 1, 1e300);
const when = fc.record(
  {
    hour: fc.constantFrom(0, 2, 7, 24),
    period: fc.constantFrom("morning", "night"),
    weekdays: fc.constantFrom([5], [1, 7]),
    day: fc.constantFrom(-1, 1, 31),
    month: fc.constantFrom(2, 3),
    nth: fc.constantFrom(-1, 2),
    days: fc.constantFrom(-40_000, 0, 1, 40_000),
    seconds: fc.constantFrom(0, 90),
    every: fc.constantFrom("minute", "day", "week", "month", "year"),
  },
  { requiredKeys: [] },
);
const sparse = fc
  .tuple(
    when,
    fc.subarray(["hour", "period", "weekdays", "day", "month", "nth", "days", "seconds", "every"], { maxLength: 4 }),
  )
  .map(([all, keys]) => Object.fromEntries(Object.entries(all).filter(([key]) => keys.includes(key))));
const word = fc.constantFrom("eggs", "2 eggs", "todo", "constructor", "__proto__", "!!", "a and b", "0");
const moment = fc.constantFrom(
  "2027-03-28T02:30:00+01:00",
  "2027-03-11T07:00:00Z",
  "0001-01-01T00:00:00Z",
  "9999-12-31T23:59:59Z",
);
const VALUES = {
  ...{
    duration: odd,
    position: odd,
    number: odd,
    id: fc.nat(12),
    flag: fc.boolean(),
    when: sparse,
    moment,
    alarmTime: moment,
  },
  ...{
    name: word,
    text: word,
    list: word,
    title: word,
    place: word,
    items: fc.array(word, { minLength: 1, maxLength: 3 }),
  },
};

test("no slots that a form or a model may give make an everyday action break", async () => {
  const everyday = /^(timer|alarm|reminder|clock|list|note|memory|kitchen|volume|briefing|undo)\b/;
  const actions = skills.flatMap((skill) => skill.actions).filter(({ id }) => everyday.test(id));
  const calls = actions.map(({ id, slots }) => {
    // A topic would wait for the sentence model.
    const given = Object.entries(slots).filter(([name, { type }]) => type in VALUES && name !== "about");
    const values = given.map(([name, { type, required }]) => {
      const value = VALUES[type].filter((each) => slotTypes[type].safeParse(each).success);
      return [name, required ? value : fc.oneof({ arbitrary: fc.constant(undefined), weight: 2 }, value)];
    });
    return fc.record(Object.fromEntries(values)).map((each) => ({ id, slots: JSON.parse(JSON.stringify(each)) }));
  });
  await fc.assert(
    fc.asyncProperty(fc.array(fc.oneof(...calls), { minLength: 1, maxLength: 12 }), async (some) => {
      const home = kitchen();
      for (const text of ["set a timer for 5 minutes", "set an alarm for 7 every day", "add 6 eggs"])
        await home.ask(text);
      for (const call of some)
        expect((await home.ask("", { calls: [call] })).reply).not.toMatch(/NaN|undefined|Infinity|∞|Invalid|\[object/);
      expect(home.log.lines).toEqual([]);
      expect(() => home.exported()).not.toThrow();
    }),
    runs(40),
  );
});
