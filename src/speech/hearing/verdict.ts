import type { Heard } from "../../core/hearing.ts";
import type { Language } from "../../language/language.ts";
import type { Match } from "../../language/progress.ts";
import { numbersIn } from "../../language/slots/numbers.ts";
import type { Ending } from "../../language/slots/parser.ts";
import { textsOf } from "../../language/words.ts";
import { type Guided, logSum, type Searched } from "./guided-search.ts";

/** All in nats, and set by the recognition part of `npm run bench`. */
/** How far a sentence of one, two, three or more words may trail the open transcript. Short ones overlap with anything. */
const MOST_GAP = [1.5, 4, 6, 7.5];
/** Within this, and this far ahead of any other meaning, the small model needs no second opinion. */
const SURE_GAP = 2;
const SURE_LEAD = 2.5;
/** Two numbers this close are put to the person. */
const TOSS_UP = 0.5;
/** The gap of a meaning that a model's search did not reach. */
const UNREACHED = 12;
/** The larger model's share of the vote. */
const SECOND_WEIGHT = 0.6;
/** A transcript this unlikely for each token is made up. */
const GIBBERISH = -1.3;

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

interface Reading {
  text: string;
  match: Match;
  gap: number;
  /** The gap, with the price of unfamiliar words. */
  distance: number;
}

/** Decides what was said, from the small model's search and, if there is one, the larger model's after it. */
export function judge(searches: Searched[], language: Language): Verdict {
  const { open } = searches.at(-1)!;
  const opens = searches.map((search) => textsOf(search.open.text));
  const base = { heard: { text: tidy(open.text) }, meaning: "", gap: 0 };
  if (!opens.at(-1)!.length) return { ...base, kind: "empty", ending: "unknown", doubt: "none" };

  const [best, runnerUp] = readingsOf(searches);
  const words = best ? textsOf(best.text) : [];
  const keepsNumbers = opens.some((texts) => !changesNumber(texts, words, language));
  if (best && keepsNumbers && best.gap <= MOST_GAP[Math.min(words.length, MOST_GAP.length) - 1]!) {
    const lead = runnerUp ? runnerUp.distance - best.distance : Infinity;
    const sure = searches.length > 1 || (best.gap <= SURE_GAP && lead >= SURE_LEAD && !best.match.unfamiliar);
    const tossUp = runnerUp && lead < TOSS_UP && changesNumber(words, textsOf(runnerUp.text), language);
    return {
      kind: "command",
      heard: { text: tidy(best.text), ...(tossUp && { rival: tidy(runnerUp.text) }) },
      meaning: JSON.stringify(best.match.calls),
      ending: best.match.ending,
      gap: best.gap,
      doubt: sure ? "none" : "command",
    };
  }

  const texts = opens.at(-1)!;
  const begun = searches.some((search) =>
    search.guided.some((each) => !each.match && search.open.score - each.rank <= SURE_GAP),
  );
  const unfinished = begun || texts.length <= 2 || language.pack.dangling.includes(texts.at(-1)!);
  return {
    ...base,
    kind: open.score / (open.tokens.length + 1) < GIBBERISH ? "unclear" : "other",
    begun,
    ending: unfinished ? "unfinished" : "unknown",
    doubt: searches.length > 1 ? "none" : best && !begun ? "command" : "wording",
  };
}

/** Each meaning that a search reached, with the models' votes pooled, best first. */
function readingsOf(searches: Searched[]): Reading[] {
  const byModel = searches.map(({ open, guided }) => {
    const groups = Map.groupBy(
      guided.filter((each) => each.match),
      (each) => JSON.stringify(each.match!.calls).toLowerCase(),
    );
    const trailing = (group: Guided[], by: "score" | "rank"): number =>
      open.score - group.map((each) => each[by]).reduce(logSum);
    return new Map(
      Array.from(groups, ([meaning, group]): [string, Reading] => {
        const { text, match } = group[0]!;
        return [meaning, { text, match: match!, gap: trailing(group, "score"), distance: trailing(group, "rank") }];
      }),
    );
  });
  const weights = searches.length > 1 ? [1 - SECOND_WEIGHT, SECOND_WEIGHT] : [1];
  const vote = (meaning: string, by: "gap" | "distance"): number =>
    byModel.reduce(
      (sum, found, n) => sum + weights[n]! * Math.min(found.get(meaning)?.[by] ?? UNREACHED, UNREACHED),
      0,
    );
  return Array.from(new Map(byModel.flatMap((found) => [...found])), ([meaning, reading]) => ({
    ...reading,
    gap: vote(meaning, "gap"),
    distance: vote(meaning, "distance"),
  })).sort((a, b) => a.distance - b.distance);
}

/** Each has a number that the other lacks. Hearing "for" where the model wrote "four" is no such change. */
function changesNumber(one: string[], other: string[], { pack }: Language): boolean {
  const [a, b] = [numbersIn(one, pack.numbers), numbersIn(other, pack.numbers)];
  return a.some((value) => !b.includes(value)) && b.some((value) => !a.includes(value));
}

/** Drops the punctuation that followed the wake phrase. */
function tidy(text: string): string {
  return text.replace(/^[\s,.!?]+/, "").trim();
}
