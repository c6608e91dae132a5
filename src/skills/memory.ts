import { asking, type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Stored } from "../core/draft.ts";
import type { Data } from "../core/line.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";
import { topicOf } from "../language/topic.ts";
import { pageOf } from "./common/choosing.ts";
import { facts } from "./memory/facts.ts";
import { dietTest, memoriesIn, mentioning } from "./memory/memories.ts";
import { rescue } from "./memory/rescue.ts";
import { erase, keep, type Note, noteSaying, notes, said } from "./note/notes.ts";
import { search } from "./note/search.ts";

const PAGE = 5;
/** Hearing leans towards the names in this many of the latest. */
const NAMED_FROM = 100;
/** More than this are counted in the question, and not read out. */
const MOST_NAMED = 3;

const add = defineAction({
  id: "memory.add",
  description: "Remember a lasting fact about the household",
  risk: "change",
  slots: { text: required("text") },
  tool: { slots: { text: "a whole sentence" } },
  run: ({ text }, context) => keep(text, true, context),
});

function readOut(found: Stored<Note>[], from: number, slots: Data): Outcome {
  const { page, more, next } = pageOf(found, PAGE, from);
  if (!page.length) return failed("memory.noMore");
  if (found.length === 1)
    return { ...done("memory.one", said(page[0]!)), subject: { kind: "memory", slots: { id: page[0]!.id } } };
  const outcome = done("memory.list", { count: !from && found.length, memories: page.map(said), more });
  return more ? { ...outcome, subject: { kind: "memoriesBegun", slots: { ...slots, from: next } } } : outcome;
}

const list = defineAction({
  id: "memory.list",
  description: "Say what is remembered, newest first, or what is remembered about something",
  risk: "read",
  slots: { about: optional("text"), from: optional("number") },
  run({ about, from = 0 }, context) {
    const all = memoriesIn(context);
    if (about === undefined) return all.length ? readOut(all, from, {}) : done("memory.none");
    const isDiet = dietTest(context);
    const found = mentioning(about, context).sort((a, b) => Number(isDiet(b.text)) - Number(isDiet(a.text)));
    if (found.length) return readOut(found, from, { about });
    if (!context.data.all(notes).length && !context.settings["notes.folder"]) return done("memory.nothing", { about });
    // Nobody knows whether they said "note" or "remember", and a search of the notes takes in the memories.
    return { ok: true, lines: [], next: [{ id: "note.read", slots: { about } }] };
  },
});

function forgotten(going: Stored<Note>[], context: Context, about?: string): Outcome {
  erase(going, context);
  if (going.length === 1) return done("memory.forgot", said(going[0]!));
  const memories = going.length <= MOST_NAMED && going.map(said);
  return { ...done("memory.forgotMany", { count: going.length, about, memories }), confirm: true };
}

const forget = defineAction({
  id: "memory.forget",
  description: "Forget one memory, those about something, or all of them",
  risk: "change",
  slots: { about: optional("text"), all: optional("flag"), id: optional("id"), closest: optional("flag") },
  run({ about, all: every, id, closest: agreed }, context) {
    const everyNote = context.data.all(notes);
    if (about !== undefined) {
      const exact = noteSaying(about, everyNote);
      const going = exact ? [exact] : mentioning(about, context);
      if (going.length) return forgotten(going, context, about);
      return reaching(async (reach, later) => {
        const closest = (await search(about, reach, later)).found[0];
        if (!closest) return failed("memory.nothing", { about });
        return agreed ? forgotten([closest], later) : asking("memory.closest", said(closest), "memory.closest");
      });
    }
    if (id !== undefined) {
      const going = everyNote.filter((note) => note.id === id);
      return going.length ? forgotten(going, context) : failed("memory.gone");
    }
    const all = memoriesIn(context);
    if (!all.length) return (every ? done : failed)("memory.none");
    return every ? { ...forgotten(all, context), confirm: true } : asking("memory.which", {}, "memory.which");
  },
});

/** Memories are notes, and are exported and imported with them. */
export const memory: Skill = {
  name: "memory",
  actions: [add, list, forget],
  facts,
  // Mostly the names of people and pets.
  names: (context) =>
    memoriesIn(context)
      .slice(0, NAMED_FROM)
      .flatMap(({ text }) => text.match(/\p{Lu}\p{Ll}+/gu) ?? [])
      .filter((name) => topicOf(name, context).words.length),
  rescue,
};
