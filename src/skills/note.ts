import { z } from "zod";
import { asking, type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Stored } from "../core/draft.ts";
import { exportedText, exportedTime, timeOf } from "../core/exported.ts";
import { Fault } from "../core/fault.ts";
import type { Skill } from "../core/skill.ts";
import { MAX_TEXT_LENGTH, optional, required } from "../core/slots.ts";
import { atPosition, pageOf } from "./common/choosing.ts";
import { backAt } from "./common/now.ts";
import { answerFrom } from "./note/answer.ts";
import { edit } from "./note/edit.ts";
import { erase, keep, MAX_NOTES, type Note, noteSaying, notes, said, sameness } from "./note/notes.ts";
import { rescue } from "./note/rescue.ts";
import { retrieve } from "./note/retrieve.ts";
import { search } from "./note/search.ts";

const PAGE = 5;

const about = ({ id }: Stored<Note>, outcome: Outcome): Outcome => ({
  ...outcome,
  subject: { kind: "note", slots: { id } },
});

const add = defineAction({
  id: "note.add",
  description: "Keep a note",
  risk: "change",
  slots: { text: required("text"), remember: optional("flag") },
  tool: { slots: { text: "" } },
  run: ({ text, remember = false }, context) => keep(text, remember, context),
});

const readOne = (note: Stored<Note>, context: Context): Outcome =>
  about(note, done("note.one", { ...said(note), ...backAt(note.addedMs, context) }));

const read = defineAction({
  id: "note.read",
  description: "Read the notes, newest first, or find those about something",
  risk: "read",
  quotes: true,
  slots: { about: optional("text"), position: optional("position"), from: optional("number") },
  tool: { description: "Search the household's own notes and files", slots: { about: "a question or topic" } },
  run({ about: topic, position, from = 0 }, context) {
    const all = context.data.all(notes);
    const folder = !!context.settings["notes.folder"];
    if (!all.length && !(folder && topic)) return done("note.none", { folder });
    if (topic !== undefined) {
      return reaching(async (reach, later) =>
        answerFrom(topic, await retrieve(topic, { among: all, folder }, reach, later), later),
      );
    }
    if (position !== undefined || all.length === 1) {
      const note = atPosition(all, position ?? 1);
      return note ? readOne(note, context) : failed("note.fewer", { count: all.length });
    }
    const { page, more, next } = pageOf(all.reverse(), PAGE, from);
    if (!page.length) return failed("note.fewer", { count: all.length });
    const outcome = done("note.read", { count: !from && all.length, notes: page.map(said), more });
    return { ...outcome, subject: { kind: more ? "notesBegun" : "notesRead", slots: { from: next } } };
  },
});

function deleted(going: Stored<Note>[], context: Context): Outcome {
  erase(going, context);
  const memories = going.filter(({ remembered }) => remembered).length || false;
  return going.length > 1
    ? { ...done("note.deletedAll", { count: going.length, memories }), confirm: true }
    : done("note.deleted", said(going[0]!));
}

const remove = defineAction({
  id: "note.delete",
  description: "Delete one note, or all of them",
  risk: "change",
  quotes: true,
  slots: { about: optional("text"), position: optional("position"), all: optional("flag"), id: optional("id") },
  run({ about: topic, position, all: every, id }, context) {
    const all = context.data.all(notes);
    if (!all.length) return (every ? done : failed)("note.none");
    if (topic !== undefined) {
      const exact = noteSaying(topic, all);
      if (exact) return deleted([exact], context);
      return reaching(async (reach, later) => {
        const { found, sure, partial } = await search(topic, reach, later);
        const [best] = found;
        if (!best) return failed("note.nothing", { topic, partial });
        // Meaning is a guess, so a note is deleted unasked only if it alone fits and has the very words.
        return sure
          ? deleted([best], later)
          : { ...failed("note.closest", said(best)), subject: { kind: "noteOffered", slots: { id: best.id } } };
      });
    }
    if (every) return deleted(all, context);
    if (id === undefined && position === undefined && all.length > 1) return asking("note.which", {}, "note.which");
    const note = id === undefined ? atPosition(all, position ?? 1) : all.find((each) => each.id === id);
    return note ? deleted([note], context) : failed("note.fewer", { count: all.length });
  },
});

const exported = z.object({
  notes: z
    .array(
      z.object({
        text: exportedText(MAX_TEXT_LENGTH),
        addedAt: exportedTime.nullish(),
        remembered: z.boolean("must be true or false").nullish(),
      }),
    )
    .default([]),
});

export const note: Skill = {
  name: "note",
  actions: [add, read, remove, edit],
  rescue,
  export: ({ data }) => ({
    notes: data
      .all(notes)
      .map(({ text, addedMs, remembered }) => ({ text, addedAt: timeOf(addedMs), ...(remembered && { remembered }) })),
  }),
  import(given, { data, nowMs }) {
    const present = new Set(data.all(notes).map(({ text }) => sameness(text)));
    const before = present.size;
    for (const { text, addedAt, remembered } of exported.parse(given).notes) {
      if (present.has(sameness(text))) continue;
      if (present.add(sameness(text)).size > MAX_NOTES)
        throw new Fault(`That would make more than ${MAX_NOTES} notes.`);
      data.add(notes, { text, addedMs: addedAt ?? nowMs, ...(remembered && { remembered }) });
    }
    return { notes: present.size - before };
  },
};
