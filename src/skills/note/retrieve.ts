import type { Context } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { dot } from "../../core/meaning.ts";
import type { Reach } from "../../core/reach.ts";
import { gistOf, type ShelfResult, type Shelved } from "../../core/shelf.ts";
import { bestSentence, excerptAt, MOST_SAID, sentencesOf } from "../../language/excerpt.ts";
import { type Topic, topicOf } from "../../language/topic.ts";
import { closenessOf, vectorsOf } from "./closeness.ts";
import type { Note } from "./notes.ts";

/** Any lower, and topics with no note begin to find one (bench/knowledge.ts). */
const LEAST_SCORE = 0.36;
/** A folder has many more passages to come close by chance (bench/knowledge.ts). */
const LEAST_PASSAGE_SCORE = 0.5;
/** What has every word and is this close in meaning is said unasked (bench/knowledge.ts). */
const CLEAR_CLOSENESS = 0.45;
const WORD_WEIGHT = 0.3;
/** A hit this far behind the best is not another answer to the same question. */
const MARGIN = 0.12;
/** After a large import, a search stops to answer, and the next one reads on. */
const READING_MS = 5000;
const BRIEF_READING_MS = 10;
/** The best sentence of this many long texts is compared by itself, as the rest of a text can drown it. */
const FOCUSED = 3;

export interface Hit {
  note?: Stored<Note>;
  passage?: Shelved;
  /** The sentence or two to say of it. */
  excerpt: string;
  /** The share of the question's words that the excerpt and its headings have. */
  words: number;
  closeness: number;
  /** It has every word, is close in meaning, and states something. */
  clear: boolean;
}

export interface Retrieved {
  /** Best first. */
  hits: Hit[];
  /** Something was compared by its words alone. */
  partial: boolean;
  folderMissing: boolean;
}

interface Scope {
  among: Stored<Note>[];
  folder?: boolean;
  /** Only what is clear is wanted, and at once. */
  quick?: boolean;
}

interface Candidate extends Omit<Hit, "clear"> {
  /** It is a task or a question, or merely stands under a fitting heading. */
  open: boolean;
  /** The excerpt with its headings, if there is more to the text. */
  focus?: string;
}

export const scoreOf = ({ closeness, words }: Pick<Hit, "closeness" | "words">): number =>
  closeness + WORD_WEIGHT * words;

function focusedOn(topic: Topic, { title, headings, text }: Pick<Shelved, "title" | "headings" | "text">) {
  const heading = gistOf({ title, headings, text: "" });
  const sentences = sentencesOf(text);
  const at = bestSentence(sentences, topic, heading);
  const { text: sentence, open } = sentences[at]!;
  // Where only the heading has the words, all that is under it is the answer.
  const underHeading = topic.shareIn(sentence) === 0;
  const excerpt = excerptAt(sentences, at, underHeading);
  const focus = excerpt.length < text.length ? gistOf({ title, headings, text: excerpt }) : undefined;
  // One word in a heading says what a page is about, but not that its first line is the answer.
  const vague = underHeading && topic.words.length === 1;
  return { excerpt, focus, words: topic.shareIn(`${heading} ${excerpt}`), open: open || vague };
}

function ofNote(note: Stored<Note>, words: number, closeness: number, topic: Topic): Candidate {
  const { text } = note;
  const whole = { note, closeness, words, excerpt: text, open: text.endsWith("?") };
  return text.length > MOST_SAID ? { ...whole, ...focusedOn(topic, { title: "", headings: [], text }), words } : whole;
}

/** Finds notes and passages by meaning, helped by their words. Without the sentence model, every word has to be there. */
export async function retrieve(about: string, scope: Scope, reach: Reach, context: Context): Promise<Retrieved> {
  const { among, quick } = scope;
  const topic = topicOf(about, context);
  const shelf = scope.folder && context.settings["notes.folder"] ? reach.shelf : undefined;
  const having = shelf?.having(topic.prefixes);
  const worded = among
    .map((note) => ({ note, words: topic.shareIn(note.text) }))
    .filter(({ words }) => !quick || words === 1)
    .sort((a, b) => b.words - a.words || b.note.id - a.note.id);
  let shelved: ShelfResult = { passages: (await having) ?? [], state: "whole" };
  const hasEveryWord = worded[0]?.words === 1 || shelved.passages.length > 0;
  if (quick && !hasEveryWord) return { hits: [], partial: false, folderMissing: false };

  const [question] = await vectorsOf([about], reach);
  const order = worded.map(({ note }) => note);
  const readingMs = hasEveryWord ? BRIEF_READING_MS : READING_MS;
  const known = question ? await closenessOf(order, question, readingMs, reach, context) : new Map<number, number>();
  if (shelf && !quick) {
    if (question && !hasEveryWord) await shelf.study(reach.embed);
    const near = await shelf.near(topic.prefixes, question);
    const isNew = (passage: Shelved): boolean => !near.passages.some((each) => gistOf(each) === gistOf(passage));
    shelved = { ...near, passages: [...near.passages, ...shelved.passages.filter(isNew)] };
  }

  const candidates: Candidate[] = [
    ...worded.flatMap(({ note, words }) => {
      const closeness = known.get(note.id) ?? 0;
      return words === 1 || scoreOf({ closeness, words }) >= LEAST_SCORE ? ofNote(note, words, closeness, topic) : [];
    }),
    ...shelved.passages.map((passage) => ({
      passage,
      closeness: passage.closeness ?? 0,
      ...focusedOn(topic, passage),
    })),
  ];
  const focused = candidates
    .filter(
      ({ focus, passage, words }) => (focus || (passage && !passage.closeness)) && (quick ? words === 1 : words > 0),
    )
    .sort((a, b) => b.words - a.words || Number(a.open) - Number(b.open) || b.closeness - a.closeness)
    .slice(0, FOCUSED);
  const gists = focused.map(({ focus, passage }) => focus ?? gistOf(passage!));
  for (const [n, vector] of (question && gists.length ? await vectorsOf(gists, reach) : []).entries())
    focused[n]!.closeness = Math.max(focused[n]!.closeness, dot(question!, vector));

  const hits = candidates
    .map((each) => ({ ...each, clear: each.words === 1 && !each.open && each.closeness >= CLEAR_CLOSENESS }))
    .filter((hit) => hit.words === 1 || scoreOf(hit) >= (hit.note ? LEAST_SCORE : LEAST_PASSAGE_SCORE))
    .sort((a, b) => Number(b.clear) - Number(a.clear) || scoreOf(b) - scoreOf(a));
  return {
    hits: hits.filter((hit) => (quick ? hit.clear : scoreOf(hit) >= scoreOf(hits[0]!) - MARGIN)),
    partial: !question || known.size < among.length || shelved.state === "partial",
    folderMissing: shelved.state === "missing",
  };
}
