import { basename } from "node:path";
import { type Context, done, type Outcome } from "../../core/action.ts";
import type { Data, Line } from "../../core/line.ts";
import { quoted } from "../../language/excerpt.ts";
import { isoDateOf } from "../../language/time/calendar.ts";
import { dayAt } from "../../language/time/wording.ts";
import { isQuestion } from "../../language/topic.ts";
import { backAt } from "../common/now.ts";
import type { Note } from "./notes.ts";
import type { Hit, Retrieved } from "./retrieve.ts";

const MOST_FOUND = 3;

/** In the speaker's time zone, as a language model reads it best. */
export const dateOf = ({ addedMs }: Note, { settings }: Context): string => isoDateOf(dayAt(addedMs, settings));

function sourceOf({ note, passage }: Hit, context: Context): Data {
  return note ? backAt(note.addedMs, context) : { file: basename(passage!.file), heading: passage!.headings.at(-1) };
}

function materialOf({ note, passage }: Hit, context: Context): string {
  if (note) return `[${dateOf(note, context)}]\n${note.text}`;
  const { file, headings, text, sequel } = passage!;
  return `[${[file, ...headings].join(" > ")}]\n${text}\n${sequel}`.trim();
}

/** Says the best of what was found, and where from. */
export function answerFrom(topic: string, { hits, partial, folderMissing }: Retrieved, context: Context): Outcome {
  const warnings: Line[] = folderMissing ? [{ key: "note.folderMissing", data: {} }] : [];
  const isAsked = isQuestion(topic, context);
  const [best] = hits;
  if (!best)
    return { ok: true, lines: [...done("note.nothing", { topic: !isAsked && topic, partial }).lines, ...warnings] };

  // Once something has every word, whatever lacks one is about something else.
  const fitting = hits.filter((hit) => !best.clear || hit.words === 1);
  const shown = fitting.slice(0, MOST_FOUND);
  // Notes are short, and one may correct another. Of a folder's passages, the best is enough.
  const spoken = shown.filter((hit) => hit === best || hit.note);
  const count = fitting.filter(({ note }) => note).length;
  const lead = {
    count: best.note && count > 1 && count,
    best: count > spoken.length,
    loose: best.words < 1 || best.excerpt.endsWith("?"),
  };
  // Two passages of one file are one source, and so are two notes of one day.
  const sources = new Map(
    shown.map((hit) => [hit.passage?.file ?? dateOf(hit.note!, context), sourceOf(hit, context)]),
  );
  return {
    ok: true,
    lines: [
      { key: "note.found", data: lead },
      ...spoken.map((hit) => ({ key: "note.from", data: { ...sourceOf(hit, context), ...quoted(hit.excerpt) } })),
      ...warnings,
    ],
    material: {
      text: shown.map((hit) => materialOf(hit, context)).join("\n\n"),
      credit: [{ key: "note.credit", data: { sources: [...sources.values()] } }, ...warnings],
    },
    subject: best.note && spoken.length === 1 ? { kind: "note", slots: { id: best.note.id } } : undefined,
  };
}
