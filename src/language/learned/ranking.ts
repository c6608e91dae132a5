import { dot, type Embed } from "../../core/meaning.ts";
import type { Pack } from "../../core/pack.ts";
import { type Word, wordsOf } from "../words.ts";
import { type Classifier, inputsOf, probabilities } from "./classifier.ts";
import { featuresOf, hashOf, plainText } from "./features.ts";

/** An action that a sentence may ask for, and how far to trust that, from 0 to 1. */
export interface Ranked {
  id: string;
  confidence: number;
}

export interface Example {
  id: string;
  text: string;
  hash: number;
}

/** The cosines to an example at which confidence is 0 and 1. It acts from 0.76, where paraphrases of a test skill lie. */
const FAR = 0.46;
const NEAR = 0.86;

export function examplesOf(pack: Pack): Example[] {
  return pack.skills
    .flatMap((skill) => Object.entries(skill.examples ?? {}))
    .flatMap(([id, texts]) => texts.map((text) => ({ id, text, hash: hashOf(`${id} ${text}`) })));
}

/** Ranks the actions, likeliest first, by the classifier, and by the nearest of the examples that it was not trained on. */
export function createRanking(
  pack: Pack,
  ids: ReadonlySet<string>,
  classifier: Classifier,
): (words: readonly Word[], embed: Embed) => Promise<Ranked[]> {
  const untrained = examplesOf(pack).filter(({ id, hash }) => ids.has(id) && !classifier.examples.has(hash));
  let neighbours: Float32Array[] | undefined;

  return async (words, embed) => {
    const [embedding] = (await embed([plainText(words)])) as [Float32Array];
    neighbours ??= await embed(untrained.map(({ text }) => plainText(wordsOf(text))));
    const chances = probabilities(inputsOf({ features: featuresOf(words, pack), embedding }, classifier), classifier);
    const candidates: Ranked[] = [
      ...classifier.ids.map((id, n) => ({ id, confidence: chances[n]! })),
      ...neighbours.map((vector, n) => ({
        id: untrained[n]!.id,
        confidence: Math.min(1, (dot(vector, embedding) - FAR) / (NEAR - FAR)),
      })),
    ];
    const ranked = candidates.filter(({ id }) => ids.has(id)).sort((a, b) => b.confidence - a.confidence);
    return Array.from(Map.groupBy(ranked, ({ id }) => id).values(), (same) => same[0]!);
  };
}
