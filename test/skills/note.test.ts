import { expect, it } from "vitest";
import { embedHere } from "../../src/wiring/meaning.ts";
import { kitchen } from "../support/kitchen.ts";

const NOTES = [
  "the boiler was serviced in May",
  "the spare key is in the blue drawer",
  "grandma is allergic to walnuts",
];
const textsIn = (k) => k.exported().notes.map((note) => note.text);

async function withNotes(options) {
  const k = kitchen(options);
  for (const text of NOTES) await k.ask(`make a note that ${text}`);
  return k;
}

it("asks what a note should say, keeps it once, and reads it", async () => {
  const k = kitchen();
  expect(await k.reply("read my notes")).toBe("You have no notes.");
  expect(await k.reply("take a note")).toBe("What should the note say?");
  expect(await k.reply("the code is {4471} [front]")).toBe("Noted: the code is {4471} [front].");
  expect(await k.reply("note that The code is {4471} [front].")).toBe("You already have that note.");
  expect(await k.reply("read my notes")).toBe("You noted today at 3:00 PM: the code is {4471} [front].");
});

it("reads many notes five at a time, newest first", async () => {
  const k = kitchen();
  for (const n of [1, 2, 3, 4, 5, 6]) await k.ask(`note that jar ${n} is full`);
  expect(await k.reply("read my notes")).toMatch(/^You have 6 notes, newest first\. Jar 6 .* other 1\.$/);
  expect(await k.reply("go on")).toBe("Jar 1 is full.");
});

it("finds a note by meaning, and admits to finding none", async () => {
  const k = await withNotes();
  expect(await k.reply("find my note about nut allergies")).toContain(NOTES[2]);
  expect(await k.reply("find my note about elephants")).toBe("I found nothing about elephants in your notes.");
});

it("reads each note once, even across a restart, and a search is nothing to undo", async () => {
  const embedded = [];
  const world = { embed: (texts) => embedded.push(...texts) && embedHere(texts) };
  const first = await withNotes({ world });
  await first.ask("search my notes for keys");
  const k = kitchen({ world, store: first.store });
  await k.ask("search my notes for nuts");
  expect(embedded.toSorted()).toEqual([...NOTES, "keys", "nuts"].toSorted());
  await k.ask("undo that");
  expect(textsIn(k)).toEqual(NOTES.slice(0, 2));
});

it("goes by words while the model is down, and says so", async () => {
  const k = await withNotes({ world: { embed: () => Promise.reject(new Error("down")) } });
  expect(await k.reply("search my notes for spare keys")).toContain(NOTES[1]);
  expect(await k.reply("search my notes for the heating")).toMatch(/found nothing.*only.*words/);
});

it("deletes a note that has the words, but first reads out one that only has the meaning", async () => {
  const k = await withNotes();
  expect(await k.reply("delete the note about the key")).toBe(`Deleted the note: ${NOTES[1]}.`);
  expect(await k.reply("delete the note about nut allergies")).toMatch(/^The closest note says: grandma/);
  expect(textsIn(k)).toHaveLength(2);
  await k.ask("delete it");
  expect(textsIn(k)).toEqual([NOTES[0]]);
});

it("asks before it deletes them all, and can undo that", async () => {
  const k = await withNotes();
  expect(await k.reply("delete all my notes")).toBe("Delete all 3 notes?");
  await k.ask("yes");
  expect(textsIn(k)).toEqual([]);
  await k.ask("undo that");
  expect(textsIn(k)).toEqual(NOTES);
});

it("answers a plain question from a note that clearly holds the answer, and no other", async () => {
  const k = await withNotes();
  await k.ask("note that we should boil the eggs");
  await k.clock.advance(3 * 86_400_000);
  expect(await k.reply("where is the spare key?")).toBe(`From your note of Wednesday, March 10: ${NOTES[1]}.`);
  for (const text of ["where is the shed key", "what is a boiler", "how long should I boil eggs", "the spare key"])
    expect((await k.ask(text)).actions, text).toEqual([]);
});

it("says only the fitting sentence of a long note", async () => {
  const k = kitchen();
  await k.ask(`note that ${"The handover went well enough. ".repeat(12)}The stopcock is behind the washing machine.`);
  expect(await k.reply("where is the stopcock")).toBe("From today's note: The stopcock is behind the washing machine.");
});

it("searches a note by the words that it has now, after an edit and after its undo", async () => {
  const k = await withNotes();
  const { id } = [...k.store.read("notes")]
    .map(([id, note]) => ({ ...note, id }))
    .find(({ text }) => text === NOTES[2]);
  const found = () => k.reply("find my note about nut allergies");
  expect(await found()).toContain(NOTES[2]);
  await k.ask("", { calls: [{ id: "note.edit", slots: { id, text: "the bicycle has a flat tyre" } }] });
  expect(await found()).toContain("nothing");
  await k.ask("undo that");
  expect(await found()).toContain(NOTES[2]);
});
