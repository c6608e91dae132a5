import type { Action, Call } from "../../core/action.ts";
import type { Expectation } from "../../core/hearing.ts";
import type { Data } from "../../core/line.ts";
import type { Embed } from "../../core/meaning.ts";
import type { Language } from "../language.ts";
import { textsOf, type Word, written } from "../words.ts";
import { createCaution } from "./caution.ts";
import type { Classifier } from "./classifier.ts";
import { createFiller, type Filled } from "./fill.ts";
import { createRanking, examplesOf, type Ranked } from "./ranking.ts";

/** Set by `bench/requests.ts --folds`. It acts from the first, and asks whether that was meant from the second. */
const SURE = 0.75;
const NEARLY_SURE = 0.4;
/** Each word that it cannot explain raises what it takes to act, up to a point. */
const SURE_PER_UNEXPLAINED = 0.1;
const SURE_AT_MOST = 0.9;
/** Actions this likely are weighed against each other by how well each explains the words. */
const RIVAL = 0.3;
/** One word is too easily a stray one, and nobody gives an order in more than this many. */
const FEWEST_WORDS = 2;
export const MOST_WORDS = 40;

/**
 * A `guess` is offered as "did you mean". A `weighty` call is understood, but does too much to run with no yes. A
 * `forbidden` one is what the person said not to do, and a `postponed` one is for a time that its action cannot wait for.
 */
export type Standing = "sure" | "weighty" | "guess" | "forbidden" | "postponed";

interface Learned extends Call, Ranked {
  standing: Standing;
  /** It has its required slots. */
  complete: boolean;
  /** The words that may have meant something, and that no slot took. */
  unexplained: string[];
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
  /** The action that the words would run at once, but for a time beside them: the "restart" of "restart at three". */
  postponed(words: readonly Word[]): string | undefined;
  /** The places where one request may end and another begin. */
  cuts(words: Word[]): Cut[];
  /** It has a slot that takes any words, such as the "and turn off the oven" of a reminder. */
  takesProse(id: string): boolean;
}

export function createMatcher(language: Language, actions: Action[], classifier: Classifier): Matcher {
  const { pack } = language;
  const byId = new Map(actions.map((action) => [action.id, action]));
  const rank = createRanking(pack, new Set(byId.keys()), classifier);
  const filler = createFiller(language);
  const caution = createCaution(pack);
  const joiners = new Set(textsOf(pack.frame.between));
  const openers = new Set([
    ...language.firstWords(),
    ...pack.cues.idle,
    ...examplesOf(pack).map(({ text }) => textsOf(text)[0]),
  ]);

  /** The classifier may be sure of a request and torn between two actions, such as a timer and a reminder. */
  function choose(words: readonly Word[], ranked: Ranked[]): (Ranked & { filled: Filled }) | undefined {
    const rivals = ranked.filter(({ confidence }) => confidence >= RIVAL);
    const total = Math.min(
      1,
      rivals.reduce((sum, { confidence }) => sum + confidence, 0),
    );
    if (total < NEARLY_SURE) return undefined;
    const weighed = rivals.map(({ id, confidence }) => {
      const filled = filler.request(words, id);
      return { id, filled, odds: confidence * Math.exp(-filled.cost) };
    });
    const best = weighed.reduce((one, other) => (other.odds > one.odds ? other : one));
    return { ...best, confidence: (total * best.odds) / weighed.reduce((sum, { odds }) => sum + odds, 0) };
  }

  return {
    async request(words, embed) {
      if (words.length < FEWEST_WORDS || words.length > MOST_WORDS) return undefined;
      const chosen = choose(words, await rank(words, embed).catch(() => []));
      if (!chosen || chosen.confidence < NEARLY_SURE) return undefined;
      const { id, confidence, filled } = chosen;
      const action = byId.get(id)!;
      if (action.risk !== "read" && (caution.onlyAsks(words) || caution.isCooking(words, filled, action)))
        return undefined;
      if (caution.forbids(words, filled))
        return confidence < SURE
          ? undefined
          : { id, slots: {}, confidence, standing: "forbidden", complete: true, unexplained: [] };
      if (action.risk !== "read" && (caution.isForLater(words, filled, action) || caution.spares(words, action)))
        return undefined;
      const trusted = caution.trusted(words, filled, action);
      const slots = trusted ?? filled.slots;
      const unexplained = filled.leftovers.flatMap(({ at, kind }) => (kind === "idle" ? [] : words[at]!.text));
      const sure = trusted && confidence >= Math.min(SURE_AT_MOST, SURE + SURE_PER_UNEXPLAINED * unexplained.length);
      return {
        id,
        slots,
        confidence,
        standing: !sure ? "guess" : action.weighty?.(slots as never) ? "weighty" : "sure",
        complete: Object.entries(action.slots).every(([name, { required }]) => !required || name in slots),
        unexplained,
      };
    },

    answer(words, { action, answers }) {
      const filled = filler.answer(words, action, answers);
      const { slots, leftovers } = filled;
      if (leftovers.some(({ kind }) => kind !== "idle") || caution.forbids(words, filled) || caution.onlyAsks(words))
        return undefined;
      // A yes or no counts only as the whole of what was said.
      return Object.keys(slots).length && !("yes" in slots) ? slots : undefined;
    },

    postponed(words) {
      for (const order of caution.untimed(words)) {
        const match = language.match(written(order));
        const action = match && match.ending !== "unfinished" && byId.get(match.calls.at(-1)!.id);
        if (action && action.risk !== "read" && !Object.values(action.slots).some(({ type }) => type === "when"))
          return action.id;
      }
      return undefined;
    },

    cuts(words) {
      const isJoiner = (at: number): boolean => joiners.has(words[at]?.text ?? "");
      return words.flatMap((_, end): Cut[] => {
        if (!end || isJoiner(end - 1) || !(isJoiner(end) || words[end - 1]!.pause)) return [];
        let next = end;
        while (isJoiner(next)) next++;
        const cut = { before: words.slice(0, end), after: words.slice(next), joined: next > end };
        return openers.has(words[next]?.text ?? "") ? [cut] : [];
      });
    },

    takesProse: (id) => Object.values(byId.get(id)?.slots ?? {}).some(({ type }) => type === "text"),
  };
}
