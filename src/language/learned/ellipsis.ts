import type { Call } from "../../core/action.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Pack } from "../../core/pack.ts";
import type { When } from "../../core/slot-types/time.ts";
import type { Language } from "../language.ts";
import { readNumbers } from "../slots/numbers.ts";
import { lookUp, textsIn, type Word, written } from "../words.ts";

/** As many as in "can you remind me to". */
const LONGEST_OPENING = 5;
/** Each try costs a few passes through the grammar. */
const MOST_CUTS = 3;
/** Less than a word in a free slot costs, so that a longer opening lends its "tomorrow" and nothing else. */
const AS_GOOD = 0.3;

/**
 * Reads "cancel the timer and the alarm" as two requests, of which the second borrows the opening of the first. Both
 * must be sentences of the grammar, and `fits` has the last word.
 */
export function withSharedOpening(
  words: readonly Word[],
  language: Language,
  expecting: Expectation,
  fits: (first: Call, second: Call) => boolean = () => true,
): Call[] | undefined {
  const cuts = words.flatMap(({ text }, at) => (text === language.pack.numbers.and && words[at + 1] ? at : []));
  for (const cut of cuts.slice(0, MOST_CUTS)) {
    const first = language.match(written(words.slice(0, cut)), expecting)?.calls;
    if (!first) continue;
    const from = clockOf(first[0]!) ? pastLeadingTime(words.slice(0, cut), first[0]!, language) : 0;
    const seconds = Array.from({ length: Math.min(LONGEST_OPENING, cut - from - 1) }, (_, n) =>
      language.match(written([...words.slice(from, from + n + 1), ...words.slice(cut + 1)]), {}),
    ).flatMap((match) => (match && fits(first.at(-1)!, match.calls[0]!) ? match : []));
    const least = Math.min(...seconds.map(({ cost }) => cost));
    const best = seconds.findLast(({ cost }) => cost < least + AS_GOOD);
    if (best) return [...first, ...best.calls];
  }
  return undefined;
}

/** The "at five" of "at five remind me to call Mum" is not lent to the next request. */
function pastLeadingTime(words: readonly Word[], { id }: Call, language: Language): number {
  const isUntimed = (call: Call | undefined): boolean => call?.id === id && !clockOf(call);
  const starts = words.slice(0, LONGEST_OPENING + 1).keys();
  return starts.find((from) => from > 0 && isUntimed(language.match(written(words.slice(from)))?.calls[0])) ?? 0;
}

/** Reads "in one hour to stir and in two to serve" as "in two hours". Undefined if no number lacks its unit so. */
export function withSharedUnit(
  words: readonly Word[],
  { numbers, durations, functionWords }: Pack,
): string | undefined {
  const texts = textsIn(words);
  const cut = texts.indexOf(numbers.and);
  const units = new Map<string, Word>();
  for (let at = 1; cut > 0 && at < texts.length; at++) {
    const next = readNumbers(texts, at, numbers)[0]?.next;
    if (!next) continue;
    const [lead, following] = [texts[at - 1]!, texts[next]];
    if (lookUp(durations.units, following)) units.set(lead, words[next]!);
    else if (at > cut && units.has(lead) && (!following || functionWords.includes(following)))
      return [words.slice(0, next), [units.get(lead)!], words.slice(next)].map(written).join(" ");
  }
  return undefined;
}

/** The time of day, or the length of time, that a call's moment names. */
function clockOf({ slots }: Call): string | undefined {
  const parts: When[] = Array.isArray(slots.at) ? slots.at : [];
  const timed = parts.findLast(({ hour, seconds }) => hour !== undefined || seconds !== undefined);
  return timed && `${timed.hour} ${timed.minute} ${timed.seconds}`;
}

/** "Call Mum at five and feed the cat at six" is two reminders, and "buy salt and pepper at five" is one. */
export function haveOwnTimes(first: Call, second: Call): boolean {
  const [one, other] = [clockOf(first), clockOf(second)];
  const alike = first.id === second.id && Object.keys(first.slots).every((name) => name in second.slots);
  return alike && !!one && !!other && one !== other;
}
