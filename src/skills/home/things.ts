import type { DeviceKind } from "../../core/home.ts";
import type { Data } from "../../core/line.ts";
import type { Catalogue, Entry } from "./catalogue.ts";
import { indexIn } from "./words.ts";

/** More are counted in place of named. */
export const MOST_NAMED = 4;

/** Devices that were asked for by their kind. */
export interface Sweep {
  kind: DeviceKind | undefined;
  room: string | undefined;
}

const uncapitalised = (text: string): string => text.replace(/\b\p{Lu}(?=\p{Ll})/gu, (letter) => letter.toLowerCase());

/** The data of the reply `home.thing`. */
export function thingOf(entry: Entry, { words, byName, rooms }: Catalogue): Data {
  const keys = entry.called[0]!;
  const isShared = (byName.get(keys.join(" ")) ?? []).some((other) => other.room !== entry.room);
  const room = isShared && entry.room && indexIn(keys, entry.place) < 0 ? uncapitalised(entry.room) : undefined;
  if (entry.kind === "scene")
    return words.headOf(keys)?.kind === "scene" || room ? { name: entry.name, within: room } : { scene: entry.name };
  if (rooms.has(keys.join(" "))) return { room: uncapitalised(entry.name), one: entry.kind };
  // "Big Bertha" takes no article, and "Fish tank" does.
  const isCommon =
    entry.kind === "sensor" ||
    !/\s\p{Lu}/u.test(entry.name) ||
    words.headOf(keys) ||
    (entry.place.length && indexIn(keys, entry.place) === 0);
  const isProper =
    !isCommon || /['’]|^\S+ \d+$|\D\d*\s\d+$/.test(entry.name) || words.keysOf(entry.name.split(" ")[0]!).length === 0;
  return isProper ? { name: entry.name, within: room } : { common: uncapitalised(entry.name), room };
}

/** The data of the reply `home.things`. `sweep` is given only if these are all that it found. */
export function thingsOf(entries: Entry[], catalogue: Catalogue, sweep?: Sweep, most = MOST_NAMED): Data {
  const [first] = entries;
  if (entries.length === 1)
    return { things: [thingOf(first!, catalogue)], many: catalogue.words.isPlural(first!.name) };
  if (sweep?.kind)
    return { many: true, things: [{ kinds: sweep.kind, room: sweep.room && uncapitalised(sweep.room) }] };
  if (entries.length <= most) return { many: true, things: entries.map((entry) => thingOf(entry, catalogue)) };
  const kinds = entries.every(({ kind }) => kind === first!.kind) ? first!.kind : "any";
  return { many: true, things: [{ count: entries.length, kinds }] };
}
