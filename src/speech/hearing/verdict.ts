import type { Heard } from "../../core/hearing.ts";
import type { Pack } from "../../core/pack.ts";
import { numbersIn } from "../../language/slots/numbers.ts";
import type { Ending } from "../../language/slots/parser.ts";
import { textsOf } from "../../language/words.ts";
import type { Searched } from "./guided-search.ts";
import { type Reading, readingsOf } from "./readings.ts";
import { unhyphenated } from "./spelling.ts";

/** All in nats, and set by the recognition part of `npm run bench`. A list goes by words: one, two, and so on. */
/** How far a command may trail what the models find likeliest unguided. Short ones overlap with anything. */
const MOST_GAP = [2, 6, 7.5, 7.5];
/** Likewise for a sentence outside the grammar. */
const MOST_OTHER_GAP = 4;
/** How far a command may trail a sentence outside the grammar, once the odds of their words are counted. */
const MOST_BEHIND = [0.5, 3, 5, 6];
/** Below this for each word, a command is made up out of noise. Other sentences have no grammar to vouch for them. */
const LEAST_SCORE = [-2, -3.5, -3, -2.6];
const LEAST_OTHER_SCORE = [-0.9, -0.9, -0.9, -0.9, -0.9, -1, -1.2, -1.5];
/** The small model needs no second opinion on a command this likely for each word, this close, and this far ahead. */
const SURE_SCORE = -0.9;
const SURE_GAP = 2;
const SURE_LEAD = 2;
/** It is often sure of the wrong one of 14 and 40, so it must be further ahead there. */
const SURE_NUMBER_LEAD = 5;
/** More words than this in free slots are a text, whose wording the larger model gets better. */
const SURE_FREE_WORDS = 2;
/** Two numbers this close, odds of two to one, are put to the person. */
const TOSS_UP = 0.7;

/** Nobody says more letters than this in a second, and a reading that has more was made up. */
const MOST_LETTERS_PER_S = 24;
const SPARE_LETTERS = 5;
/** A reading with less than this share of the open transcripts' letters has left something out. */
const LEAST_SHARE = 0.6;
/** A command this close to the unguided reading, and this likely for each word, is clear. */
const CLEAR_GAP = 3;
const CLEAR_SCORE = -1.2;
/** A command that is not clear, in less speech than this, is more likely the first word of another. */
const ONE_WORD_MS = 500;

export interface Grounds {
  pack: Pack;
  irreversible: string[];
  speechMs: number;
}

export interface Verdict {
  kind: "command" | "other" | "unclear" | "empty";
  heard: Heard;
  /** Equal for commands that do the same. */
  meaning: string;
  ending: Ending | "unknown";
  /** It is no command yet, but the beginning of one. */
  begun?: boolean;
  /** A command that the models heard much the same when left to themselves. */
  clear: boolean;
  /** Whether the larger model could change it, and whether a command is at stake if so. */
  doubt: "none" | "command" | "wording";
}

/** Decides what was said, from the small model's search and, if there is one, the larger model's after it. */
export function judge(searches: Searched[], { pack, irreversible, speechMs }: Grounds): Verdict {
  const final = searches.length > 1;
  const mostLetters = SPARE_LETTERS + (MOST_LETTERS_PER_S * speechMs) / 1000;
  const leastLetters = LEAST_SHARE * Math.min(mostLetters, ...searches.map(({ open }) => lettersIn(open, 1)));
  const all = readingsOf(searches).filter(
    (each) => lettersIn(each, 1) <= mostLetters && lettersIn(each, 6) >= leastLetters,
  );
  const nothing = { meaning: "", clear: false };
  if (!all.length || !textsOf(searches.at(-1)!.open.text).length) {
    return { ...nothing, kind: "empty", heard: { text: "" }, ending: "unknown", doubt: "none" };
  }

  const numbersOf = ({ text }: { text: string }): number[] => numbersIn(textsOf(text), pack.numbers);
  /** Each has a number that the other lacks. Hearing "for" where the model wrote "four" is no such change. */
  const changesNumber = (one: { text: string }, other: { text: string }): boolean => {
    const [a, b] = [numbersOf(one), numbersOf(other)];
    return a.some((value) => !b.includes(value)) && b.some((value) => !a.includes(value));
  };
  const bestScore = Math.max(...all.map(({ score }) => score));
  const wordsIn = ({ text }: Reading): number => textsOf(text).length;
  const bySize = (limits: number[], reading: Reading): number => limits[Math.min(wordsIn(reading), limits.length) - 1]!;
  // The guard: whatever the grammar and the odds would like, it must be close to what the models heard unguided.
  const readings = all.filter(
    (reading) => bestScore - reading.score <= (reading.match ? bySize(MOST_GAP, reading) : MOST_OTHER_GAP),
  );
  const top = readings[0]!;

  const commands = readings.filter(({ match }) => match);
  const best = commands.find((command) => searches.some(({ open }) => !changesNumber(open, command)));
  if (
    best?.match &&
    top.rank - best.rank <= bySize(MOST_BEHIND, best) &&
    best.score / wordsIn(best) >= bySize(LEAST_SCORE, best)
  ) {
    const { match, meaning } = best;
    const gap = bestScore - best.score;
    const others = commands.filter((other) => other !== best);
    const lead = (rival: Reading | undefined): number => (rival ? best.rank - rival.rank : Infinity);
    const rival = others.find((other) => changesNumber(other, best));
    const plain = !match.unfamiliar && match.cost < SURE_FREE_WORDS && best.score / wordsIn(best) >= SURE_SCORE;
    const sure = plain && gap <= SURE_GAP && lead(others[0]) >= SURE_LEAD && lead(rival) >= SURE_NUMBER_LEAD;
    const clear = gap <= CLEAR_GAP && best.score / wordsIn(best) >= CLEAR_SCORE;
    const lasting = match.ending !== "unfinished" && match.calls.some(({ id }) => irreversible.includes(id));
    return {
      kind: "command",
      heard: { text: tidy(best.text), ...(lead(rival) < TOSS_UP && { rival: tidy(rival!.text) }) },
      meaning,
      ending: !clear && speechMs < ONE_WORD_MS ? "unknown" : lasting ? "open" : match.ending,
      clear,
      doubt: final || sure ? "none" : "command",
    };
  }

  const texts = textsOf(top.text);
  const begun = readings.some(({ inGrammar, match, rank }) => inGrammar && !match && top.rank - rank <= SURE_GAP);
  const unfinished = begun || texts.length <= 2 || pack.dangling.includes(texts.at(-1)!);
  return {
    ...nothing,
    // A command that was turned down must not reach the assistant as mere text either.
    kind: top.match || top.score / texts.length < bySize(LEAST_OTHER_SCORE, top) ? "unclear" : "other",
    heard: { text: tidy(top.text) },
    begun,
    ending: unfinished ? "unfinished" : "unknown",
    doubt: final ? "none" : all.some(({ match }) => match) && !begun ? "command" : "wording",
  };
}

/** A digit may be said in few letters or in many. */
function lettersIn({ text }: { text: string }, perDigit: number): number {
  return textsOf(text).join("").replace(/\d/g, "#".repeat(perDigit)).length;
}

/** Drops the punctuation that followed the wake phrase. */
function tidy(text: string): string {
  return unhyphenated(text)
    .replace(/^[\s,.!?]+/, "")
    .trim();
}
