import type { Errand } from "./network.ts";

export const MAX_RECIPE_BYTES = 100_000;
export const MAX_INGREDIENTS = 100;
export const MAX_STEPS = 100;
export const MAX_LINE_LENGTH = 3000;
export const MAX_TITLE_LENGTH = 120;

/** An ingredient or a step, as it was written. */
export interface RecipeLine {
  text: string;
  /** Such as "For the sauce". */
  section?: string;
}

export interface Recipe {
  title: string;
  /** As written: "4", "serves 4 to 6" or "12 muffins". */
  yield?: string;
  /** How long it takes in all, as written, or in seconds. */
  time?: string | number;
  /** A temperature that is given apart from the steps. */
  oven?: string;
  ingredients: RecipeLine[];
  steps: RecipeLine[];
  notes: string[];
}

export interface RecipeFile {
  /** Its path inside the folder. */
  file: string;
  /** From its front matter or opening heading, or else its `name`. */
  title: string;
  /** The file's own name, as words. */
  name: string;
  changedMs: number;
}

/** A piece of a Markdown file, with no markup left. A heading's level is from 1 to 6, or 7 for a line in bold. */
export type Block =
  | { kind: "heading"; level: number; text: string }
  | { kind: "item"; ordered: boolean; depth: number; lines: string[] }
  | { kind: "paragraph"; lines: string[] }
  | { kind: "table"; rows: string[][] };

/** A file's structure. Which part of it is which depends on the language. */
export interface Outline {
  /** The front matter, with each value as lines of text. */
  fields: [name: string, values: string[]][];
  blocks: Block[];
}

/** The household's folder of recipes, and recipes on the web. Trouble with either is a `RecipeFailure`. */
export interface Recipes {
  /** What the latest look at the folder found, at once. */
  known(): RecipeFile[];
  /** Looks at the folder afresh. */
  list(): Promise<RecipeFile[]>;
  read(file: string): Promise<Outline>;
  /** Stores Markdown or plain text. If the name is taken, the file gets `_v2`, `_v3` and so on. */
  add(name: string, bytes: Uint8Array): Promise<RecipeFile>;
  /** False if the folder has no such recipe. */
  remove(file: string): Promise<boolean>;
  /** The schema.org Recipe of a page. It can also throw whatever the network does. */
  fromPage(url: string, errand: Errand): Promise<Recipe>;
}

export type RecipeTrouble = "unreadable" | "unwritable" | "notText" | "tooBig" | "badName" | "noData";

/** The pack has a reply `recipe.REASON` for each. */
export class RecipeFailure extends Error {
  readonly reason: RecipeTrouble;

  constructor(reason: RecipeTrouble, options?: ErrorOptions) {
    super(`The recipe could not be used: ${reason}`, options);
    this.reason = reason;
  }
}

/** Text on one line, with nothing unprintable. */
export const oneLine = (text: string): string =>
  text
    .replace(/[\u00AD\u200B\u2060\uFEFF]/g, "")
    .replace(/[\s\p{Cc}]+/gu, " ")
    .trim();
