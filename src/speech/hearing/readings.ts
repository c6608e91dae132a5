import type { Call } from "../../core/action.ts";
import type { Language } from "../../language/language.ts";
import type { Match } from "../../language/progress.ts";
import { numbersIn } from "../../language/slots/numbers.ts";
import { textsOf } from "../../language/words.ts";
import { logSum } from "../wake/phrase-score.ts";
import type { Guided, Searched } from "./guided-search.ts";

/** All in nats, and set by the recognition part of `npm run bench`. */
/** What a name gains if it is in use in the household, or among the commonest in any kitchen. */
const USUAL_NAME = 3;
/** A model that did not reach a meaning is taken to put it this far behind its own favourite. */
const UNREACHED = 6;
/** The gap of a model that found no such command at all. */
const NO_COMMAND = 13;
/** The larger model's share of the vote. */
const SECOND_WEIGHT = 0.6;

/** One thing that may have been asked. */
export interface Reading {
  text: string;
  match: Match;
  numbers: number[];
  /** How far a command of this shape trails the open transcript, whatever the words in its free slots. */
  gap: number;
  /** How far this very meaning trails it, with familiar words favoured. */
  distance: number;
}

/** Each meaning that a search reached, with the models' votes pooled, best first. */
export function readingsOf(searches: Searched[], language: Language, usualNames: ReadonlySet<string>): Reading[] {
  const favour = ({ slots }: Call): number =>
    typeof slots.name === "string" && usualNames.has(language.lexicon.keyOf(slots.name)) ? USUAL_NAME : 0;

  const byModel = searches.map(({ open, guided }) => {
    const whole = guided.filter((each) => each.match);
    const trailing = (group: Guided[], by: "score" | "rank"): number =>
      open.score - logSum(group.map((each) => each[by]));
    const groups = Map.groupBy(whole, (each) => meaningOf(each.match!));
    return new Map(
      Array.from(groups, ([meaning, group]): [string, Reading] => {
        const { text, match } = group[0]!;
        const numbers = numbersIn(textsOf(text), language.pack.numbers);
        const distance = trailing(group, "rank") - Math.max(...match!.calls.map(favour));
        return [meaning, { text, match: match!, numbers, gap: trailing(group, "score"), distance }];
      }),
    );
  });

  const weights = searches.length > 1 ? [1 - SECOND_WEIGHT, SECOND_WEIGHT] : [1];
  const vote = (of: (found: Map<string, Reading>) => number): number =>
    byModel.reduce((sum, found, n) => sum + weights[n]! * of(found), 0);
  const least = (readings: Iterable<Reading>, by: "gap" | "distance"): number =>
    Math.min(NO_COMMAND, ...Array.from(readings, (reading) => reading[by]));

  return Array.from(new Map(byModel.flatMap((found) => [...found])), ([meaning, reading]) => ({
    ...reading,
    gap: vote((found) =>
      least(
        found.values().filter((other) => shapeOf(other) === shapeOf(reading)),
        "gap",
      ),
    ),
    distance: vote((found) => found.get(meaning)?.distance ?? least(found.values(), "distance") + UNREACHED),
  })).sort((a, b) => a.distance - b.distance);
}

export function meaningOf({ calls }: Match): string {
  return JSON.stringify(calls).toLowerCase();
}

function shapeOf({ match }: Reading): string {
  return match.calls.map((call) => call.id).join();
}
