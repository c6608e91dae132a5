import type { Pack } from "../../core/pack.ts";
import { corrector } from "../kitchen/corrections.ts";
import type { Lexicon } from "../lexicon.ts";
import { lookUp, plain, textsIn, textsOf, type Word, written } from "../words.ts";
import { numberVocabulary } from "./numbers.ts";
import type { SlotParser } from "./parser.ts";

/** "Salt and vinegar crisps" is the longest kind of known item. */
const LONGEST_ITEM = 5;
const MAX_WORDS_IN_ITEM = 8;
const MAX_WORDS_IN_PLAIN_ITEM = 4;

export interface ItemOptions {
  /**
   * Nothing else in the sentence says that it is about a list, so the items must look like things to buy: any short
   * noun phrase if `plain`, and only things in the lexicon if `known`.
   */
  only?: "plain" | "known";
}

export function itemsParser(pack: Pack, lexicon: Lexicon, { only }: ItemOptions = {}): SlotParser {
  const { articles, joiners, notFirst, standalone, cooking } = pack.items;
  const counting = new Set(numberVocabulary(pack.numbers));
  const glue = new Set([...articles, ...joiners, ...counting, ...(pack.links ?? [])]);
  const corrected = corrector(pack);
  // A "can" of tomatoes is a noun.
  const functionWords = new Set(pack.functionWords.flatMap(textsOf)).difference(new Set(pack.items.containers.flat()));
  const measures = new Set(
    pack.nounFirst ? [pack.items.containers, Object.values(pack.kitchen.units)].flat(2).map(plain) : [],
  );
  const isGlue = (word: string): boolean => glue.has(word) || /^\d/.test(word);

  /** The length of the longest known item at `at` that no comma breaks. */
  function knownLength(words: readonly Word[], at: number): number {
    const texts: string[] = [];
    let longest = 0;
    for (const { text, pause } of words.slice(at, at + LONGEST_ITEM)) {
      if (!lexicon.knows(text)) break;
      texts.push(text);
      if (lexicon.itemName(texts)) longest = texts.length;
      if (pause) break;
    }
    return longest;
  }

  /** It seldom describes the word after it, as "chicken" does in "chicken stock". */
  const isWhole = ({ text }: Word): boolean => lexicon.isPlural(text) || standalone.includes(text);

  /** Where nouns come first, "il latte il pane" can only be two things. */
  const opensItem = (word: Word | undefined): boolean =>
    !!pack.nounFirst && !!word && articles.includes(word.text) && !pack.links?.includes(word.text);

  /** Two more things follow, as after the "milk" of "milk eggs cheese" and not the "rice" of "rice wine vinegar". */
  function startsRun(words: readonly Word[], at: number, length: number): boolean {
    const last = words[at + length - 1]!;
    if (!isWhole(last) || !knownLength(words, at + length)) return false;
    return lexicon.isPlural(last.text) || isWhole(words[at + length]!);
  }

  function split(words: readonly Word[]): Word[][] {
    const items: Word[][] = [[]];
    let inRun = false;
    for (let at = 0; at < words.length; ) {
      const known = knownLength(words, at);
      const span = words.slice(at, at + (known || 1));
      at += span.length;
      const last = span.at(-1)!;
      const item = items.at(-1)!;
      if (!known && joiners.includes(last.text) && !joinsWithin(item, last, words.slice(at))) {
        items.push([]);
        inRun = false;
        continue;
      }
      item.push(...span);
      // Speech has no commas, so "eggs milk and butter" is split where one thing to buy plainly follows another.
      const next = known > 0 && isWhole(last) ? knownLength(words, at + Number(opensItem(words[at]))) : 0;
      const listed: boolean =
        next > 0 &&
        (inRun ||
          opensItem(words[at]) ||
          startsRun(words, at, next) ||
          lexicon.isPlural(last.text) ||
          words.slice(at).some((w) => joiners.includes(w.text)));
      inRun = listed;
      if (listed || (last.pause && !/^\p{Lu}\p{Ll}?\. ?$/u.test(last.raw))) items.push([]);
    }
    return items.filter((item) => item.length);
  }

  /** The "&" of "A&W" and of "Marks & Spencer", and the "and" of "one and a half kilos". */
  function joinsWithin(item: Word[], joiner: Word, after: Word[]): boolean {
    const before = item.at(-1);
    if (!before || !after[0]) return false;
    if (!/\s/.test(before.raw + joiner.raw)) return true;
    const isCapitalised = ({ raw, text }: Word): boolean => /^\p{Lu}/u.test(raw) && !lexicon.itemName([text]);
    if (joiner.text === "&" && isCapitalised(before) && isCapitalised(after[0])) return true;
    return (counting.has(before.text) || /^\d/.test(before.text)) && counting.has(after[0].text);
  }

  /** "Stir" and "stir well" are, but "a whisk", "grill cleaner" and "stir fry sauce" are not. */
  const isStep = (words: Word[]): boolean =>
    words.slice(0, 2).every(({ text }) => cooking.includes(text)) &&
    ![words, words.slice(-1)].some((some) => lexicon.itemName(textsIn(some)));

  function itemOf(words: Word[], place: number): string | undefined {
    if (only && place > 0 && isStep(words)) return undefined;
    const start = words.findIndex((word, n) => !articles.includes(word.text) || knownLength(words, n) > 1);
    const rest = words.slice(start);
    const texts = textsIn(rest);
    if (start < 0 || rest.length > MAX_WORDS_IN_ITEM || notFirst.includes(texts[0]!)) return undefined;
    if (articles.includes(texts.at(-1)!)) return undefined;
    if (only && !lexicon.itemName(texts)) {
      const things = texts.filter((text) => !isGlue(text));
      if (!things.length || things.length > MAX_WORDS_IN_PLAIN_ITEM || isGlue(texts.at(-1)!)) return undefined;
      if (things.some((text) => functionWords.has(text) || lookUp(pack.durations.units, text))) return undefined;
      const counted = texts.findIndex((text) => !isGlue(text) && !measures.has(text));
      const nounAt = (n: number): string[] => (pack.nounFirst ? texts.slice(counted, n + 1) : texts.slice(n));
      if (only === "known" && !texts.some((_, n) => lexicon.itemName(nounAt(n)))) return undefined;
    }
    const name = lexicon.itemName(texts);
    // A brand keeps its own spelling. Anything else that is known loses the capital that began a sentence.
    return name === undefined ? written(rest) : /\p{Lu}/u.test(name) ? name : written(rest).toLowerCase();
  }

  return {
    maxWords: 250,
    fit: (word) => (lexicon.knows(word) || isGlue(word) ? "familiar" : "unfamiliar"),
    fitStart: (prefix) => (lexicon.knowsStart(prefix) || isGlue(prefix) ? "familiar" : "unfamiliar"),
    parse(words) {
      if (joiners.includes(words[0]!.text) || joiners.includes(words.at(-1)!.text)) return undefined;
      // "Milk from the list and add bread" is not one thing to buy.
      if (words.some((word) => pack.items.listWords.includes(word.text))) return undefined;
      const items = corrected(words, split)?.map(itemOf);
      return items?.includes(undefined) ? undefined : items;
    },
    ending: () => "open",
  };
}
