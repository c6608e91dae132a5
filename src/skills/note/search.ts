import type { Context } from "../../core/action.ts";
import { CACHE, type Collection, type Stored } from "../../core/draft.ts";
import type { Reach } from "../../core/reach.ts";
import { textsOf } from "../../language/words.ts";

export interface Note {
  text: string;
  addedMs: number;
}

export const notes: Collection<Note> = { name: "notes" };
/** Each note's vector, one signed byte a dimension, in base 64. */
export const vectors: Collection<{ note: number; bytes: string }> = { name: `${CACHE}note vectors` };

/** Any lower, and topics with no note begin to find one (bench/stores.ts). */
const LEAST_SCORE = 0.36;
const WORD_WEIGHT = 0.3;
/** A note this far behind the best is not another answer to the same question. */
const MARGIN = 0.12;
const BATCH = 32;
/** After a large import, a search stops to answer, and the next one reads on. */
const READING_MS = 6000;

export interface Search {
  /** Best first. */
  found: Stored<Note>[];
  /** Only one was found, and it has every word of the question. */
  sure: boolean;
  /** Some notes were compared by their words alone. */
  partial: boolean;
}

function packed(vector: Float32Array): string {
  const largest = Math.max(...vector.map(Math.abs));
  return Buffer.from(Int8Array.from(vector, (value) => Math.round((127 * value) / largest)).buffer).toString("base64");
}

const scratch = Buffer.alloc(4096);
const signed = new Int8Array(scratch.buffer, scratch.byteOffset, scratch.length);

function cosine(unit: Float32Array, bytes: string): number {
  scratch.write(bytes, "base64");
  let [dot, squares] = [0, 0];
  for (let n = 0; n < unit.length; n++) {
    dot += unit[n]! * signed[n]!;
    squares += signed[n]! * signed[n]!;
  }
  return dot / Math.sqrt(squares);
}

/** The share of the question's own words that a text has. */
function wordScorer(about: string, { pack, keyOf }: Context): (text: string) => number {
  const common = new Set(pack.functionWords.flatMap(textsOf));
  const wanted = textsOf(about)
    .filter((word) => !common.has(word))
    .map(keyOf);
  return (text) => {
    // Most notes have none of the words, and this is quicker than splitting them.
    const plain = text
      .normalize("NFKD")
      .replace(/['’\p{M}]/gu, "")
      .toLowerCase();
    if (!wanted.some((word) => plain.includes(word.slice(0, Math.max(3, word.length - 1))))) return 0;
    const words = keyOf(text).split(" ");
    return wanted.filter((word) => words.includes(word)).length / wanted.length;
  };
}

/** Finds notes by meaning, helped by their words. Without the sentence model, every word has to be there. */
export async function search(about: string, { embed, signal }: Reach, context: Context): Promise<Search> {
  const { data, clock } = context;
  const wordScore = wordScorer(about, context);
  const all = data.all(notes).map((note) => ({ note, words: wordScore(note.text) }));
  const known = new Map<number, string>();
  for (const { id, note, bytes } of data.all(vectors)) {
    if (data.has(notes, note)) known.set(note, bytes);
    else data.remove(vectors, id);
  }

  const unread = all
    .filter(({ note }) => !known.has(note.id))
    .sort((a, b) => b.words - a.words || b.note.id - a.note.id);
  const embedded = (texts: string[]): Promise<Float32Array[]> => embed(texts).catch(() => []);
  const [question] = await embedded([about]);
  const endMs = clock.steadyMs() + READING_MS;
  for (let at = 0; question && at < unread.length && clock.steadyMs() < endMs && !signal.aborted; at += BATCH) {
    const batch = unread.slice(at, at + BATCH).map(({ note }) => note);
    for (const [n, vector] of (await embedded(batch.map((note) => note.text))).entries()) {
      const { note, bytes } = data.add(vectors, { note: batch[n]!.id, bytes: packed(vector) });
      known.set(note, bytes);
    }
  }

  const scored = all
    .map(({ note, words }) => {
      const bytes = known.get(note.id);
      const score = (question && bytes ? cosine(question, bytes) : 0) + WORD_WEIGHT * words;
      return { note, words, score: words === 1 ? Math.max(score, LEAST_SCORE) : score };
    })
    .filter(({ score }) => score >= LEAST_SCORE)
    .sort((a, b) => b.score - a.score || b.note.id - a.note.id);
  const found = scored.filter(({ score }) => score >= scored[0]!.score - MARGIN).map(({ note }) => note);
  return { found, sure: found.length === 1 && scored[0]!.words === 1, partial: !question || known.size < all.length };
}
