/** The words of one skill in one language. docs/skills.md has the syntax of sentences and replies. */
export interface SkillText {
  /** Pieces of sentences, used as `<name>` by any skill. */
  rules?: Record<string, string>;
  /** By action id. */
  sentences: Record<string, string[]>;
  /** What may be said after a question. Those to a missing slot are under `ACTION.SLOT`. */
  answers?: Record<string, string[]>;
  replies: Record<string, string>;
  /** Forms by plural category, as in `Intl.PluralRules`. */
  nouns?: Record<string, Record<string, string>>;
}

export interface NumberWords {
  /** Words that are added up: nought to nineteen, and the tens. */
  values: Record<string, number>;
  /** Words that multiply what came before. */
  scales: Record<string, number>;
  /** Denominators. */
  fractions: Record<string, number>;
  ordinals: Record<string, number>;
  /** What follows the digits of an ordinal. */
  ordinalEndings: string[];
  /** Mean one before a scale, fraction or unit. */
  articles: string[];
  and: string;
  of: string;
  point: string;
}

export interface DurationWords {
  /** Seconds in each unit. */
  units: Record<string, number>;
  /** Change nothing, as "more" in "two more minutes". */
  padding: string[];
}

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

/** Everything that is particular to a language. It is plain data. */
export interface Pack {
  locale: string;
  numbers: NumberWords;
  durations: DurationWords;
  items: ItemWords;
  /** Sentence templates for what may come before a request, after it, and between two. */
  frame: { before: string; after: string; between: string };
  /** Skipped wherever they stand. */
  fillers: string[];
  /** Take back what was just said, as in "ten, no, fifteen". */
  corrections: string[];
  /** Cannot be part of a name. */
  functionWords: string[];
  /** A sentence that ends in one of these is not over. */
  dangling: string[];
  /** Ends a ring or a reply with no wake phrase. */
  stopWords: string[];
  /** May come before a wake phrase. */
  greetings: string[];
  /** Replacements that make the singular and plural of a word equal. The first that fits is used. */
  endings: [ending: string, replacement: string][];
  /** Said so often that the voice keeps them ready. */
  frequent: string[];
  skills: SkillText[];
}
