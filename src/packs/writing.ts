import type { Trial } from "../core/trial.ts";

/** Lets a long list of words be written as one string. */
export const list = (words: string): string[] => words.split(/,\s*/);

/** Lets sentences be written one to a line. */
export const lines = (sentences: string): string[] => sentences.trim().split(/\n\s*/);

const fold = (text: string): string =>
  text
    .normalize("NFKD")
    .replace(/['’\p{M}]/gu, "")
    .toLowerCase();

/** A list whose words are only compared and never said, so they lose their accents as a request's words do. */
export const plain = (words: string): string[] => list(fold(words));

export const plainKeys = <Value>(table: Record<string, Value>): Record<string, Value> =>
  Object.fromEntries(Object.entries(table).map(([word, value]) => [fold(word), value]));

/** Phrases that are cues, and longer ones that begin like them and are none. */
export const cueTable = (yes: string, no: string): Record<string, boolean> =>
  Object.fromEntries([...list(yes).map((phrase) => [phrase, true]), ...list(no).map((phrase) => [phrase, false])]);

/** "monday mon, tuesday tue tues" */
export const rows = (text: string): string[][] => list(text).map((row) => row.split(" "));

export const plainRows = (text: string): string[][] => rows(fold(text));

/** "one many, one many" */
export const pairs = (text: string) => rows(text) as [string, string][];

/** The names of a unit whose plural is its singular. */
export const invariable = (names: string): string[] => [list(names)[0]!, ...list(names)];

export const range = (first: number, last: number, step = 1): number[] =>
  Array.from({ length: Math.floor((last - first) / step) + 1 }, (_, n) => first + n * step);

/** For any device of a kind, and for telling one from another. */
export const nouns = (general: string, particular: string) => ({
  general: list(general),
  particular: list(particular),
});

export const lists = (table: Record<string, string>): Record<string, string[]> =>
  Object.fromEntries(Object.entries(table).map(([key, names]) => [key, list(names)]));

/** Replies such as `home.kind.light`, by what follows the prefix. */
export const under = (prefix: string, replies: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(replies).map(([key, reply]) => [`${prefix}.${key}`, reply]));

/** A pattern for any of these comma-separated ones. */
export const any = (words: string): string => `(?:${list(words.trim()).join("|")})`;

/** By request: the calls that are expected, or a pattern for what is said. */
export const tasks = (kind: Trial["kind"], table: Record<string, NonNullable<Trial["calls"] | string>>): Trial[] =>
  Object.entries(table).map(([request, expected]) =>
    typeof expected === "string" ? { kind, request, says: expected } : { kind, request, calls: expected },
  );
