import { crc32 } from "node:zlib";
import type { Context } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import { cosine, packed } from "../../core/packed-vector.ts";
import type { Reach } from "../../core/reach.ts";
import { type Note, notes, vectors } from "./notes.ts";

const BATCH = 8;

const scratch = Buffer.alloc(4096);
const signed = new Int8Array(scratch.buffer, scratch.byteOffset, scratch.length);

/** Empty while the sentence model is down. */
export const vectorsOf = (texts: string[], { embed }: Reach): Promise<Float32Array[]> => embed(texts).catch(() => []);

/**
 * The cosine of each note to the question, by its id. Vectors that are missing are worked out in the order given and
 * stored, for as long as `readingMs` allows, and the next search reads on.
 */
export async function closenessOf(
  among: Stored<Note>[],
  question: Float32Array,
  readingMs: number,
  reach: Reach,
  { data, clock }: Context,
): Promise<Map<number, number>> {
  const known = new Map<number, string>();
  // An edit or an undo changes a note's words under the same id.
  const wordings = new Map(data.all(notes).map(({ id, text }) => [id, crc32(text)]));
  for (const { id, note, of, bytes } of data.all(vectors)) {
    if (wordings.has(note) && wordings.get(note) === of) known.set(note, bytes);
    else data.remove(vectors, id);
  }
  const unread = among.filter(({ id }) => !known.has(id));
  const endMs = clock.steadyMs() + readingMs;
  for (let at = 0; at < unread.length && clock.steadyMs() < endMs && !reach.signal.aborted; at += BATCH) {
    const batch = unread.slice(at, at + BATCH);
    const texts = batch.map(({ text }) => text);
    for (const [n, vector] of (await vectorsOf(texts, reach)).entries()) {
      const bytes = Buffer.from(packed(vector).buffer).toString("base64");
      known.set(data.add(vectors, { note: batch[n]!.id, of: crc32(texts[n]!), bytes }).note, bytes);
    }
  }
  const closeness = new Map<number, number>();
  for (const { id } of among) {
    if (!known.has(id)) continue;
    scratch.write(known.get(id)!, "base64");
    closeness.set(id, cosine(question, signed));
  }
  return closeness;
}
