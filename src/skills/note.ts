import { z } from "zod";
import { asking, type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Stored } from "../core/draft.ts";
import { exportedText, exportedTime, timeOf } from "../core/exported.ts";
import { Fault } from "../core/fault.ts";
import type { Skill } from "../core/skill.ts";
import { MAX_TEXT_LENGTH, optional, required } from "../core/slots.ts";
import { momentOf } from "../language/kitchen/moment.ts";
import { type Note, notes, search, vectors } from "./note/search.ts";

const MAX_NOTES = 10_000;
const PAGE = 5;
const MOST_FOUND = 3;

const about = ({ id }: Stored<Note>, outcome: Outcome): Outcome => ({
  ...outcome,
  subject: { kind: "note", slots: { id } },
});
const sameness = (text: string): string => text.toLowerCase().replace(/[.!]$/, "");
/** A note is read as a sentence, so it ends with one mark. */
const said = ({ text }: Note) => ({ text, ended: /[.!?…]$/.test(text) });
const noteAt = (all: Stored<Note>[], position: number) => all.at(position > 0 ? position - 1 : position);

const add = defineAction({
  id: "note.add",
  description: "Keep a note",
  risk: "change",
  slots: { text: required("text") },
  run({ text }, { data, nowMs }) {
    const all = data.all(notes);
    const same = all.find((note) => sameness(note.text) === sameness(text));
    if (same) return about(same, done("note.already"));
    if (all.length >= MAX_NOTES) return failed("note.full", { most: MAX_NOTES });
    const added = data.add(notes, { text, addedMs: nowMs });
    return about(added, done("note.added", said(added)));
  },
});

const readOne = (note: Stored<Note>, context: Context): Outcome =>
  about(note, done("note.one", { ...said(note), ...momentOf(note.addedMs, context) }));

const read = defineAction({
  id: "note.read",
  description: "Read the notes, newest first, or find those about something",
  risk: "read",
  slots: { about: optional("text"), position: optional("position"), from: optional("number") },
  run({ about: topic, position, from = 0 }, context) {
    const all = context.data.all(notes);
    if (!all.length) return done("note.none");
    if (topic !== undefined) {
      return reaching(async (reach, later) => {
        const { found, partial } = await search(topic, reach, later);
        if (found.length === 1) return readOne(found[0]!, later);
        if (!found.length) return done("note.nothing", { topic, partial });
        return done("note.found", {
          count: found.length,
          notes: found.slice(0, MOST_FOUND).map(said),
          best: found.length > MOST_FOUND,
        });
      });
    }
    if (position !== undefined || all.length === 1) {
      const note = noteAt(all, position ?? 1);
      return note ? readOne(note, context) : failed("note.fewer", { count: all.length });
    }
    const page = all.reverse().slice(from, from + PAGE);
    if (!page.length) return failed("note.fewer", { count: all.length });
    const more = Math.max(0, all.length - from - PAGE) || false;
    const outcome = done("note.read", { count: !from && all.length, notes: page.map(said), more });
    return { ...outcome, subject: { kind: more ? "notesBegun" : "notesRead", slots: { from: from + PAGE } } };
  },
});

function erase(going: Stored<Note>[], { data }: Context): Outcome {
  const ids = new Set(going.map((note) => note.id));
  for (const id of ids) data.remove(notes, id);
  for (const { id, note } of data.all(vectors)) if (ids.has(note)) data.remove(vectors, id);
  return going.length > 1
    ? { ...done("note.deletedAll", { count: going.length }), confirm: true }
    : done("note.deleted", said(going[0]!));
}

const remove = defineAction({
  id: "note.delete",
  description: "Delete one note, or all of them",
  risk: "change",
  slots: { about: optional("text"), position: optional("position"), all: optional("flag"), id: optional("id") },
  run({ about: topic, position, all: every, id }, context) {
    const all = context.data.all(notes);
    if (!all.length) return (every ? done : failed)("note.none");
    if (topic !== undefined) {
      return reaching(async (reach, later) => {
        const { found, sure, partial } = await search(topic, reach, later);
        if (!found.length) return failed("note.nothing", { topic, partial });
        // Meaning is a guess, so a note is deleted unasked only if it alone fits and has the very words.
        const [best] = found as [Stored<Note>];
        return sure
          ? erase([best], later)
          : { ...failed("note.closest", said(best)), subject: { kind: "noteOffered", slots: { id: best.id } } };
      });
    }
    if (every) return erase(all, context);
    if (id === undefined && position === undefined && all.length > 1) return asking("note.which", {}, "note.which");
    const note = id === undefined ? noteAt(all, position ?? 1) : all.find((each) => each.id === id);
    return note ? erase([note], context) : failed("note.fewer", { count: all.length });
  },
});

const exported = z.object({
  notes: z.array(z.object({ text: exportedText(MAX_TEXT_LENGTH), addedAt: exportedTime.nullish() })).default([]),
});

export const note: Skill = {
  name: "note",
  actions: [add, read, remove],
  export: ({ data }) => ({ notes: data.all(notes).map(({ text, addedMs }) => ({ text, addedAt: timeOf(addedMs) })) }),
  import(given, { data, nowMs }) {
    const present = new Set(data.all(notes).map(({ text }) => sameness(text)));
    const before = present.size;
    for (const { text, addedAt } of exported.parse(given).notes) {
      if (present.has(sameness(text))) continue;
      if (present.add(sameness(text)).size > MAX_NOTES)
        throw new Fault(`That would make more than ${MAX_NOTES} notes.`);
      data.add(notes, { text, addedMs: addedAt ?? nowMs });
    }
    return { notes: present.size - before };
  },
};
