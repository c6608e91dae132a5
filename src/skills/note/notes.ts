import { type Context, done, failed, type Outcome } from "../../core/action.ts";
import { CACHE, type Collection, type Stored } from "../../core/draft.ts";
import { quoted } from "../../language/excerpt.ts";

export const MAX_NOTES = 10_000;

export interface Note {
  text: string;
  addedMs: number;
  /** It is a memory: a note that the language model is told without asking. */
  remembered?: true;
}

export const notes: Collection<Note> = { name: "notes" };
/** Each note's packed vector, in base 64, with the checksum of the words that it was made from. */
export const vectors: Collection<{ note: number; of: number; bytes: string }> = { name: `${CACHE}note vectors` };

export const sameness = (text: string): string => text.toLowerCase().replace(/[.!]$/, "");
export const said = ({ text }: Note) => quoted(text);
export const noteSaying = (text: string, all: Stored<Note>[]): Stored<Note> | undefined =>
  all.find((note) => sameness(note.text) === sameness(text));

/** Keeps a text once. A note that is then to be remembered becomes a memory. */
export function keep(text: string, remember: boolean, { data, nowMs }: Context): Outcome {
  const kind = remember ? "memory" : "note";
  const all = data.all(notes);
  const same = noteSaying(text, all);
  if (!same && all.length >= MAX_NOTES) return failed("note.full", { most: MAX_NOTES });
  const note = same ?? data.add(notes, { text, addedMs: nowMs });
  const isNews = !same || (remember && !same.remembered);
  if (isNews && remember) data.put(notes, { ...note, remembered: true });
  const outcome = isNews ? done(`${kind}.added`, said(note)) : done(`${kind}.already`);
  return { ...outcome, subject: { kind, slots: { id: note.id } } };
}

export function erase(going: Stored<Note>[], { data }: Context): void {
  const ids = new Set(going.map((note) => note.id));
  for (const id of ids) data.remove(notes, id);
  for (const { id, note } of data.all(vectors)) if (ids.has(note)) data.remove(vectors, id);
}
