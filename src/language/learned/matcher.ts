import type { Action, Call } from "../../core/action.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Data } from "../../core/line.ts";
import type { Embed } from "../../core/meaning.ts";
import type { Language, Pieces } from "../language.ts";
import { textsOf, type Word } from "../words.ts";
import type { Classifier } from "./classifier.ts";
import { cueFinder } from "./cues.ts";
import { type Filled, fill } from "./fill.ts";
import { createRanking, examplesOf } from "./ranking.ts";

/** Set by `bench/requests.ts --folds`. It acts from the first, and asks whether that was meant from the second. */
const SURE = 0.55;
const NEARLY_SURE = 0.35;
/** One word is too easily a stray one, and nobody gives an order in more than this many. */
const FEWEST_WORDS = 2;
export const MOST_WORDS = 40;

/** A `guess` is offered as "did you mean". A `weighty` call is understood, but does too much to run with no yes. */
export type Standing = "sure" | "weighty" | "guess";

interface Learned extends Call {
  standing: Standing;
  confidence: number;
  /** It has its required slots. */
  complete: boolean;
  /** The words that may have meant something, and that no slot took. */
  unexplained: string[];
  changes: boolean;
}

interface Cut {
  before: Word[];
  after: Word[];
  /** A word such as "and" stands between them, and not just a pause. */
  joined: boolean;
}

/** Understands what no sentence of the grammar fits. */
export interface Matcher {
  /** Undefined if the words are no request, or the sentence model is down. */
  request(words: readonly Word[], embed: Embed): Promise<Learned | undefined>;
  /** The slots of an answer that is wrapped in words that add nothing, as "oh, ten minutes I think". */
  answer(words: readonly Word[], question: NonNullable<Expectation["question"]>): Data | undefined;
  /** The places where one request may end and another begin. */
  cuts(words: Word[]): Cut[];
  /** It has a slot that takes any words, such as the "and turn off the oven" of a reminder. */
  takesProse(id: string): boolean;
}

export function createMatcher(language: Language, actions: Action[], classifier: Classifier): Matcher {
  const { pack } = language;
  const byId = new Map(actions.map((action) => [action.id, action]));
  const rank = createRanking(pack, new Set(byId.keys()), classifier);
  const idle = new Set([...pack.functionWords, ...pack.cues.idle, ...pack.fillers].flatMap(textsOf));
  const negationAt = cueFinder(pack.cues.negations);
  const questionAt = cueFinder(pack.cues.questions);
  const joiners = new Set(textsOf(pack.frame.between));
  const openers = new Set([
    ...language.firstWords(),
    ...pack.cues.idle,
    ...examplesOf(pack).map(({ text }) => textsOf(text)[0]),
  ]);
  const compiled = new Map<string, Pieces>();

  function piecesOf(id: string, kinds: ("sentences" | "fragments" | "answers")[], keys: string[]): Pieces {
    const name = `${id} ${kinds} ${keys}`;
    if (!compiled.has(name)) {
      const templates = pack.skills.flatMap((skill) =>
        kinds.flatMap((kind) => keys.flatMap((key) => skill[kind]?.[key] ?? [])),
      );
      compiled.set(name, language.pieces(id, [...templates, pack.frame.before, pack.frame.after]));
    }
    return compiled.get(name)!;
  }

  /** It forbids the action, or only asks about it. Words that a piece took, as in "don't forget to", do not count. */
  function isNoOrder(words: readonly Word[], { leftovers }: Filled, { risk }: Action): boolean {
    const forbids = (_: Word, from: number): boolean =>
      leftovers.some(({ at }) => at >= from && at < from + negationAt(words, from));
    if (words.some(forbids)) return true;
    const opening = words.findIndex((word) => !pack.fillers.includes(word.text) && !pack.greetings.includes(word.text));
    const oneClause = !words.slice(opening, -1).some((word) => word.pause);
    return risk !== "read" && oneClause && questionAt(words, opening) > 0;
  }

  return {
    async request(words, embed) {
      if (words.length < FEWEST_WORDS || words.length > MOST_WORDS) return undefined;
      const ranked = await rank(words, embed).catch(() => undefined);
      if (!ranked || ranked.confidence < NEARLY_SURE) return undefined;
      const action = byId.get(ranked.id)!;
      const filled = fill(words, piecesOf(action.id, ["fragments", "sentences"], [action.id]), idle);
      if (isNoOrder(words, filled, action)) return undefined;
      const slots = trusted(filled, action);
      const weighty = action.weighty?.(filled.slots as never);
      const standing = !slots || ranked.confidence < SURE ? "guess" : weighty ? "weighty" : "sure";
      const complete = Object.entries(action.slots).every(
        ([name, { required }]) => !required || slots?.[name] !== undefined,
      );
      const unexplained = filled.leftovers.flatMap(({ at, kind }) => (kind === "idle" ? [] : words[at]!.text));
      return {
        ...ranked,
        slots: slots ?? filled.slots,
        standing,
        complete,
        unexplained,
        changes: action.risk !== "read",
      };
    },

    takesProse: (id) => Object.values(byId.get(id)?.slots ?? {}).some(({ type }) => type === "text"),

    cuts(words) {
      const isJoiner = (at: number): boolean => joiners.has(words[at]?.text ?? "");
      return words.flatMap((_, end): Cut[] => {
        if (!end || isJoiner(end - 1) || !(isJoiner(end) || words[end - 1]!.pause)) return [];
        let next = end;
        while (isJoiner(next)) next++;
        return openers.has(words[next]?.text ?? "")
          ? [{ before: words.slice(0, end), after: words.slice(next), joined: next > end }]
          : [];
      });
    },

    answer(words, { action, answers }) {
      if (words.length > MOST_WORDS) return undefined;
      const { slots, leftovers } = fill(words, piecesOf(action, ["answers"], answers), idle);
      const explained = leftovers.every(({ at, kind }) => kind === "idle" && !negationAt(words, at));
      // A yes or no counts only as the whole of what was said.
      return explained && Object.keys(slots).length && !("yes" in slots) && !questionAt(words, 0) ? slots : undefined;
    },
  };
}

const NAMING: string[] = ["name", "text", "title"];

/**
 * The slots that are safe to act on, given the words that were left over. Where a required slot may be incomplete it
 * is left out, so that the speaker asks for it. Undefined if there is no such way to make the call safe.
 */
function trusted({ slots, leftovers }: Filled, action: Action): Data | undefined {
  const declared = Object.entries(action.slots);
  const required = declared.filter(([, slot]) => slot.required).map(([name]) => name);
  if (required.some((name) => !(name in slots))) return slots;
  if (leftovers.some(({ kind }) => kind === "figure")) {
    if (!required.length) return action.risk === "read" ? slots : undefined;
    return Object.fromEntries(Object.entries(slots).filter(([name]) => !required.includes(name)));
  }
  const unnamed = !required.length && declared.some(([name, { type }]) => NAMING.includes(type) && !(name in slots));
  return action.risk !== "read" && unnamed && leftovers.some(({ kind }) => kind === "strange") ? undefined : slots;
}
