import { asking, type Call, type Context, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Stored } from "../core/draft.ts";
import type { Data } from "../core/line.ts";
import type { Skill } from "../core/skill.ts";
import { optional, required } from "../core/slots.ts";
import { isQuestion, termsOf, topicOf } from "../language/topic.ts";
import { wordsOf, written } from "../language/words.ts";
import { dietTest, facts, memoriesIn } from "./memory/facts.ts";
import { erase, keep, type Note, noteSaying, notes, said } from "./note/notes.ts";
import { search } from "./note/search.ts";

const PAGE = 5;
/** Hearing leans towards the names in this many of the latest. */
const NAMED_FROM = 100;
/** More than this are counted in the question, and not read out. */
const MOST_NAMED = 3;
/** "Forget" may come after "please" or "you can". */
const OPENING_WORDS = 3;

/** The memories with every word of the topic. "Me" has no words of its own, and stands for every "I" and "my". */
function mentioning(about: string, context: Context): Stored<Note>[] {
  const topic = topicOf(about, context);
  const isPersonal = (text: string): boolean => termsOf(text).some((term) => personal.has(term));
  const personal = new Set(Object.keys(context.pack.time.persons).map((words) => termsOf(words).join(" ")));
  if (!topic.words.length) return isPersonal(about) ? memoriesIn(context).filter(({ text }) => isPersonal(text)) : [];
  return memoriesIn(context).filter(({ text }) => topic.shareIn(text) === 1);
}

const add = defineAction({
  id: "memory.add",
  description: "Remember a lasting fact about the household",
  risk: "change",
  slots: { text: required("text") },
  tool: { slots: { text: "a whole sentence" } },
  run: ({ text }, context) => keep(text, true, context),
});

function pageOf(found: Stored<Note>[], from: number, slots: Data): Outcome {
  const page = found.slice(from, from + PAGE);
  if (!page.length) return failed("memory.noMore");
  if (found.length === 1)
    return { ...done("memory.one", said(page[0]!)), subject: { kind: "memory", slots: { id: page[0]!.id } } };
  const more = Math.max(0, found.length - from - PAGE) || false;
  const outcome = done("memory.list", { count: !from && found.length, memories: page.map(said), more });
  return more ? { ...outcome, subject: { kind: "memoriesBegun", slots: { ...slots, from: from + PAGE } } } : outcome;
}

const list = defineAction({
  id: "memory.list",
  description: "Say what is remembered, newest first, or what is remembered about something",
  risk: "read",
  slots: { about: optional("text"), from: optional("number") },
  run({ about, from = 0 }, context) {
    const all = memoriesIn(context);
    if (about === undefined) return all.length ? pageOf(all, from, {}) : done("memory.none");
    const isDiet = dietTest(context);
    const found = mentioning(about, context).sort((a, b) => Number(isDiet(b.text)) - Number(isDiet(a.text)));
    if (found.length) return pageOf(found, from, { about });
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

/** "Forget the walnuts" is too loose for the grammar, and is taken only if a memory has those words. */
function toForget(text: string, context: Context): Call | undefined {
  const words = wordsOf(text);
  const { forgetting, empty } = context.pack.knowledge;
  const at = words.slice(0, OPENING_WORDS).findIndex((word) => forgetting.includes(word.text));
  const isOrder =
    at >= 0 && !isQuestion(text, context) && words.slice(0, at).every((word) => empty.includes(word.text));
  const first = words.findIndex((word, n) => n > at && !empty.includes(word.text));
  const about = written(
    words.slice(first - Number(context.pack.items.articles.includes(words[first - 1]?.text ?? ""))),
  );
  const known = isOrder && topicOf(about, context).words.length && mentioning(about, context).length;
  return known ? { id: forget.id, slots: { about } } : undefined;
}

/** With no model to ask, "can Sam eat this?" gets what is remembered of Sam. */
function toWarn(text: string, context: Context): Call | undefined {
  const isDiet = dietTest(context);
  if (!isQuestion(text, context)) return undefined;
  const asked = topicOf(text, context).words;
  const isFood = (item: string): boolean => asked.includes(context.keyOf(item));
  const namesFood = (): boolean => Object.values(context.pack.items.aisles).flat().some(isFood);
  for (const memory of memoriesIn(context).filter(({ text }) => isDiet(text))) {
    const [who] = topicOf(memory.text, context).words;
    if (who && asked.includes(who) && !isDiet(who) && (isDiet(text) || namesFood()))
      return { id: list.id, slots: { about: who } };
  }
  return undefined;
}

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
  async rescue(text, { llm }, context) {
    const call = toForget(text, context) ?? (llm.present() ? undefined : toWarn(text, context));
    return call && { call, sure: call.id === list.id };
  },
};
