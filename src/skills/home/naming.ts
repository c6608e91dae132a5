import type { Catalogue, Entry } from "./catalogue.ts";
import { indexIn } from "./words.ts";

export const EXACT = 3;
const [PARTLY, LOOSELY] = [2, 1];

/** How well the words name the device, or 0. Every word must be accounted for, so that nothing is guessed. */
function fitOf(said: string[], entry: Entry, { words }: Catalogue): number {
  const around = [...entry.place, ...words.generalOf(entry.kind), ...(entry.brand ? words.keysOf(entry.brand) : [])];
  const apartFromRoom = (keys: string[]): string => keys.filter((key) => !entry.place.includes(key)).join("");
  const fits = entry.called.map((name) => {
    if (said.join("") === name.join("") || (apartFromRoom(said) && apartFromRoom(said) === apartFromRoom(name)))
      return EXACT;
    // A group goes by its whole name only, or it would be offered beside its own members.
    if (entry.members && entry.kind !== "scene" && !entry.can.length) return 0;
    const own = [...name, ...around];
    const isPartly = said.every((key) => own.includes(key));
    if (!isPartly && !said.every((key) => own.some((each) => words.family(each) === words.family(key)))) return 0;
    // The oven is not the oven light, though it may be the oven plug.
    const [head, ownHead] = [words.headOf(said), words.headOf(name)];
    const isOtherThing = ownHead && (!ownHead.general || ownHead.kind === "light" || ownHead.kind === "fan");
    const differs = head && ownHead && words.family(head.keys.at(-1)!) !== words.family(ownHead.keys.at(-1)!);
    if (differs && isOtherThing && !(head.general && head.kind === entry.kind)) return 0;
    if (isPartly) return PARTLY;
    // "The desk lamp" may be the desk light, but "the lamp" is not just any light.
    if (entry.kind === "cover" && entry.entrance) return 0;
    return entry.kind === "light" && !said.slice(0, -1).some((key) => !entry.place.includes(key)) ? 0 : LOOSELY;
  });
  return Math.max(...fits);
}

/** Those that the words name best. With `broadly`, as for "the lamps", all that have the words in their names. */
export function named(
  said: string[],
  among: Entry[],
  catalogue: Catalogue,
  broadly = false,
): { entries: Entry[]; fit: number } {
  const [joined, families] = [said.join(""), said.map(catalogue.words.family)];
  const scored = among
    .filter((entry) => entry.joined.includes(joined) || families.every((key) => entry.families.has(key)))
    .map((entry) => ({ entry, fit: fitOf(said, entry, catalogue) }));
  const fit = scored.reduce((best, each) => Math.max(best, each.fit), LOOSELY);
  const least = broadly ? Math.min(fit, PARTLY) : fit;
  return { entries: scored.filter((each) => each.fit >= least).map(({ entry }) => entry), fit };
}

/** Those in a room or on a floor. It is `vague` if the words are only part of the names of several rooms. */
export function located(
  room: string,
  among: Entry[],
  { entries, words }: Catalogue,
  floors: string[],
): { entries: Entry[]; vague: boolean } {
  const keys = words.keysOf(room);
  const key = keys.join(" ");
  const isFloor = (entry: Entry): boolean =>
    !!entry.floor && words.family(words.keysOf(entry.floor).join(" ")) === words.family(key);
  const holdsIt = ({ place, called }: Entry): boolean => [place, ...called].some((name) => indexIn(name, keys) >= 0);
  if (!keys.length) return { entries: [], vague: false };
  if (words.holds(keys, floors) && keys.length === 1)
    return { entries: among.filter((entry) => isFloor(entry) || holdsIt(entry)), vague: false };
  const isIn = [
    ({ place }: Entry) => place.join(" ") === key,
    ({ place }: Entry) => words.family(place.join(" ")) === words.family(key),
    isFloor,
  ].find((test) => entries.some(test));
  const found = among.filter(isIn ?? holdsIt);
  return { entries: found, vague: !isIn && new Set(found.map(({ place }) => place.join())).size > 1 };
}

const MOST_FACTS = 8;

/** The devices that share the most words with the text. */
export function bearingOn(text: string, { entries, words, vocabulary }: Catalogue): Entry[] {
  const said = new Set(
    words
      .keysOf(text)
      .map(words.family)
      .filter((key) => vocabulary.has(key) && !/^\d+$/.test(key)),
  );
  if (!said.size) return [];

  return entries
    .map((entry) => ({ entry, score: entry.families.intersection(said).size }))
    .filter(({ score }) => score)
    .sort((a, b) => b.score - a.score)
    .slice(0, MOST_FACTS)
    .map(({ entry }) => entry);
}
