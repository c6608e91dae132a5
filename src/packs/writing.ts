import { list } from "./en/list.ts";

export { lines } from "./en/lines.ts";
export { list };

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

/** "one many, one many" */
export const pairs = (text: string): [string, string][] =>
  list(text).map((forms) => forms.split(" ") as [string, string]);

export const lists = (table: Record<string, string>): Record<string, string[]> =>
  Object.fromEntries(Object.entries(table).map(([key, names]) => [key, list(names)]));

/** Replies such as `home.kind.light`, by what follows the prefix. */
export const under = (prefix: string, replies: Record<string, string>): Record<string, string> =>
  Object.fromEntries(Object.entries(replies).map(([key, reply]) => [`${prefix}.${key}`, reply]));

/** A pattern for any of these comma-separated ones. */
export const any = (words: string): string => `(?:${list(words.trim()).join("|")})`;
