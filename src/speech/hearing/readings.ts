import type { Match } from "../../language/progress.ts";
import { textsOf } from "../../language/words.ts";
import { logSum } from "../model/log-sum.ts";
import { type Candidate, rankOf, type Searched } from "./guided-search.ts";

/** Set by the recognition part of `npm run bench`. */
/** In nats: a model that did not reach a reading is taken to put it this far behind its own favourite. */
const UNREACHED = 12;
/** The larger model's share of the vote. */
const SECOND_WEIGHT = 0.6;

/** One thing that may have been said. Commands that do the same are one reading, however they are worded. */
export interface Reading {
  /** Equal for readings that are one. */
  meaning: string;
  text: string;
  inGrammar: boolean;
  match: Match | undefined;
  /** The models' own ln P. */
  score: number;
  /** With the odds of its words in a request. */
  rank: number;
}

export function meaningOf({ match, text }: Pick<Candidate, "match" | "text">): string {
  return match ? JSON.stringify(match.calls).toLowerCase() : textsOf(text).join(" ");
}

/** Each reading that a search reached, with the models' votes pooled, best first. */
export function readingsOf(searches: Searched[]): Reading[] {
  const byModel = searches.map(({ candidates }) => {
    const readings = Array.from(Map.groupBy(candidates, meaningOf), ([meaning, group]): [string, Reading] => {
      const { text, inGrammar, match } = group.reduce((a, b) => (rankOf(b) > rankOf(a) ? b : a));
      const score = logSum(group.map((each) => each.score));
      return [meaning, { meaning, text, inGrammar, match, score, rank: logSum(group.map(rankOf)) }];
    });
    return new Map(readings);
  });
  const weights = searches.length > 1 ? [1 - SECOND_WEIGHT, SECOND_WEIGHT] : [1];
  const vote = (by: "score" | "rank"): ((meaning: string) => number) => {
    const floors = byModel.map(
      (found, n) => Math.max(searches[n]!.open.score, ...found.values().map((each) => each[by])) - UNREACHED,
    );
    return (meaning) =>
      byModel.reduce(
        (sum, found, n) => sum + weights[n]! * Math.max(floors[n]!, found.get(meaning)?.[by] ?? -Infinity),
        0,
      );
  };
  const [score, rank] = [vote("score"), vote("rank")];
  return Array.from(new Map(byModel.flatMap((found) => [...found])), ([meaning, reading]) => ({
    ...reading,
    score: score(meaning),
    rank: rank(meaning),
  })).sort((a, b) => b.rank - a.rank);
}
