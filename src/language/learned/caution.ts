import type { Action } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Pack } from "../../core/pack.ts";
import type { SlotType } from "../../core/slots.ts";
import { numbersIn } from "../slots/numbers.ts";
import { phraseReaderOf } from "../time/phrase.ts";
import type { Word } from "../words.ts";
import { cueFinder } from "./cues.ts";
import type { Filled } from "./fill.ts";

/** The slots that say which thing is meant, in the person's own words. */
const NAMING: SlotType[] = ["name", "text", "title"];

/** An action with one of these has its own use for a time, or for the words of one. */
const TAKING_TIME: SlotType[] = [...NAMING, "items", "duration", "moment", "alarmTime", "when"];

const OPENING_WORDS = 2;

/** The reasons not to act on a sentence that sounds like a request. */
interface Caution {
  /** Past the opening, words that a piece took, such as those of a song's title, do not count. */
  forbids(words: readonly Word[], filled: Filled): boolean;
  /** It is a question about a thing, and no order. */
  onlyAsks(words: readonly Word[]): boolean;
  /** It adds to a pan or takes from one, and names no list. */
  isCooking(words: readonly Word[], filled: Filled, action: Action): boolean;
  /** It gives a time, as in "stop the music in ten minutes", to an action that would be done at once. */
  isForLater(words: readonly Word[], filled: Filled, action: Action): boolean;
  /** What is left of the sentence without a time that opens or ends it, in each way that there is. */
  untimed(words: readonly Word[]): Word[][];
  /** It spares part of a whole, as in "clear everything but the milk", which the action would not. */
  spares(words: readonly Word[], action: Action): boolean;
  /**
   * The slots that are safe to act on, given the words that were left over. A required slot that may be incomplete is
   * left out, so that the speaker asks for it. Undefined if there is no such way to make the call safe.
   */
  trusted(words: readonly Word[], filled: Filled, action: Action): Data | undefined;
}

export function createCaution(pack: Pack): Caution {
  const { cues, fillers, greetings, items, numbers } = pack;
  const exceptionAt = cueFinder(cues.exceptions);
  function isTime(words: readonly Word[]): boolean {
    const { parts = [] } = phraseReaderOf(pack).read(words, false);
    return parts.some(({ hour, seconds }) => (hour ?? seconds) !== undefined);
  }
  const negationAt = cueFinder(cues.negations);
  const questionAt = cueFinder(cues.questions);
  return {
    forbids: (words, { leftovers }) =>
      words.some((_, from) => {
        const length = negationAt(words, from);
        return length > 0 && (from < OPENING_WORDS || leftovers.some(({ at }) => at >= from && at < from + length));
      }),

    onlyAsks(words) {
      const opening = words.findIndex(({ text }) => !fillers.includes(text) && !greetings.includes(text));
      return questionAt(words, opening) > 0 && !words.slice(opening, -1).some((word) => word.pause);
    },

    isCooking: (words, { slots, leftovers }, action) =>
      action.slots.items?.type === "items" &&
      !slots.list &&
      !words.some(({ text }) => items.listWords.includes(text)) &&
      leftovers.some(({ at }) => items.cooking.includes(words[at]!.text) && !cues.idle.includes(words[at]!.text)),

    // In "keep the volume at five", a slot has taken the last word.
    isForLater: (words, { leftovers }, { slots }) =>
      !Object.values(slots).some(({ type }) => TAKING_TIME.includes(type)) &&
      leftovers.some(({ at }) => words.slice(0, at).some((_, from) => isTime(words.slice(from, at + 1)))),

    untimed: (words) =>
      words.slice(1).flatMap((_, n) => {
        const [first, second] = [words.slice(0, n + 1), words.slice(n + 1)];
        return isTime(second) ? [first] : isTime(first) ? [second] : [];
      }),

    spares: (words, { slots }) =>
      !slots.except && Boolean(slots.all ?? slots.list) && words.some((_, at) => exceptionAt(words, at) > 0),

    trusted(words, { slots, leftovers }, { slots: declared, risk }) {
      const required = Object.keys(declared).filter((name) => declared[name]!.required);
      const lost = (kind: string): boolean => leftovers.some((each) => each.kind === kind);
      const figures = leftovers.flatMap(({ at, kind }) => (kind === "figure" ? words[at]!.text : []));
      const count = numbersIn(figures, numbers).length;
      // A lone number, as in "what is three hundred and fifty", is no sum.
      if (risk === "read" && count === 1 && required.some((name) => !(name in slots))) return undefined;
      if (required.length) {
        if (!lost("figure") && !leftovers.some(({ at }) => cues.qualifiers.includes(words[at]!.text))) return slots;
        const isDoubtful = (name: string): boolean => required.includes(name) && !NAMING.includes(declared[name]!.type);
        return Object.fromEntries(Object.entries(slots).filter(([name]) => !isDoubtful(name)));
      }
      // A reading changes nothing, but with a number missing it would answer another question.
      if (risk === "read") return count ? undefined : slots;
      const unnamed = Object.entries(declared).some(([name, { type }]) => NAMING.includes(type) && !(name in slots));
      return lost("figure") || (unnamed && lost("strange")) ? undefined : slots;
    },
  };
}
