import { isDeepStrictEqual } from "node:util";
import type { Call } from "../../core/action.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Embed } from "../../core/meaning.ts";
import { ANSWER } from "../grammar.ts";
import type { Language } from "../language.ts";
import { withoutZone } from "../time/elsewhere.ts";
import { textsOf, type Word, wordsOf, written } from "../words.ts";
import { corrected, isRetracted } from "./corrections.ts";
import { haveOwnTimes, withSharedOpening, withSharedUnit } from "./ellipsis.ts";
import { type Matcher, MOST_WORDS, type Standing } from "./matcher.ts";

/** A part of a sentence must be clearer than a whole one. */
const SURE_OF_PART = 0.8;
/** Each try at cutting a sentence in two costs an embedding or two. */
const MOST_CUTS = 3;
/** The unfamiliar words that a free slot must hold before it is searched for another request. */
const FEWEST_SWALLOWED = 2;

export interface Interpreted extends Call {
  standing: Standing;
  /** The sentence goes on with a second request that no action fits, as in "and tell me a joke". */
  partial?: boolean;
}

export interface Interpreter {
  language: Language;
  matcher(): Matcher;
  embed: Embed;
}

/** What a sentence asks for: by the grammar if it can, and else by the learned matcher, whole or in parts. */
export async function interpret(text: string, by: Interpreter, expecting: Expectation): Promise<Interpreted[]> {
  const { language, matcher, embed } = by;
  const sure = (calls: Call[]): Interpreted[] => calls.map((call) => ({ ...call, standing: "sure" }));
  let words = wordsOf(text);
  const zoned = words.length > MOST_WORDS ? undefined : withoutZone(words, language.pack);
  const timed = zoned ? await interpret(written(zoned.rest), by, expecting) : [];
  if (timed.some(({ slots }) => slots.at))
    return timed.map((call) => (call.slots.at ? { ...call, slots: { ...call.slots, inZone: zoned!.place } } : call));

  const match = language.match(text, expecting);
  if (words.length > MOST_WORDS) return sure(match?.calls ?? []);

  if (isRetracted(words, language)) return [{ id: "", slots: {}, standing: "forbidden" }];
  const correction = corrected(words, language, expecting);
  // A closed slot takes its own corrections, but a free one would swallow the words.
  if (correction?.match && (!match || holds(match.calls, correction.marker))) return sure(correction.match.calls);
  const inFull = match && match.calls.length > 1 ? undefined : withSharedUnit(words, language.pack);
  const both = inFull ? await interpret(inFull, by, expecting) : [];
  if (both.length > 1) return both;
  const joined = match?.calls.length === 1 && holds(match.calls, language.pack.numbers.and);
  const pair = joined && withSharedOpening(words, language, expecting, haveOwnTimes);
  if (pair) return sure(pair);
  if (match && match.unfamiliar < FEWEST_SWALLOWED) return sure(match.calls);

  let cutsLeft = MOST_CUTS;
  async function part(some: Word[], context: Expectation): Promise<Interpreted[] | undefined> {
    const calls = language.match(written(some), context)?.calls;
    if (calls) return sure(calls);
    const learned = await matcher().request(some, embed);
    if (!learned?.complete || ["guess", "forbidden"].includes(learned.standing) || learned.confidence < SURE_OF_PART)
      return undefined;
    return learned.unexplained.length <= 1 ? [learned] : undefined;
  }
  async function parts(some: Word[], context: Expectation): Promise<Interpreted[] | undefined> {
    for (const { before, after, joined } of matcher().cuts(some)) {
      // What is set off by a mere pause, as in "I'm up at six, so remind me at five", is seldom a request of its own.
      if (!joined && !language.match(written(before), context)) continue;
      if (cutsLeft-- <= 0) break;
      const first = await part(before, context);
      const rest = first && ((await parts(after, {})) ?? (await part(after, {})));
      // "Skip this song and play the next" is one request, said twice.
      if (rest && !restates(first.at(-1)!, rest[0]!)) return [...first, ...rest];
    }
    return undefined;
  }

  if (match) {
    // A free slot may have swallowed a second request that only the matcher knows.
    const prose = match.calls.some(({ id }) => id === ANSWER || matcher().takesProse(id));
    const several = prose ? undefined : await parts(words, expecting);
    return several && new Set(several.map(({ id }) => id)).size > match.calls.length ? several : sure(match.calls);
  }

  words = correction?.words ?? words;
  const several = await parts(words, expecting);
  if (several) return several;
  // "Add the flour and stir" does not add a stir.
  const { cooking, joiners } = language.pack.items;
  const isStep = words.some(({ text }, at) => cooking.includes(text) && joiners.includes(words[at - 1]?.text ?? ""));
  const shared = withSharedOpening(words, language, expecting, (a, b) => !restates(a, b) && !(isStep && b.slots.items));
  if (shared) return sure(shared);
  const whole = await matcher().request(words, embed);
  const { question } = expecting;
  const isAnother = whole?.standing === "sure" && whole.confidence >= SURE_OF_PART && whole.id !== question?.action;
  const slots = question && matcher().answer(words, question);
  // With a free slot, a new request can look like an answer. A figure with nothing else around it is always one.
  if (slots && !(isAnother && hasWords(slots))) return sure([{ id: ANSWER, slots }]);
  const postponed = matcher().postponed(words);
  // "Add dentist at five" is an event of that name, and no item for later.
  const isExplained = whole?.unexplained.length === 0 && (whole.id === postponed || hasWords(whole.slots));
  if (postponed && !isExplained) return [{ id: postponed, slots: {}, standing: "postponed" }];
  if (!whole) return [];
  const isLost = (some: Word[]): boolean => some.length > 2 && whole.unexplained.includes(some.at(-1)!.text);
  const halves = matcher()
    .cuts(words)
    .flatMap(({ before, after, joined }) => (joined ? [[before, after]] : []))
    .find((both) => both.some(isLost));
  // In "I have an early train, so wake me at five", the grammar vouches for what the rest left in doubt.
  const last = words.slice(words.slice(0, -1).findLastIndex(({ pause }) => pause) + 1);
  const vouches = (some: Word[]): boolean => {
    const call = some.length < words.length ? language.match(written(some), {})?.calls[0] : undefined;
    return call?.id === whole.id && isDeepStrictEqual(Object.keys(call.slots).sort(), Object.keys(whole.slots).sort());
  };
  const vouched = whole.standing === "guess" && whole.complete && [last, ...(halves ?? [])].some(vouches);
  return [{ ...whole, ...(vouched && { standing: "sure" }), partial: halves !== undefined }];
}

const hasWords = (slots: Call["slots"]): boolean => Object.values(slots).some((value) => typeof value === "string");

function holds(calls: Call[], word: string): boolean {
  const values = calls.flatMap((call) => Object.values(call.slots).flat());
  return values.some((value) => typeof value === "string" && textsOf(value).includes(word));
}

function restates(one: Call, other: Call): boolean {
  const shared = Object.keys(one.slots).filter((name) => name in other.slots);
  return one.id === other.id && shared.every((name) => isDeepStrictEqual(one.slots[name], other.slots[name]));
}
