import type { Language } from "../../language/language.ts";
import { lookUp, textsOf } from "../../language/words.ts";
import type { Vocabulary } from "../model/types.ts";

/** How often each word follows another in requests. The start and end of a sentence are the empty word. */
export type WordPairs = Record<string, Record<string, number>>;

/** All set by the recognition part of `npm run bench`. */
/** The odds of a word that no request had, and the logarithm of the highest that any is given. */
const LEAST_ODDS = 0.05;
const MOST_LOG_ODDS = 5;
/** Whisper numbers the tokens of all languages together, which makes any one's words look rare. Set by bench/languages.ts. */
const MOST_LOG_ODDS_IN_PIECES = 3.4;
/** Pairs that were drawn from a grammar leave most of its pairs out, so its words have these odds anywhere. Likewise. */
const LEAST_KNOWN_ODDS = 1.5;
/** What every word pays, so that adding likely words to a sentence gains nothing. */
const WORD_PRICE = 2.3;
/** The share of all items that goes to a grocery as people list it, to another form of one, and to a usual or a household name. */
const LISTED_SHARE = 0.016;
const FORM_SHARE = 0.0024;
const NAME_SHARE = 0.2;
/** As many counts as this go to words not yet seen after a given word, for each different one that was. */
const UNSEEN = 3;
/** The model has a word's context, so it is less surprised than the word's frequency alone would say. */
const IN_CONTEXT = 0.7;
/** What part of a word pays beside the best that it could become. */
const UNFINISHED = 1;

/** Stands for every number, so that no number is favoured over another. */
const NUMBER = "#";
const EVERYDAY_NUMBER = 0.01;
/** Stands for every grocery and dish, few of which any set of requests holds. */
const ITEM = "$item";

/**
 * The speech model expects everyday English, in which "times" and "pastor" are likelier than "timers" and "pasta". These
 * are the log odds of a word in a request against the same word in everyday English.
 */
export interface WordOdds {
  of(word: string, before: string): number;
  /** For a word of which only the beginning has been written. */
  ahead(prefix: string, before: string): number;
}

type Counts = Map<string, Map<string, number>>;

export const countsOf = (pairs: WordPairs): Counts =>
  new Map(Object.entries(pairs).map(([before, after]) => [before, new Map(Object.entries(after))]));

export const pairsOf = (counts: Counts): WordPairs =>
  Object.fromEntries(Array.from(counts, ([before, after]) => [before, Object.fromEntries(after)]));

/** The word itself, and the class that it belongs to. */
function namesFor(word: string, { pack, lexicon }: Language): string[] {
  if (/^\.?\d/.test(word) || lookUp(pack.numbers.values, word) !== undefined) return [NUMBER];
  return lexicon.knows(word) && !pack.functionWords.includes(word) ? [word, ITEM] : [word];
}

export function countPairs(sentences: string[], language: Language, pairs: Counts = new Map()): Counts {
  for (const sentence of sentences) {
    const words = ["", ...textsOf(sentence), ""].map((word) => namesFor(word, language));
    for (const [n, nexts] of words.slice(1).entries()) {
      for (const before of words[n]!) {
        const after = pairs.get(before) ?? new Map<string, number>();
        for (const next of nexts) pairs.set(before, after.set(next, (after.get(next) ?? 0) + 1));
      }
    }
  }
  return pairs;
}

/**
 * Gives a function of the household's names. The packs' own examples count as requests too.
 * `inPieces`: the model spells even common words in several tokens, so more is hoped of each beginning.
 */
export function createWordOdds(
  trained: WordPairs,
  language: Language,
  vocabulary: Vocabulary,
  inPieces: boolean,
): (names: string[]) => WordOdds {
  const { pack, lexicon } = language;
  const examples = pack.skills.flatMap((skill) => Object.values(skill.examples ?? {}).flat());
  const pairs = countPairs(examples, language, countsOf(trained));
  const totals = new Map(Array.from(pairs, ([word, after]) => [word, after.values().reduce((a, b) => a + b)]));
  const total = totals.values().reduce((a, b) => a + b);
  const everyday = new Map<string, number>();

  /** Tokens are numbered from the commonest, apart from single letters, and a word's later tokens come cheaply. */
  function everydayChance(word: string): number {
    if (!everyday.has(word)) {
      const chances = vocabulary
        .encode(word)
        .map((token) => (vocabulary.text(token).length > 1 ? 1 / (4 * (token - 250)) : 0.001));
      everyday.set(word, chances.reduce((product, chance, n) => product * chance ** (n ? 0.4 : 1), 1) ** IN_CONTEXT);
    }
    return everyday.get(word)!;
  }

  function chance(word: string, before: string): number {
    const unseen = UNSEEN * (pairs.get(before)?.size ?? 1);
    const anywhere = (totals.get(word) ?? 0) / total;
    return ((pairs.get(before)?.get(word) ?? 0) + unseen * anywhere) / ((totals.get(before) ?? 0) + unseen);
  }

  const commonest = new Map<string, string>();
  for (const [word] of [...totals].sort((a, b) => a[1] - b[1])) addPrefixes(commonest, word);

  const numberStarts = new Map<string, string>();
  if (inPieces) for (const word of Object.keys(pack.numbers.values)) addPrefixes(numberStarts, word);
  const followers = (prefix: string, before: string): string[] =>
    inPieces ? [...(pairs.get(before)?.keys() ?? [])].filter((word) => word.startsWith(prefix)) : [];

  return (names) => {
    const named = new Set([...pack.usualNames, ...names].flatMap(textsOf));
    const completions = new Map<string, string>();
    for (const word of named) addPrefixes(completions, word);
    // A long list is no longer a few likely names.
    const nameShare = Math.max(LISTED_SHARE, Math.min(NAME_SHARE, 5 / named.size));

    function of(text: string, textBefore: string): number {
      const [word, kind] = namesFor(text, language);
      // One number can be one word or five.
      if (word === NUMBER && namesFor(textBefore, language)[0] === NUMBER) return 0;
      const share = named.has(text) ? nameShare : kind ? (lexicon.lists(text) ? LISTED_SHARE : FORM_SHARE) : 0;
      const chances = namesFor(textBefore, language).map(
        (before) => chance(word!, before) + share * chance(ITEM, before),
      );
      const inRequests = Math.max(...chances);
      const ratio = inRequests && inRequests / (word === NUMBER ? EVERYDAY_NUMBER : everydayChance(text));
      const least = inPieces && totals.has(word!) ? LEAST_KNOWN_ODDS : LEAST_ODDS;
      return Math.min(inPieces ? MOST_LOG_ODDS_IN_PIECES : MOST_LOG_ODDS, Math.log(least + ratio)) - WORD_PRICE;
    }

    return {
      of,
      ahead(prefix, before) {
        const words = [
          commonest.get(prefix),
          completions.get(prefix),
          numberStarts.get(prefix),
          ...followers(prefix, before),
        ].filter((word) => word !== undefined);
        // One letter could begin a great many words, so it earns little of what the best of them would.
        const hopes = words.map((word) =>
          inPieces
            ? Math.min(of(word, before), (of(word, before) * prefix.length) / word.length) - UNFINISHED / 2
            : of(word, before) - UNFINISHED,
        );
        return Math.max(of(prefix, before), ...hopes, lexicon.knowsStart(prefix) ? -WORD_PRICE / 2 : -Infinity);
      },
    };
  };
}

function addPrefixes(completions: Map<string, string>, word: string): void {
  for (let end = 2; end < word.length; end++) completions.set(word.slice(0, end), word);
}
