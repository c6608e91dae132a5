import type { Call } from "../../core/action.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { When } from "../../core/slot-types/time.ts";
import type { Language } from "../language.ts";
import { type Word, written } from "../words.ts";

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
    const seconds = Array.from({ length: Math.min(LONGEST_OPENING, cut - 1) }, (_, n) =>
      language.match(written([...words.slice(0, n + 1), ...words.slice(cut + 1)]), {}),
    ).flatMap((match) => (match && fits(first.at(-1)!, match.calls[0]!) ? match : []));
    const least = Math.min(...seconds.map(({ cost }) => cost));
    const best = seconds.findLast(({ cost }) => cost < least + AS_GOOD);
    if (best) return [...first, ...best.calls];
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
