import type { Heard } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import { numbersIn } from "../../language/slots/numbers.ts";
import type { Ending } from "../../language/slots/parser.ts";
import { textsOf } from "../../language/words.ts";
import type { Searched } from "./guided-search.ts";
import { meaningOf, type Reading, readingsOf } from "./readings.ts";

/** All in nats, and set by the recognition part of `npm run bench`. */
/** How far a sentence of one, two, three or more words may trail the open transcript. Short ones overlap with anything. */
const MOST_GAP = [1.5, 4, 6, 7.5];
/** Within this, and this far ahead of any other meaning, the small model needs no second opinion. */
const SURE_GAP = 2;
const SURE_LEAD = 2.5;
/** The small model is often sure of the wrong one of 14 and 40, so it must be further ahead there. */
const SURE_NUMBER_LEAD = 5;
/** Two numbers this close are put to the person. */
const TOSS_UP = 0.5;
/** A transcript this unlikely for each token is made up. */
const GIBBERISH = -1.3;
/** More words than this in free slots are a text, whose wording the larger model gets better. */
const SURE_FREE_WORDS = 2;

export interface Verdict {
  kind: "command" | "other" | "unclear" | "empty";
  heard: Heard;
  /** Equal for commands that do the same. */
  meaning: string;
  ending: Ending | "unknown";
  /** It is no command yet, but the beginning of one. */
  begun?: boolean;
  /** How far a command trails the open transcript. */
  gap: number;
  /** Whether the larger model could change it, and whether a command is at stake if so. */
  doubt: "none" | "command" | "wording";
}

/** What a verdict depends on besides the sound. */
export interface Grounds {
  language: Language;
  /** By `keyOf`. */
  usualNames: ReadonlySet<string>;
  irreversible: string[];
}

/** Decides what was said, from the small model's search and, if there is one, the larger model's after it. */
export function judge(searches: Searched[], { language, usualNames, irreversible }: Grounds): Verdict {
  const { open } = searches.at(-1)!;
  const final = searches.length > 1;
  const texts = textsOf(open.text);
  const base = { heard: { text: tidy(open.text) }, meaning: "", gap: 0 };
  if (!texts.length) return { ...base, kind: "empty", ending: "unknown", doubt: "none" };

  const [best, ...others] = readingsOf(searches, language, usualNames);
  const openNumbers = searches.map((search) => numbersIn(textsOf(search.open.text), language.pack.numbers));
  if (best && best.gap <= mostGap(best) && openNumbers.some((numbers) => !changesNumber(numbers, best.numbers))) {
    const { match, gap } = best;
    const lead = (rival: Reading | undefined): number => (rival ? rival.distance - best.distance : Infinity);
    const rival = others.find((other) => changesNumber(other.numbers, best.numbers));
    const plain = !match.unfamiliar && match.cost < SURE_FREE_WORDS;
    const sure = plain && gap <= SURE_GAP && lead(others[0]) >= SURE_LEAD && lead(rival) >= SURE_NUMBER_LEAD;
    const waits = match.ending !== "unfinished" && match.calls.some(({ id }) => irreversible.includes(id));
    return {
      kind: "command",
      heard: { text: tidy(best.text), ...(lead(rival) < TOSS_UP && { rival: tidy(rival!.text) }) },
      meaning: meaningOf(match),
      ending: waits ? "open" : match.ending,
      gap,
      doubt: final || sure ? "none" : "command",
    };
  }

  const begun = searches.some((search) =>
    search.guided.some((each) => !each.match && search.open.score - each.rank <= SURE_GAP),
  );
  const unfinished = begun || texts.length <= 2 || language.pack.dangling.includes(texts.at(-1)!);
  return {
    ...base,
    kind: open.score / (open.tokens.length + 1) < GIBBERISH ? "unclear" : "other",
    begun,
    ending: unfinished ? "unfinished" : "unknown",
    doubt: final ? "none" : best && !begun ? "command" : "wording",
  };
}

function mostGap({ text }: Reading): number {
  return MOST_GAP[Math.min(textsOf(text).length, MOST_GAP.length) - 1]!;
}

/** Each has a number that the other lacks. Hearing "for" where the model wrote "four" is no such change. */
function changesNumber(a: number[], b: number[]): boolean {
  return a.some((value) => !b.includes(value)) && b.some((value) => !a.includes(value));
}

/** Drops the punctuation that followed the wake phrase. */
function tidy(text: string): string {
  return text.replace(/^[\s,.!?]+/, "").trim();
}
