import { z } from "zod";
import { speakerId } from "../../../core/setting-groups/mqtt.ts";
import { MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from "../../../core/slots.ts";
import { isBuiltIn } from "../shelf.ts";

const MAX_SPEAKERS = 100;
/** The speaker that made it, a dot, and a part that no other has. */
const key = z.string().regex(/^[\w-]{1,32}\.[\w-]{1,24}$/);
const time = z.number().min(-8e15).max(8e15);
const name = z.string().min(1).max(MAX_NAME_LENGTH);

export const entrySchema = z
  .object({
    key,
    /** How many times each speaker has changed it. That tells "later" from "meanwhile" with no clock. */
    changes: z.record(speakerId, z.int().min(1).max(1e12)).refine((all) => Object.keys(all).length <= MAX_SPEAKERS),
    /** A list keeps its name when it is gone, as an item may yet arrive for it. */
    name: name.refine((name) => !isBuiltIn(name)).optional(),
    /** Its `list` is a built-in one or the key of one, so that renaming a list changes no item. */
    item: z
      .object({
        list: z.string().max(60),
        text: z.string().min(1).max(MAX_TEXT_LENGTH),
        addedMs: time,
        tickedMs: time.optional(),
      })
      .optional(),
    gone: z.literal(true).optional(),
  })
  .refine(({ name, item, gone }) => (item ? !name && !gone : name || gone));

/** A list or an item, as all speakers know it. */
export type Entry = z.output<typeof entrySchema>;
export type Content = Pick<Entry, "name" | "item" | "gone">;

export const makerOf = ({ key }: Entry): string => key.slice(0, key.indexOf("."));

export function isSame(a: Content, b: Content): boolean {
  const [x, y] = [a.item, b.item];
  const sameItem =
    x?.list === y?.list && x?.text === y?.text && x?.addedMs === y?.addedMs && x?.tickedMs === y?.tickedMs;
  return sameItem && a.name === b.name && a.gone === b.gone;
}

export const textOf = ({ name, item }: Content): string =>
  JSON.stringify([name, item?.list, item?.text, item?.addedMs, item?.tickedMs]);

/** What is still wanted is 2, what is ticked off 1, and what is gone 0. */
export const lifeOf = ({ gone, item }: Content): number => (gone ? 0 : item?.tickedMs === undefined ? 2 : 1);

/** Whether `a` has a change that `b` has not seen. */
const isAhead = (a: Entry, b: Entry): boolean =>
  Object.entries(a.changes).some(
    ([speaker, count]) => count > (Object.hasOwn(b.changes, speaker) ? b.changes[speaker]! : 0),
  );

/**
 * Gives `mine` itself if `theirs` has no news. Of two changes made meanwhile, every speaker keeps the same one: that
 * which leaves more on the list.
 */
export function joined(mine: Entry, theirs: Entry, excess: (a: Content, b: Content) => number): Entry {
  const [ahead, behind] = [isAhead(mine, theirs), isAhead(theirs, mine)];
  if (ahead !== behind) return ahead ? mine : theirs;
  const lead = lifeOf(mine) - lifeOf(theirs) || excess(mine, theirs) || (textOf(mine) >= textOf(theirs) ? 1 : -1);
  if (!ahead) return lead > 0 ? mine : theirs;
  // Of two counts for one speaker, the last stays.
  const counts = [...Object.entries(mine.changes), ...Object.entries(theirs.changes)].sort((a, b) => a[1] - b[1]);
  return { ...(lead > 0 ? mine : theirs), changes: Object.fromEntries(counts) };
}
