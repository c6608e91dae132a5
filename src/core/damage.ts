import type { Collection, Draft } from "./draft.ts";
import { type Due, RING_MS } from "./skill.ts";

export interface Damaged {
  /** The database, with all its records or with those that could be read; or the settings. */
  what: "mended" | "salvaged" | "settings";
  /** The name that it is kept under. */
  file?: string;
  told?: true;
}

export const damages: Collection<Damaged> = { name: "damage" };

/** Damage is told as a missed ring is: aloud when it is found, and again at the next request. */
export function damageDues(data: Draft): Due[] {
  const untold = data.all(damages).filter(({ told }) => !told);
  return Array.from(
    Map.groupBy(untold, ({ what }) => what),
    ([what, records]) => ({
      key: `damage ${records[0]!.id}`,
      kind: `damage.${what}`,
      name: undefined,
      inMs: -2 * RING_MS,
      data: {},
      notice: true,
      dismiss(context) {
        for (const record of records) context.data.put(damages, { ...record, told: true });
      },
    }),
  );
}
