import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { seeded } from "../bench/scenes.ts";
import type { Embed } from "../src/core/meaning.ts";
import type { Language } from "../src/language/language.ts";
import { NONE } from "../src/language/learned/classifier.ts";
import { featuresOf, plainText } from "../src/language/learned/features.ts";
import { examplesOf } from "../src/language/learned/ranking.ts";
import { textsOf, wordsOf } from "../src/language/words.ts";
import type { Lesson } from "./matcher-fit.ts";
import { grammarSamples } from "./matcher-samples.ts";
import { coffeeOrder, STRAYS } from "./matcher-strays.ts";

/** A row of text/requests.jsonl. Any id in `expect` is right; with none, no action should run. */
export interface Labelled {
  text: string;
  expect: string[];
  seconds?: number;
}

/** The project's own sentences are few beside the public ones, so each is taught in these forms. */
const FORMS = [(text: string) => text, (text: string) => `okay ${text}`, (text: string) => `${text} please`];
const BOOK_PASSAGES = 700;
const JUMBLES = 500;

export async function readRows<Row>(data: string, set: string): Promise<Row[]> {
  const lines = (await readFile(join(data, `${set}.jsonl`), "utf8")).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** A fifth of the rows, which neither training nor tuning ever sees. */
export const isHeldOut = ({ text }: Labelled): boolean => createHash("sha256").update(text).digest()[0]! % 5 === 0;

/** Talk that is no request: coffee orders, bits of books, and words in no order, as a recogniser makes of noise. */
export async function overheard(data: string, seed: number): Promise<string[]> {
  const random = seeded(seed);
  const pick = <Item>(items: Item[]): Item => items[Math.floor(random() * items.length)]!;
  const orders = await readRows<{ slots: Record<string, string> }>(data, "speech/coffee-orders");
  const books = (await readRows<{ text: string }>(data, "background/read-speech")).map(({ text }) => text.split(" "));
  const passage = (): string => {
    const words = pick(books);
    const from = Math.floor(random() * Math.max(1, words.length - 4));
    return words.slice(from, from + 2 + Math.floor(random() * 12)).join(" ");
  };
  const vocabulary = [...new Set([...books.slice(0, 100).flat(), ...STRAYS.flatMap(textsOf)])];
  const jumble = (): string => Array.from({ length: 2 + Math.floor(random() * 5) }, () => pick(vocabulary)).join(" ");
  return [
    ...orders.filter(() => random() < 0.5).map(({ slots }, n) => coffeeOrder(slots, n + seed)),
    ...Array.from({ length: BOOK_PASSAGES }, passage),
    ...Array.from({ length: JUMBLES }, jumble),
  ];
}

/** All that is taught besides the labelled requests. */
export async function ownRows(data: string, language: Language): Promise<Labelled[]> {
  const written = [
    ...examplesOf(language.pack).map(({ id, text }) => ({ text, expect: [id] })),
    ...STRAYS.map((text) => ({ text, expect: [] })),
  ];
  return [
    ...written.flatMap((row) => FORMS.map((form) => ({ ...row, text: form(row.text) }))),
    ...grammarSamples(language, seeded(1)),
    ...(await overheard(data, 1)).map((text) => ({ text, expect: [] })),
  ];
}

export async function lessonsOf(rows: Labelled[], language: Language, embed: Embed): Promise<Lesson[]> {
  const sentences = rows.map(({ text }) => wordsOf(text));
  const embeddings = await embed(sentences.map(plainText));
  return rows.map(({ text, expect }, n) => {
    // Where a row allows several ids, the grammar often knows which is best.
    const known = expect.length > 1 ? language.match(text)?.calls[0]?.id : undefined;
    const ids = known && expect.includes(known) ? [known] : expect.length ? expect : [NONE];
    return { ids, features: featuresOf(sentences[n]!, language.pack), embedding: embeddings[n]! };
  });
}
