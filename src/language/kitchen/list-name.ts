import { distance } from "fastest-levenshtein";
import type { Pack } from "../../core/pack.ts";
import type { Lexicon } from "../lexicon.ts";
import { nameParser } from "../slots/name.ts";
import type { SlotParser } from "../slots/parser.ts";
import { textsOf } from "../words.ts";

/** A name this long is still itself with one letter wrong. */
const SURE_LENGTH = 7;

/** "My grocery list" is `shopping`, "To-Do" is `todo`, and "Camping list" is `camping`. */
export function listIdOf(name: string, { items, nounFirst, links = [] }: Pack): string {
  const any = (words: string[]): string => `(${words.join("|")})`;
  const [article, list] = [any(items.articles), any(items.listWords)];
  const around = new RegExp(
    nounFirst
      ? String.raw`^(${article}\s+)?(${list}\s+(${any(links)}[\s'’]+)?)?(?=\S)`
      : String.raw`^${article}\s+(?=\S)|(?<=\S)\s+${list}$`,
    "giu",
  );
  const bare = name.trim().replace(around, "");
  const said = textsOf(bare).join(" ");
  const builtIn = Object.entries(items.listNames).find(([, names]) => names.includes(said));
  return builtIn?.[0] ?? bare.toLowerCase();
}

/** The name of a list that somebody made. The two that always exist have words of their own in the sentences. */
export function listParser(pack: Pack, lexicon: Lexicon): SlotParser {
  const name = nameParser(pack, lexicon);
  return {
    ...name,
    maxWords: 3,
    fit: (word, before) =>
      pack.items.notLists.includes(word) || word === pack.numbers.and ? undefined : name.fit(word, before),
    parse(words) {
      const said = name.parse(words) as string | undefined;
      if (!said || Object.hasOwn(pack.items.listNames, listIdOf(said, pack))) return undefined;
      // "Shipping list" is far more often a mishearing than a wish for a new list.
      const isNear = (each: string): boolean => each.length >= SURE_LENGTH && distance(each, said) <= 1;
      return Object.entries(pack.items.listNames).find(([, names]) => names.some(isNear))?.[0] ?? said;
    },
  };
}
