import { createHash } from "node:crypto";
import { readFile } from "node:fs/promises";
import { join } from "node:path";
import type { Embed } from "../src/core/meaning.ts";
import type { Practice } from "../src/core/pack.ts";
import { pick, type Random, seeded } from "../src/language/check/draw.ts";
import type { Language } from "../src/language/language.ts";
import { featuresOf, plainText } from "../src/language/learned/features.ts";
import { createFiller } from "../src/language/learned/fill.ts";
import { examplesOf } from "../src/language/learned/ranking.ts";
import { textsOf, type Word, wordsOf } from "../src/language/words.ts";
import { practice as english } from "../src/packs/en/practice.ts";
import type { Lesson } from "./matcher-fit.ts";
import { samplesOf } from "./matcher-samples.ts";
import { coffeeOrder } from "./matcher-strays.ts";
import { NONE, WORDINGS } from "./matcher-wordings.ts";

/** A row of text/requests.jsonl. Any id in `expect` is right; with none, no action should run. */
export interface Labelled {
  text: string;
  expect: string[];
  seconds?: number;
}

/** An id that explains a sentence this much worse than another, in the costs of fill.ts, is not what it means. */
const WORSE_FIT = 0.9;
const BOOK_PASSAGES = 700;
const JUMBLES = 500;

export async function readRows<Row>(data: string, set: string): Promise<Row[]> {
  const lines = (await readFile(join(data, `${set}.jsonl`), "utf8")).trim().split("\n");
  return lines.map((line) => JSON.parse(line));
}

/** A fifth of the rows, which neither training nor tuning ever sees. */
export const isHeldOut = ({ text }: Labelled): boolean => createHash("sha256").update(text).digest()[0]! % 5 === 0;

function jumbler(words: string[], random: Random): () => string {
  const vocabulary = [...new Set(words)];
  return () => Array.from({ length: 2 + Math.floor(random() * 5) }, () => pick(random, vocabulary)).join(" ");
}

/** Talk that is no request: coffee orders, bits of books, and words in no order, as a recogniser makes of noise. */
export async function overheard(data: string, seed: number): Promise<string[]> {
  const random = seeded(seed);
  const orders = await readRows<{ slots: Record<string, string> }>(data, "speech/coffee-orders");
  const books = (await readRows<{ text: string }>(data, "background/read-speech")).map(({ text }) => text.split(" "));
  const passage = (): string => {
    const words = pick(random, books);
    const from = Math.floor(random() * Math.max(1, words.length - 4));
    return words.slice(from, from + 2 + Math.floor(random() * 12)).join(" ");
  };
  const jumble = jumbler([...books.slice(0, 100).flat(), ...english.strays.flatMap(textsOf)], random);
  return [
    ...orders.filter(() => random() < 0.5).map(({ slots }, n) => coffeeOrder(slots, n + seed)),
    ...Array.from({ length: BOOK_PASSAGES }, passage),
    ...Array.from({ length: JUMBLES }, jumble),
  ];
}

/** The project's own sentences are few beside the public ones, so each is also taught with a courtesy. */
function writtenRows({ pack }: Language, { strays, courtesies: [before, after] }: Practice): Labelled[] {
  return [
    ...examplesOf(pack).map(({ id, text }) => ({ text, expect: [id] })),
    ...strays.map((text) => ({ text, expect: [] })),
  ].flatMap(({ text, expect }) => [text, `${before} ${text}`, `${text} ${after}`].map((text) => ({ text, expect })));
}

/** All that English is taught besides the labelled requests. */
export async function ownRows(data: string, language: Language): Promise<Labelled[]> {
  return [
    ...writtenRows(language, english),
    ...samplesOf(language, english, WORDINGS, seeded(1)),
    ...(await overheard(data, 1)).map((text) => ({ text, expect: [] })),
  ];
}

/** For a language with no public requests: all that its pack can teach. */
export function packRows(language: Language, practice: Practice): Labelled[] {
  const random = seeded(1);
  const talk = [...practice.strays, ...Object.values(practice.named).flat(), ...practice.others];
  const jumble = jumbler(talk.flatMap(textsOf), random);
  return [
    ...writtenRows(language, practice),
    ...samplesOf(language, practice, {}, random),
    ...Array.from({ length: BOOK_PASSAGES + JUMBLES }, () => ({ text: jumble(), expect: [] })),
  ];
}

export async function lessonsOf(rows: Labelled[], language: Language, embed: Embed): Promise<Lesson[]> {
  const sentences = rows.map(({ text }) => wordsOf(text));
  const embeddings = await embed(sentences.map(plainText));
  const filler = createFiller(language);

  /** The public sets often allow several ids, such as adding to a list and taking off it. The pack knows better. */
  function narrowed({ text, expect }: Labelled, words: Word[]): string[] {
    if (expect.length < 2) return [expect[0] ?? NONE];
    const known = language.match(text)?.calls[0]?.id;
    if (known && expect.includes(known)) return [known];
    const costs = expect.map((id) => filler.request(words, id).cost);
    return expect.filter((_, n) => costs[n]! < Math.min(...costs) + WORSE_FIT);
  }

  return sentences.map((words, n) => ({
    ids: narrowed(rows[n]!, words),
    features: featuresOf(words, language.pack),
    embedding: embeddings[n]!,
  }));
}
