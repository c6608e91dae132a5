export interface ItemWords {
  /** Things to buy, by aisle, in the order of a walk through a shop. One with "and" in it is a single item. */
  aisles: Record<string, string[]>;
  /** Dishes and jobs that hearing also leans towards. */
  others: string[];
  /** Words and containers that put whatever follows them in an aisle, as "frozen" does. */
  aisleMarkers: Record<string, string>;
  /** Dropped from the start of an item. */
  articles: string[];
  joiners: string[];
  /** Cannot begin an item. */
  notFirst: string[];
  /** Never describe the noun after them, so in "milk bread and eggs" an item ends there. Plurals do so too. */
  standalone: string[];
  pluralEndings: string[];
  /** What things are sold in, singular and plural. */
  containers: [one: string, many: string][];
  /** Verbs that begin a to-do. */
  taskVerbs: string[];
  /** Verbs, manners and vessels of a recipe's steps, so that "add the flour and stir well" is no shopping. */
  cooking: string[];
  /** Point back at something said before, so that "wash the sheets and dry them" is one to-do. */
  pronouns: string[];
  /** What people call the two lists that always exist, by their ids. */
  listNames: Record<"shopping" | "todo", string[]>;
  /** The words for a list, which are no part of its name. */
  listWords: string[];
  /** Cannot be part of a list's name, mostly because another skill keeps that list. */
  notLists: string[];
}
