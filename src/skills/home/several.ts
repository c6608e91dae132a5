import type { Call, Context } from "../../core/action.ts";
import { type Word, wordsOf } from "../../language/words.ts";
import { rawOf } from "../common/phrases.ts";
import type { Catalogue } from "./catalogue.ts";
import { find, subjectOf, type Target } from "./target.ts";
import { indexIn } from "./words.ts";

const MOST_PARTS = 6;
/** Of the words that one part may borrow from the end of another. */
const LONGEST_ENDING = 5;

/** What a whole sentence asks of the home. `bare` says that a room alone stood for its lights. */
export type ReadOne = (text: string) => { call: Call; bare?: boolean } | undefined;

/** Whether there is a word for a device or a room among them. */
export const namesAny = (keys: string[], { words, rooms, vocabulary }: Catalogue): boolean =>
  !!words.headOf(keys) ||
  keys.some((key, n) => vocabulary.has(words.family(key)) || rooms.has(key) || rooms.has(`${key} ${keys[n + 1]}`));

/** Cuts at each "and", and at the commas before the last of them. */
function partsOf(words: Word[], and: string): Word[][] {
  const last = words.findLastIndex(({ text }) => text === and);
  const parts: Word[][] = [[]];
  for (const [n, word] of words.entries()) {
    if (word.text !== and) parts.at(-1)!.push({ ...word, raw: `${word.raw.replace(/[\s,]+$/, "")} ` });
    if (word.text === and || (word.pause && n < last)) parts.push([]);
  }
  return last < 0 ? [] : parts.filter((part) => part.length);
}

/** In "all but the kitchen and the hall", the parts are one order. Undefined if a part could be spared or be meant. */
function withSpared(calls: Call[], and: string): Call[] | undefined {
  const first = calls.findIndex(({ slots }) => slots.except);
  if (first < 0) return calls;
  const spared = calls.slice(first).map(({ slots }) => slots.except);
  const { id, slots } = calls[first]!;
  if (!spared.every(Boolean)) return undefined;
  return [...calls.slice(0, first), { id, slots: { ...slots, except: spared.join(` ${and} `) } }];
}

/**
 * "Turn on the kitchen and hall lights" as two calls. Each part is made a sentence with the beginning of the one before
 * and the end of one after, so every sentence of the home works for several things, in any language.
 */
export function readSeveral(text: string, read: ReadOne, catalogue: Catalogue, context: Context): Call[] | undefined {
  const { words, rooms } = catalogue;
  const { numbers, media } = context.pack;
  const keysOf = (some: Word[]): string[] => words.keysOf(rawOf(some));
  const isMinor = (word: Word | undefined): boolean => media.home.minor.includes(word?.text ?? "");
  const roomKeys = Array.from(rooms.keys(), (room) => room.split(" "));
  const hasRoom = (keys: string[]): boolean => roomKeys.some((room) => indexIn(keys, room) >= 0);

  /** Lower is likelier. Undefined for words that are no known thing, as they may be a request of another kind. */
  function rankOf({ call, bare }: NonNullable<ReturnType<ReadOne>>): number | undefined {
    if (bare) return 2;
    const { device, room } = call.slots as Target;
    if (room && !rooms.has(words.keysOf(room).join(" "))) return undefined;
    const found = find(call.slots, { catalogue, context, suits: () => true });
    if (!device || !("ok" in found) || found.answers) return 0;
    return words.headOf(words.keysOf(device))?.keys.length === words.keysOf(device).length ? 1 : undefined;
  }

  /** Longest first. "The oven and hall lights" share their noun, but "the oven and the hall lights" do not. */
  function endingsFor(part: Word[], later: Word[][]): Word[][] {
    const endings = later
      .flatMap((next) => next.slice(1).map((_, n) => next.slice(n + 1)))
      .filter((ending) => ending.length <= LONGEST_ENDING && !(hasRoom(keysOf(ending)) && hasRoom(keysOf(part))));
    const { nouns = [], others = [] } = Object.groupBy(endings, (end) =>
      words.headOf(keysOf(end)) ? "nouns" : "others",
    );
    return isMinor(later[0]?.[0]) ? [...others, [], ...nouns] : [...nouns, ...others, []];
  }

  /** Longest first. A part with an article takes the place of words that have one, and a room that of a room. */
  function beginningsFor(part: Word[], before: Word[]): Word[][] {
    const isAligned = ({ length }: Word[]): boolean => !isMinor(part[0]) || isMinor(before[length]);
    return (before.length ? before.map((_, n) => before.slice(0, -1 - n)) : [[]])
      .filter((beginning) => !(hasRoom(keysOf(beginning)) && hasRoom(keysOf(part))))
      .sort((a, b) => Number(isAligned(b)) - Number(isAligned(a)));
  }

  function completed(part: Word[], before: Word[], later: Word[][]): { sentence: Word[]; call: Call } | undefined {
    const endings = endingsFor(part, later);
    const found: { sentence: Word[]; call: Call }[] = [];
    for (const beginning of beginningsFor(part, before)) {
      for (const ending of endings) {
        const sentence = [...beginning, ...part, ...ending];
        const reading = read(rawOf(sentence));
        const rank = reading && rankOf(reading);
        if (rank !== undefined) found[rank] ??= { sentence, call: reading!.call };
        if (found[0]) return found[0];
      }
    }
    return found.find(Boolean);
  }

  const parts = partsOf(wordsOf(text), numbers.and);
  if (parts.length < 2 || parts.length > MOST_PARTS) return undefined;
  const calls: Call[] = [];
  let before: Word[] = [];
  let opening: Word[] = [];
  for (const [n, part] of parts.entries()) {
    const whole = namesAny(keysOf(part), catalogue) && completed([...opening, ...part], before, parts.slice(n + 1));
    if (!whole && calls.length) return undefined;
    // The first comma may only set off a greeting.
    opening = whole ? [] : [...opening, ...part];
    if (whole) calls.push(whole.call);
    before = whole ? whole.sentence : [];
  }
  // Nothing is switched now if part of it was for later.
  const later = calls.find(({ slots }) => slots.seconds || slots.at);
  if (later) return [later];
  const targets = new Set(calls.map(({ slots }) => JSON.stringify(subjectOf(slots))));
  return calls.length > 1 && targets.size === calls.length ? withSpared(calls, numbers.and) : undefined;
}
