import type { Measure } from "../../core/slot-types/kitchen.ts";
import { goodsOf } from "../kitchen/goods.ts";
import { textsIn, textsOf, type Word, written } from "../words.ts";
import { after, before, lineWords, type Quantity, quantitiesIn } from "./quantities.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** A line of a list of ingredients, taken apart. */
export interface Ingredient {
  words: Word[];
  /** What grows with the recipe. The first is the line's own amount, and others restate it or add to it. */
  amounts: Quantity[];
  /** The index of the word for what it comes in or is counted in, such as "tins" or "cloves". */
  container: number | undefined;
  /** The indexes of the words that say what it is. */
  named: number[];
  name: string;
}

const inside = (quantities: Quantity[], at: number): boolean =>
  quantities.some(({ start, next }) => at >= start && at < next);

function bracketed(words: Word[]): boolean[] {
  let depth = 0;
  const count = (text: string, signs: RegExp): number => text.match(signs)?.length ?? 0;
  return words.map((word) => {
    const within = depth + count(before(word), /[([]/g) > 0;
    depth = Math.max(0, depth + count(word.raw, /[([]/g) - count(word.raw, /[)\]]/g));
    return within;
  });
}

/** The first run of words that is no amount, remark or way of preparing. */
function nameIn(
  words: Word[],
  quantities: Quantity[],
  container: number | undefined,
  vocabulary: Vocabulary,
): number[] {
  const { preparation, remarks, tins } = vocabulary.words;
  const { numbers } = vocabulary.pack;
  const aside = bracketed(words);
  const isTinned = tins.includes(vocabulary.containers.get(words[container ?? -1]?.text ?? "")?.[0] ?? "");
  const [main] = quantities;
  // "The juice of 2 lemons" is lemons.
  const from = main && words[main.start - 1]?.text === numbers.of ? main.start : 0;
  let named: number[] = [];
  for (let at = from; at < words.length; at++) {
    const word = words[at]!;
    const { text } = word;
    const last = words[named.at(-1) ?? -1]?.text;
    const joins = text === numbers.of || text === numbers.and;
    if (named.length && !aside[at] && (inside(quantities, at) || remarks.includes(text) || text === "-")) {
      // "Chicken or vegetable stock" is one name.
      const shared =
        text === vocabulary.words.or && named.length === 1 && vocabulary.isGrocery(`${last} ${words[at + 2]?.text}`);
      if (!shared) break;
      named.push(at + 2);
      break;
    }
    const isPlain = !preparation.includes(text) || vocabulary.isGrocery(`${text} ${words[at + 1]?.text}`);
    const kept = joins
      ? named.length > 0
      : (isPlain || (isTinned && at === container! + 1 && text.length > 3)) && !remarks.includes(text);
    if (kept && !aside[at] && at !== container && !inside(quantities, at) && (named.length || /[\p{L}\d]/u.test(text)))
      named.push(at);
    if (named.length && !aside[at] && /[,;:]|\. |\s[–—]/.test(after(word))) break;
  }
  named = named.slice(0, named.findLastIndex((at) => ![numbers.of, numbers.and].includes(words[at]!.text)) + 1);
  // In "4 cloves" the container is the thing.
  return named.length || container === undefined ? named : [container];
}

export function readIngredient(text: string, vocabulary: Vocabulary): Ingredient {
  const { beforeAmount, times, preparation } = vocabulary.words;
  const { numbers } = vocabulary.pack;
  const words = lineWords(text);
  const texts = textsIn(words);
  // A number in words is an amount only where one is expected, unlike the "half" of "cut in half".
  const isLikely = ({ start, kind, next }: Quantity): boolean =>
    /^[\d.]/.test(texts[start]!) ||
    kind === "measure" ||
    ((!start || texts[start - 1] === numbers.of) && (!numbers.articles.includes(texts[next - 1]!) || isOne(next)));
  /** "A lemon" and "a pinch" are one, but "a few" and "a little" are not. */
  const isOne = (at: number): boolean => !vocabulary.words.vague.includes(texts[at] ?? "");
  const all = quantitiesIn(words, vocabulary).filter(isLikely);
  const isSize = ({ next }: Quantity): boolean => vocabulary.cues.at(texts, next)?.meaning === "perPiece";
  const candidates = all.filter((each) => (each.kind === "measure" || each.kind === "count") && !isSize(each));
  // In "lemon, cut into 8" nothing says how many lemons there are.
  const first = candidates[0];
  const isRemark = first?.kind === "count" && vocabulary.words.remarks.includes(texts[first.start - 1] ?? "");
  const [main, ...others] = isRemark && !beforeAmount.includes(texts[first.start - 1]!) ? [] : candidates;

  const aside = bracketed(words);
  const opening = texts.findIndex(
    (word, n) => n >= (main?.next ?? 0) && !inside(all, n) && !aside[n] && word !== "/" && !preparation.includes(word),
  );
  const isContainer = (at: number): boolean =>
    vocabulary.containers.has(texts[at] ?? "") && !vocabulary.isGrocery(`${texts[at]} ${texts[at + 1]}`);
  const trailing =
    main?.kind === "count" && isContainer(opening + 1) && texts[opening + 1]!.startsWith(vocabulary.words.clove);
  const container = isContainer(opening) ? opening : trailing ? opening + 1 : undefined;

  // In "2 x 400 g tins" and "1 can (14 oz)" the measure is the size of one.
  const isPackaged =
    main?.kind === "count" &&
    (others[0]?.start === main.next + Number(texts[main.next] === times) ||
      vocabulary.pack.items.containers.some((forms) => forms.includes(texts[container ?? -1] ?? "")));
  const grows = ({ kind, start }: Quantity): boolean =>
    kind === "measure" ? !isPackaged : /^[\d.]/.test(texts[start]!) && beforeAmount.includes(texts[start - 1]!);
  const named = nameIn(words, all, container, vocabulary);
  const name = written(named.map((at) => ({ ...words[at]!, raw: words[at]!.raw.replace(/[(),;:*[\]]/g, " ") })));
  return { words, amounts: main ? [main, ...others.filter(grows)] : [], container, named, name };
}

/** Its amount, if that is one plain measure. */
export function measureOf(
  { amounts: [main, second], words, container }: Ingredient,
  factor: number,
): Measure | undefined {
  const isWhole = !second || /[(/]/.test(before(words[second.start]!) + words[second.start - 1]!.raw);
  return main?.unit && !main.high && isWhole && container === undefined
    ? { amount: main.low * factor, unit: main.unit }
    : undefined;
}

/** What to buy for it: nothing for water, and two things for "salt and pepper". */
export function purchasesOf({ name }: Ingredient, vocabulary: Vocabulary): string[] {
  const { pack, keyOf, words, isGrocery } = vocabulary;
  const halves = name.split(new RegExp(` (?:${pack.numbers.and}|&) `, "i"));
  const arePair = !isGrocery(name) && halves.every((half) => goodsOf(pack, keyOf).aisleOf(half));
  const isWater = (thing: string): boolean => {
    const rest = textsOf(thing).filter((word, n, all) => n === all.length - 1 || !words.water.kinds.includes(word));
    return words.water.names.some((water) => [keyOf(rest.join(" ")), keyOf(thing)].includes(keyOf(water)));
  };
  return (arePair ? halves : [name])
    .filter((thing) => thing && !isWater(thing))
    .map((thing) => (isGrocery(thing) ? thing.toLowerCase() : thing));
}
