import { LRUCache } from "lru-cache";
import { onceEach } from "../../core/once-each.ts";
import type { Pack } from "../../core/pack.ts";
import type { Unit } from "../../core/slot-types/kitchen.ts";
import { localFigures, readNumbers } from "../slots/numbers.ts";
import { lookUp, plain, textsIn, textsOf, wordsOf, written } from "../words.ts";
import { measureReader } from "./measure.ts";
import { kindOf, sizeOf } from "./units.ts";

/** What a line on a list says: "two litres of milk" is 2, litre, milk. */
export interface Good {
  thing: string;
  /** Equal for spellings of one thing. */
  key: string;
  amount?: number;
  /** A unit's id, or the singular of a container. */
  unit?: string;
}

export interface Goods {
  read(text: string): Good;
  write(good: Good): string;
  /** How many of `to`'s unit make one of `from`'s, if the two can be added up. */
  ratio(from: Good, to: Good): number | undefined;
  /** Undefined for a thing that the pack does not know. */
  aisleOf(text: string): string | undefined;
}

/** Twice the most that the lists hold. Reading 5,000 lines afresh takes longer than a reply may (bench/ways-in.ts). */
const LINES_KEPT = 40_000;

export const goodsOf = onceEach(createGoods);

/** The singular and plural, by either, with or without its accents. */
export const containersByForm = (all: [string, string][]): Map<string, [string, string]> =>
  new Map(all.flatMap((forms) => [...forms, ...forms.map(plain)].map((form) => [form, forms] as const)));

function createGoods(pack: Pack, keyOf: (text: string) => string): Goods {
  const { items, numbers, kitchen } = pack;
  const readMeasures = measureReader(pack);
  const known = new Map(
    Object.entries(items.aisles).flatMap(([aisle, names]) =>
      names.map((name) => [keyOf(name), { aisle, name }] as const),
    ),
  );
  const containers = containersByForm(items.containers);
  const markers = new Map(Object.entries(items.aisleMarkers).map(([word, aisle]) => [keyOf(word), aisle]));
  const isMeasure = (unit: string | undefined): unit is Unit => !!unit && !!kindOf(unit as Unit);

  /** The quantity that the words begin with, and the index of the word after it. */
  function quantityOf(texts: string[]): [Pick<Good, "amount" | "unit">, number] | undefined {
    // The article of "a litre of milk" is gone by now.
    const bare = !numbers.of || texts[1] === numbers.of || texts[1] === numbers.and;
    const measure = readMeasures(bare && !readNumbers(texts, 0, numbers)[0] ? ["1", ...texts] : texts, 0)[0];
    const shift = bare && !readNumbers(texts, 0, numbers)[0] ? 1 : 0;
    if (measure && isMeasure(measure.meaning.unit)) return [measure.meaning, measure.next - shift];
    const [half] = readNumbers(texts, 0, numbers);
    const [second] = half && half.value < 1 ? readNumbers(texts, half.next, numbers) : [];
    const count = second ? { value: half!.value * second.value, next: second.next } : half;
    const at = count?.next ?? 0;
    const container = containers.get(texts[at] ?? "");
    // A "6 pack of beer" is one thing.
    if (container && count && count.value > 1 && texts[at] === container[0] && container[0] !== container[1])
      return undefined;
    if (container && (texts[at + 1] === numbers.of || (count && at + 1 < texts.length))) {
      return [{ amount: count?.value ?? 1, unit: container[0] }, at + 1];
    }
    // In "2% milk" and "9 inch tin" the number is part of the name.
    return count && /^\p{L}{2}/u.test(texts[at] ?? "") ? [{ amount: count.value }, at] : undefined;
  }

  function read(text: string): Good {
    const whole = { thing: text, key: keyOf(text) };
    if (known.has(whole.key)) return whole;
    const words = wordsOf(text);
    const texts = textsIn(words);
    const [quantity, next = 0] = quantityOf(texts) ?? [];
    if (!quantity?.amount || quantity.amount < 0 || kindOf(quantity.unit as Unit) === "length") return whole;
    const start = texts.findIndex((word, n) => n >= next && word !== numbers.of && !items.articles.includes(word));
    if (start < 0) return whole;
    const thing = written(words.slice(start));
    return { ...quantity, thing, key: keyOf(thing) };
  }

  /** By the longest known noun, so that "smoked paprika" is where paprika is. */
  function shelved(good: Good): Good & { aisle?: string } {
    const words = good.key.split(" ");
    const nounAt = (n: number): string[] => (pack.nounFirst ? words.slice(0, words.length - n) : words.slice(n));
    const byNoun = () => words.map((_, n) => known.get(nounAt(n).join(" "))?.aisle).find(Boolean);
    return {
      ...good,
      aisle: markers.get(words.at(pack.nounFirst ? -1 : 0)!) ?? lookUp(items.aisleMarkers, good.unit) ?? byNoun(),
    };
  }

  const lines = new LRUCache<string, ReturnType<typeof shelved>>({
    max: LINES_KEPT,
    memoMethod: (text) => shelved(read(text)),
  });
  return {
    read: (text) => lines.memo(text),
    write({ thing, key, amount, unit }) {
      if (amount === undefined) return thing;
      const figures = localFigures(String(Number(amount.toFixed(3))), numbers);
      const forms = isMeasure(unit) ? kitchen.units[unit] : containers.get(unit ?? "");
      if (forms) return [figures, forms[Number(amount !== 1)], numbers.of, thing].filter(Boolean).join(" ");
      const plural = known.get(key)?.name;
      return `${figures} ${amount > 1 && items.pluralEndings.some((ending) => plural?.endsWith(ending)) && textsOf(thing).join(" ") !== plural ? plural : thing}`;
    },
    ratio({ unit: from }, { unit: to }) {
      if (from === to) return 1;
      // Cups and pints differ by country, so only units of one fixed family are added up.
      const family = (unit: string | undefined) =>
        /gram$|litre$/.exec(unit ?? "")?.[0] ?? (unit === "pound" || unit === "ounce");
      return family(from) && family(from) === family(to) ? sizeOf(from as Unit) / sizeOf(to as Unit) : undefined;
    },
    aisleOf: (text) => lines.memo(text).aisle,
  };
}
