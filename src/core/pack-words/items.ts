export interface ItemWords {
  /** Things that people buy and cook, which hearing leans towards. One with "and" in it is a single item. */
  known: string[];
  /** Dropped from the start of an item. */
  articles: string[];
  joiners: string[];
  /** Cannot begin an item. */
  notFirst: string[];
  /** Never describe the noun after them, so in "milk bread and eggs" an item ends there. Plurals do so too. */
  standalone: string[];
  pluralEnding: string;
}
