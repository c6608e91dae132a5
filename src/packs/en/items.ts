import type { ItemWords } from "../../core/pack-words/items.ts";
import { groceries } from "./groceries.ts";
import { list } from "./list.ts";

export const items: ItemWords = {
  known: Object.values(groceries).flatMap(list),
  articles: list("a, an, the, some, more, my, our, also, any, another"),
  joiners: list("and, &, plus"),
  notFirst: list("to, on, from, off, of, in, it, that, this, them, everything, all, something, anything, nothing, me"),
  standalone: list(`milk, bread, butter, flour, sugar, rice, salt, pasta, cereal, coffee, tea, yogurt, toast, bacon,
      ham, lettuce, spinach, broccoli, juice, water, beer, wine, oil, soap, jam, ketchup, toothpaste, shampoo`),
  pluralEnding: "s",
};
