import type { Embed } from "./meaning.ts";

/** A few sentences of one file, as plain text with a line for each paragraph, list item or table row. */
export interface Passage {
  /** The path within the folder. */
  file: string;
  /** What the file is called, with its aliases. */
  title: string;
  /** Outermost first. */
  headings: string[];
  text: string;
}

export interface Shelved extends Passage {
  /** The cosine to the question, where both have a vector. */
  closeness?: number;
  /** What comes next under the same heading. */
  sequel: string;
}

export interface ShelfResult {
  passages: Shelved[];
  /** `partial` while some of the folder is unread, or can be compared only by its words. */
  state: "whole" | "partial" | "missing";
}

/** The household's folder of Markdown files. It gives candidates, and never rejects. A prefix is the start of a word. */
export interface Shelf {
  /** Those with every prefix. A running speaker gives up on this rather than delay a reply. */
  having(prefixes: string[]): Promise<Shelved[]>;
  /** Those with the most prefixes, and those nearest in meaning. */
  near(prefixes: string[], question: Float32Array | undefined): Promise<ShelfResult>;
  /** Spends a moment on passages that have no vector yet. */
  study(embed: Embed): Promise<void>;
}

/** What a passage's vector is made from. */
export const gistOf = ({ title, headings, text }: Omit<Passage, "file">): string =>
  [title, ...headings, text].filter(Boolean).join(": ");

export interface ShelfStart {
  folder: string;
  /** The path of the index. */
  cache: string;
}

export interface ShelfCount {
  files: number;
  passages: number;
  /** Files that are too large, too many or unreadable. */
  skipped: number;
  /** One of the files that are not UTF-8. */
  garbled: string | undefined;
  missing: boolean;
  scanning: boolean;
}

/** What the process that holds the index does. `waitMs` is how long it may first spend on changes to the folder. */
export interface ShelfJobs {
  find(job: { prefixes: string[]; every: boolean; question?: Float32Array; waitMs: number }): ShelfResult;
  /** Stores vectors, and gives some passages that still have none. */
  learn(job: { vectors: [id: number, vector: Float32Array][] }): { id: number; gist: string }[];
  count(job: { waitMs: number }): ShelfCount;
}

export type ToShelf = {
  [Kind in keyof ShelfJobs]: { kind: Kind; job: Parameters<ShelfJobs[Kind]>[0] };
}[keyof ShelfJobs];
export type ShelfAnswer = ReturnType<ShelfJobs[keyof ShelfJobs]>;
export type ShelfNews = { scanning: boolean };
