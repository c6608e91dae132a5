import { type Context, done, failed, type Outcome, type Subject } from "../../core/action.ts";
import { CACHE, type Collection } from "../../core/draft.ts";
import { addNewest } from "../common/newest.ts";
import { openingOf, speakable } from "../common/text.ts";
import { jobs } from "../job/stored.ts";
import type { Product } from "./tasks.ts";

/** About forty seconds of speech. */
const PAGE_TOKENS = 220;

/** What a reply stood for, as it may have been only the beginning, or only a name. */
export type Source = { file: string } | Product;

const latest: Collection<{ said: string; source: Source }> = { name: `${CACHE}last text` };

export function noteSaid(said: string, source: Source, { data }: Context): void {
  addNewest(1, latest, { said, source }, data);
}

/** The file or text that was spoken of last, if nothing else has been said since. */
export function justSaid({ data, lastReply }: Context): Source | undefined {
  const announced = data.all(jobs).findLast(({ fresh }) => fresh)?.product;
  return announced ?? data.all(latest).find(({ said }) => said && lastReply?.includes(said))?.source;
}

/** Says a page of the text from a character on. "Go on" runs the action of `more.kind` again, with the next `from`. */
export function readOut(
  { text, from, markdown }: { text: string; from: number; markdown: boolean },
  source: Source,
  more: Subject,
  context: Context,
): Outcome {
  if (from < 0 || (from && from >= text.length)) return failed("workspace.noMore");
  const page = openingOf(text.slice(from), PAGE_TOKENS);
  const said = speakable(page, markdown);
  const next = from + page.length;
  const goesOn = !!text.slice(next).trim();
  // A reply begins with a capital, whatever the text does.
  noteSaid(said.slice(1), source, context);
  const outcome = done("workspace.page", { text: said, ended: /[.!?…:]["”)]?$|^$/.test(said), more: goesOn });
  return goesOn ? { ...outcome, subject: { ...more, slots: { ...more.slots, from: next } } } : outcome;
}
