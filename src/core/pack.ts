import type { ChatWords } from "./pack-words/chat.ts";
import type { ItemWords } from "./pack-words/items.ts";
import type { KitchenWords } from "./pack-words/kitchen.ts";
import type { KnowledgeWords } from "./pack-words/knowledge.ts";
import type { MediaWords } from "./pack-words/media.ts";
import type { DurationWords, NumberWords } from "./pack-words/numbers.ts";
import type { TimeWords } from "./pack-words/time.ts";

/** The words of one skill in one language. docs/skills.md has the syntax of sentences and replies. */
export interface SkillText {
  /** Pieces of sentences, used as `<name>` by any skill. */
  rules?: Record<string, string>;
  /** By action id. */
  sentences: Record<string, string[]>;
  /** Sentences that make sense only while something is the subject, as "cancel it". By kind of subject, then action. */
  followOns?: Record<string, Record<string, string[]>>;
  /** By action id: other ways to ask, which the learned matcher compares a request with. */
  examples?: Record<string, string[]>;
  /** By action id: pieces of sentences that give slots wherever they stand in a request that no sentence fits. */
  fragments?: Record<string, string[]>;
  /** What may be said after a question. Those to a missing slot are under `ACTION.SLOT`. */
  answers?: Record<string, string[]>;
  replies: Record<string, string>;
  /** Forms by plural category, as in `Intl.PluralRules`. */
  nouns?: Record<string, Record<string, string>>;
}

/** Words that are written as one with the word before them. */
export interface Joining {
  /** Count as a word of their own, as the "timern" of "pastatimern" does. */
  heads: string[];
  /** May stand between the two, as the "s" of "kökslampan". */
  glue: string[];
  /** May be passed over, as the "nya" of "timernya". */
  clitics: string[];
}

/** What a pack is trained and checked with. A running speaker never loads it. */
export interface Practice {
  /** What stands in a slot that takes any words, by the slot's name. Those of `name` serve where there are none. */
  named: Record<string, string[]>;
  /** For the other slots: each takes those that its parser can read. */
  others: string[];
  /** What a kitchen speaker hears that is no request for a built-in action. */
  strays: string[];
  /** What may come before a request, and after it. */
  courtesies: [before: string, after: string];
}

export interface PackReport {
  /** What the pack lacks, and where it clashes with itself. */
  problems: string[];
  /** The skills that it has no file for, which does no harm. */
  untranslated: string[];
}

/** Everything that is particular to a language. It is plain data. */
export interface Pack {
  locale: string;
  /** The Piper voice that speaks it, such as `it_IT-paola-medium`. */
  voice: string;
  /** The sentence model knows this language. Without it, texts are compared by their letters. */
  sentenceModel?: boolean;
  /** Accented letters that make another word, as in "läs" and "lås". Sentences tell those apart, and no others. */
  ownLetters?: string;
  joining?: Joining;
  /** A noun comes before the words that describe it, as in "latte intero" and "lampu dapur". */
  nounFirst?: boolean;
  /** Function words that may stand within a name or an item, as in "petto di pollo". */
  links?: string[];
  /** Regular expressions that mend a finished reply, as "alle 1:30" becomes "all'1:30". */
  contractions?: [pattern: string, replacement: string][];
  numbers: NumberWords;
  durations: DurationWords;
  time: TimeWords;
  items: ItemWords;
  kitchen: KitchenWords;
  media: MediaWords;
  chat: ChatWords;
  knowledge: KnowledgeWords;
  /** Sentence templates for what may come before a request, after it, and between two. */
  frame: { before: string; after: string; between: string };
  /** Skipped wherever they stand. */
  fillers: string[];
  /** Take back what was just said, as in "ten, no, fifteen". */
  corrections: string[];
  /** What the learned matcher looks out for. */
  cues: {
    /** Phrases that forbid what follows. Where one begins with another, the longer decides. */
    negations: Record<string, boolean>;
    /** Openings that ask about a thing and do not order it. Again the longer decides. */
    questions: Record<string, boolean>;
    /** Corrections that are one even with no pause around them. */
    plainCorrections: string[];
    /** At the end of a sentence, these take all of it back. */
    retractions: string[];
    /** Whole sentences that ask for nothing, by the key of their reply. */
    pleasantries: Record<string, string[]>;
    /** Words that change what a time means, as in "an hour before lunch", so that it is not taken without them. */
    qualifiers: string[];
    /** These bound a stretch of the day, as in "until five". */
    bounds: string[];
    /** These spare part of a whole, as in "everything but the milk". */
    exceptions: string[];
    /** Words that give no slot, so nothing is lost when they are passed over. */
    idle: string[];
  };
  /** Cannot be part of a name. */
  functionWords: string[];
  /** A sentence that ends in one of these is not over. */
  dangling: string[];
  /** What timers are most often called, which hearing prefers to words that sound like them. */
  usualNames: string[];
  /** Guidance may never drop one of these from what was heard. As `textsOf` gives them, with no apostrophe. */
  negators: string[];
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
