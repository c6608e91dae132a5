import type { Collection, Draft, Stored } from "../../core/draft.ts";

/** Drops all but the newest so many. */
export function keepNewest(most: number, collection: Collection<unknown>, data: Draft): void {
  for (const { id } of data.all(collection).slice(0, -most || undefined)) data.remove(collection, id);
}

/** Adds to a collection that holds no more than the newest so many. */
export function addNewest<Value>(
  most: number,
  collection: Collection<Value>,
  value: Value,
  data: Draft,
): Stored<Value> {
  keepNewest(most - 1, collection, data);
  return data.add(collection, value);
}
