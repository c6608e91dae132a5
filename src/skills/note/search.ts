import type { Context } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import type { Reach } from "../../core/reach.ts";
import { type Note, notes } from "./notes.ts";
import { retrieve } from "./retrieve.ts";

export interface Search {
  /** Best first. */
  found: Stored<Note>[];
  /** Only one was found, and it has every word of the question. */
  sure: boolean;
  /** Some notes were compared by their words alone. */
  partial: boolean;
}

/** The notes that a request means, in order to do something with them. */
export async function search(about: string, reach: Reach, context: Context): Promise<Search> {
  const { hits, partial } = await retrieve(about, { among: context.data.all(notes) }, reach, context);
  return { found: hits.map(({ note }) => note!), sure: hits.length === 1 && hits[0]!.words === 1, partial };
}
