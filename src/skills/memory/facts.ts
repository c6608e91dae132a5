import type { Context } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { tokensIn } from "../../core/llm.ts";
import type { Reach } from "../../core/reach.ts";
import { topicOf } from "../../language/topic.ts";
import { dateOf } from "../note/answer.ts";
import { closenessOf, vectorsOf } from "../note/closeness.ts";
import type { Note } from "../note/notes.ts";
import { scoreOf } from "../note/retrieve.ts";
import { dietTest, memoriesIn } from "./memories.ts";

const TOKENS = 300;
/** An allergy that is left out can do harm, so diets alone may take this many. */
const DIET_TOKENS = 500;
/** However many diets there are, there is room for this many of the best fits. */
const ALWAYS_BEST = 2;
/** The model can pass over a memory that is beside the point, so the bar is low. */
const LEAST_SCORE = 0.2;
const READING_MS = 15;
/** What a date adds. */
const DATE_TOKENS = 5;

const costOf = ({ text }: Note): number => tokensIn(text) + DATE_TOKENS;

/** Diets go with every request, since no list of words would catch every dish. */
async function chosen(all: Stored<Note>[], text: string, reach: Reach, context: Context): Promise<Set<Note>> {
  const topic = topicOf(text, context);
  const worded = all.map((memory) => ({ memory, words: topic.shareIn(memory.text) })).sort((a, b) => b.words - a.words);
  const [question] = await vectorsOf([text], reach);
  const order = worded.map(({ memory }) => memory);
  const known = question && (await closenessOf(order, question, READING_MS, reach, context));
  const ranked = worded
    .map(({ memory, words }) => ({ memory, words, score: scoreOf({ words, closeness: known?.get(memory.id) ?? 0 }) }))
    .sort((a, b) => b.score - a.score);
  const fitting = ranked.filter(({ words, score }) => words > 0 || score >= LEAST_SCORE);

  const taken = new Set<Note>();
  let spent = 0;
  function take(some: { memory: Note }[], most: number): void {
    for (const { memory } of some) {
      if (taken.has(memory) || spent + costOf(memory) > most) continue;
      taken.add(memory);
      spent += costOf(memory);
    }
  }
  const isDiet = dietTest(context);
  take(fitting.slice(0, ALWAYS_BEST), TOKENS);
  take(
    ranked.filter(({ memory }) => isDiet(memory.text)),
    DIET_TOKENS,
  );
  take(fitting, TOKENS);
  return taken;
}

/** Oldest first and dated, so that the model can tell which of two is the later word. */
export async function facts(text: string, reach: Reach, context: Context): Promise<string[]> {
  const all = memoriesIn(context);
  const areFew = all.reduce((sum, memory) => sum + costOf(memory), 0) <= TOKENS;
  const taken = areFew ? new Set<Note>(all) : await chosen(all, text, reach, context);
  return all.reverse().flatMap((memory) => (taken.has(memory) ? `${memory.text} (${dateOf(memory, context)})` : []));
}
