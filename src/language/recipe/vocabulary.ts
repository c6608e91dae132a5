import type { Pack } from "../../core/pack.ts";
import type { RecipeWords } from "../../core/pack-words/recipe.ts";
import type { Unit } from "../../core/slot-types/kitchen.ts";
import { containersByForm } from "../kitchen/goods.ts";
import { type Phrases, phrasesOf } from "../kitchen/phrases.ts";

/** What a language knows, and how it tells that two spellings are one thing. An action's context is one. */
export interface Tongue {
  pack: Pack;
  keyOf(text: string): string;
}

/** A pack's words for recipes, ready for looking up. */
export interface Vocabulary extends Tongue {
  words: RecipeWords;
  units: Phrases<Unit>;
  headings: Phrases<keyof RecipeWords["headings"]>;
  labels: Phrases<keyof RecipeWords["labels"]>;
  cues: Phrases<"perPiece" | "sized" | "oven">;
  /** The singular and plural, by either. */
  containers: Map<string, [string, string]>;
  /** It is the whole name of something to buy, as "five spice" and "half and half" are. */
  isGrocery(text: string): boolean;
}

const made = new WeakMap<Pack, Vocabulary>();

export function vocabularyOf({ pack, keyOf }: Tongue): Vocabulary {
  if (!made.has(pack)) {
    const words = pack.kitchen.recipes;
    const groceries = new Set(Object.values(pack.items.aisles).flat().map(keyOf));
    made.set(pack, {
      pack,
      keyOf,
      words,
      units: phrasesOf(pack.kitchen.units),
      headings: phrasesOf(words.headings),
      labels: phrasesOf(words.labels),
      cues: phrasesOf({ perPiece: words.perPiece, sized: words.sized, oven: words.oven }),
      containers: containersByForm([...pack.items.containers, ...words.handfuls]),
      isGrocery: (text) => groceries.has(keyOf(text)),
    });
  }
  return made.get(pack)!;
}
