import { LRUCache } from "lru-cache";
import type { Context } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import type { Pack } from "../../core/pack.ts";
import { termsOf, topicOf } from "../../language/topic.ts";
import { MAX_NOTES, type Note, notes } from "../note/notes.ts";

/** Newest first. */
export const memoriesIn = ({ data }: Context): Stored<Note>[] =>
  data
    .all(notes)
    .filter(({ remembered }) => remembered)
    .reverse();

/** Every request to a model has every memory judged, which takes 50 ms afresh for 2,000 (bench/ways-in.ts). */
const verdicts = new WeakMap<Pack, LRUCache<string, boolean>>();

/** Tells whether a text is about what somebody may eat. */
export function dietTest({ pack, keyOf }: Context): (text: string) => boolean {
  const diet = new Set(pack.knowledge.diet.map(keyOf));
  const memoMethod = (text: string): boolean =>
    keyOf(termsOf(text).join(" "))
      .split(" ")
      .some((word) => diet.has(word));
  if (!verdicts.has(pack)) verdicts.set(pack, new LRUCache({ max: MAX_NOTES, memoMethod }));
  return (text) => verdicts.get(pack)!.memo(text);
}

/** The memories with every word of the topic. "Me" has no words of its own, and stands for every "I" and "my". */
export function mentioning(about: string, context: Context): Stored<Note>[] {
  const topic = topicOf(about, context);
  const isPersonal = (text: string): boolean => termsOf(text).some((term) => personal.has(term));
  const personal = new Set(Object.keys(context.pack.time.persons).map((words) => termsOf(words).join(" ")));
  if (!topic.words.length) return isPersonal(about) ? memoriesIn(context).filter(({ text }) => isPersonal(text)) : [];
  return memoriesIn(context).filter(({ text }) => topic.shareIn(text) === 1);
}
