import { doubleMetaphone } from "double-metaphone";
import { distance } from "fastest-levenshtein";
import { textsOf } from "../words.ts";

/** Empty where there are figures, since "2" must not sound like "4". */
export const soundOf = (word: string): string => (/\d/.test(word) ? "" : doubleMetaphone(word)[0]);

/** From 1 for the same word down to 0.6 for one that is spelt or sounds much alike, and otherwise 0. */
export function likeness(said: string, word: string, sameSound: boolean): number {
  if (said === word) return 1;
  const longer = Math.max(said.length, word.length);
  const allowed = sameSound ? Math.floor(longer / 2) : Math.floor((longer - 1) / 5);
  if (longer < 4 || Math.abs(said.length - word.length) > allowed) return 0;
  const edits = distance(said, word);
  return edits > allowed || /\d/.test(said + word) ? 0 : Math.max(0.6, (sameSound ? 0.95 : 0.85) - edits / longer);
}

/** The one of a few things that is called so, has those words in its name, or sounds like it. */
export function bestNamed<Named extends { name: string }>(query: string, all: Named[]): Named | undefined {
  const said = textsOf(query);
  const joined = said.join("");
  const scored = all.map((named) => {
    const texts = textsOf(named.name);
    const name = texts.join("");
    const partly = said.length && said.every((word) => texts.includes(word)) ? said.length / texts.length / 2 : 0;
    return { named, score: Math.max(partly, likeness(joined, name, soundOf(joined) === soundOf(name))) };
  });
  return scored.filter(({ score }) => score).sort((a, b) => b.score - a.score)[0]?.named;
}
