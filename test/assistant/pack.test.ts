import { globSync, readFileSync } from "node:fs";
import { describe, expect, test } from "vitest";
import { seeded } from "../../bench/scenes.ts";
import { interpret } from "../../src/language/learned/interpret.ts";
import { examplesOf } from "../../src/language/learned/ranking.ts";
import { embedHere } from "../../src/wiring/meaning.ts";
import { sentenceDrawer } from "../../train/matcher-samples.ts";
import { kitchen } from "../support/kitchen.ts";

const { household } = kitchen();
const language = household.language();
const { pack, replies } = language;
const actions = household.skills.flatMap((skill) => skill.actions);
const table = (kind) => Object.assign({}, ...pack.skills.map((skill) => skill[kind]));

describe("no action steals another's", () => {
  test("examples", async () => {
    const stolen = [];
    for (const { id, text } of examplesOf(pack)) {
      const calls = await interpret(text, { language, matcher: household.matcher, embed: embedHere }, {});
      if (calls.length && !calls.some((call) => call.id === id)) stolen.push(`${id}: ${text} => ${calls[0].id}`);
    }
    expect(stolen).toEqual([]);
  });

  test("sentences", () => {
    const draw = sentenceDrawer(language, seeded(7));
    const shadowed = Object.entries(table("sentences")).flatMap(([id, sentences]) =>
      sentences.flatMap((sentence) => {
        const taken = Array.from({ length: 12 }, () => draw(id, sentence)).flatMap((text) =>
          (language.match(text)?.calls.slice(0, 1) ?? []).map((call) => ({ text, by: call.id })),
        );
        const lost = taken.filter(({ by }) => by !== id);
        // A few odd ways through a template may rightly belong to another action.
        return lost.length > taken.length / 2 ? `${id}: ${lost[0].text} => ${lost[0].by}` : [];
      }),
    );
    expect(shadowed).toEqual([]);
  });
});

describe("the pack has", () => {
  test.each(actions)("examples and a description of $id, and a question and answers for what it requires", (action) => {
    const { id, slots } = action;
    // Some actions are reached only from another, a follow-on or a form.
    if (table("sentences")[id]) expect(table("examples")[id]?.length).toBeGreaterThanOrEqual(5);
    expect(replies.say([{ key: `${id}.meant`, data: {} }], { nowMs: 0, timeZone: "UTC" })).not.toBe("");
    // Compiling them finds a slot or rule that does not exist.
    expect(language.pieces(id, table("fragments")[id] ?? []).start).toBeDefined();
    for (const name of Object.keys(slots).filter((each) => slots[each].required)) {
      expect(replies.has(`${id}.${name}`)).toBe(true);
      expect(table("answers")[`${id}.${name}`]?.length).toBeGreaterThan(0);
    }
  });

  const source = globSync("src/{skills,assistant}/**/*.ts")
    .map((file) => readFileSync(file, "utf8"))
    .join("\n");
  /** Of the keys that are written out in the source. A part that is filled in may be anything. */
  const lacking = (pattern, kind) => {
    const keys = Array.from(source.matchAll(pattern), ([, key]) => key);
    expect(keys.length).toBeGreaterThan(5);
    const shape = (key) => new RegExp(`^${key.replace(/\$\{[^}]*\}/g, ".+")}$`);
    return keys.filter((key) => !Object.keys(table(kind)).some((each) => shape(key).test(each)));
  };

  test("every reply that the skills name", () => {
    expect(lacking(/(?:\b(?:done|failed|asking)\(\s*|\{ key: )["`]([^"`\s]+)["`]/g, "replies")).toEqual([]);
  });

  test("the answers to every question that they ask", () => {
    expect(lacking(/\basking\([^;]*?,\s*["`]([\w.${}]+)["`],?\s*\)/g, "answers")).toEqual([]);
  });

  test("a reply to every example, with and without things to act on", async () => {
    const full = kitchen();
    // These skills need the network or a player, and their own tests give them one.
    for (const { text } of examplesOf(pack).filter(({ id }) => !/^(weather|music|radio)\./.test(id))) {
      for (const { ask, log } of [kitchen(), full]) {
        await ask(text);
        expect(log.lines, text).toEqual([]);
      }
    }
  });
});
