import { expect, it } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { importInto } from "../../src/assistant/import.ts";
import { tokensIn } from "../../src/core/llm.ts";
import { memory } from "../../src/skills/memory.ts";
import { kitchen } from "../support/kitchen.ts";

const FACTS = ["Sam is allergic to walnuts", "Sam plays the cello", "I'm vegetarian", "the van is parked in bay 12"];
const textsIn = (k) => k.exported().notes.map(({ text }) => text);
const factsFor = ({ household }, text) =>
  memory.facts(text, { ...household.outside, signal: new AbortController().signal }, contextOf(household));

function remembering(texts, options) {
  const k = kitchen(options);
  importInto(k.household, { notes: texts.map((text) => ({ text, remembered: true })) });
  return k;
}

it("keeps a memory as a note, once, through a restart and an export", async () => {
  const first = kitchen();
  const { reply, actions } = await first.ask("remember that I'm vegetarian");
  expect([reply, actions[0].id]).toEqual(["I'll remember that you're vegetarian.", "note.add"]);
  expect(await first.reply("keep in mind that I'm vegetarian")).toBe("I already remember that.");
  expect(await first.reply("read my notes")).toContain("I'm vegetarian");
  expect((await first.ask("remember to buy milk")).actions[0].id).toBe("list.add");
  await first.ask("note that the oven runs hot");
  const other = kitchen();
  importInto(other.household, first.exported());
  for (const k of [other, kitchen({ store: first.store })])
    expect(await k.reply("what do you remember")).toBe("I remember that you're vegetarian.");
});

it("lists by topic and by the page, and looks in the notes for what is no memory", async () => {
  const k = remembering([...FACTS, ...[1, 2, 3, 4].map((n) => `Sam won race ${n}`)]);
  expect(await k.reply("what do you remember about Sam")).toMatch(
    /^I remember 6 things\. Sam is allergic.* other 1\.$/,
  );
  expect(await k.reply("go on")).toBe("Sam plays the cello.");
  expect(await k.reply("what do you know about me")).toBe("I remember that you're vegetarian.");
  await k.ask("note that the oven runs hot");
  expect(await k.reply("what do you remember about the oven")).toBe("From today's note: the oven runs hot.");
});

it("answers with no model, and leaves no allergy out", async () => {
  const k = remembering([...FACTS, "Sam has an allergy to shellfish"]);
  for (const text of ["what is Sam allergic to?", "can Sam eat this pesto?", "can Sam have cheese"])
    expect(await k.reply(text)).toMatch(/shellfish.*walnuts/);
  for (const text of ["can dogs eat walnuts", "what is a cello"]) expect((await k.ask(text)).actions).toEqual([]);
});

it("forgets one at once, asks about a near miss or several, and can undo", async () => {
  const k = remembering(FACTS);
  expect(await k.reply("forget that Sam is allergic to peanuts")).toMatch(/walnuts\. Shall I forget that\?$/);
  await k.ask("no");
  expect(await k.reply("forget everything about Sam")).toMatch(/Forget those 2 things\?$/);
  expect(textsIn(k)).toEqual(FACTS);
  await k.ask("yes");
  expect(textsIn(k)).toEqual(FACTS.slice(2));
  await k.ask("undo that");
  expect(await k.reply("forget that Sam plays the cello")).toBe("I've forgotten that Sam plays the cello.");
  await k.ask("forget that Sam is allergic to nuts");
  await k.ask("yes");
  expect(await factsFor(k, "hello")).toEqual(FACTS.slice(2).map((text) => `${text} (2027-03-10)`));
});

it("forgets everything only after a yes, and keeps the other notes", async () => {
  const k = remembering(FACTS);
  await k.ask("note that the oven runs hot");
  expect(await k.reply("delete all my notes")).toMatch(/including 4 things that you asked me to remember\?$/);
  await k.ask("no");
  expect(await k.reply("forget everything you remember")).toBe("Forget all 4 things that I remember?");
  await k.ask("yes");
  expect(textsIn(k)).toEqual(["the oven runs hot"]);
});

it.each([
  ["with", {}],
  ["without", { embed: () => Promise.reject(new Error("down")) }],
])("gives the model the diets and what fits, within its budget, %s the sentence model", async (_, world) => {
  const k = remembering([...FACTS, ...Array.from({ length: 80 }, (_, n) => `cake tin ${n} is for baking tonight`)], {
    world,
  });
  for (const text of ["can Sam eat this pesto?", "what should I bake for tonight?", "is gochujang all right?"]) {
    const facts = (await factsFor(k, text)).join("\n");
    expect(facts).toMatch(/walnuts.*vegetarian/s);
    expect(tokensIn(facts)).toBeLessThan(330);
  }
  expect((await factsFor(k, "where is the van")).join()).toContain("bay 12");
});

it('takes "forget it" for "never mind", and keeps the memory that was just read', async () => {
  const k = kitchen();
  for (const text of ["remember that Sam likes tea", "what do you remember", "oh forget it"]) await k.ask(text);
  expect(textsIn(k)).toEqual(["Sam likes tea"]);
});
