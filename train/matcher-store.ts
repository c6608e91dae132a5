import type { Pack } from "../src/core/pack.ts";
import type { Classifier, StoredClassifier } from "../src/language/learned/classifier.ts";
import { examplesOf } from "../src/language/learned/ranking.ts";

/** The features that weigh most. This many keep the file near 600 kB. */
const FEATURES_KEPT = 8000;

const peak = (weights: Iterable<number>): number =>
  Iterator.from(weights).reduce((most, each) => Math.max(most, Math.abs(each)), 0);
const base64 = (array: Int8Array | Uint32Array): string => Buffer.from(array.buffer).toString("base64");

/** With its weakest features dropped and its weights in 8 bits. */
export function stored({ ids, rows, weights, scales }: Omit<Classifier, "examples">, pack: Pack): StoredClassifier {
  const kept = Array.from(rows, ([hash, row]) => {
    const own = weights.subarray(row * ids.length, (row + 1) * ids.length);
    return { hash, own, strength: peak(own) };
  })
    .sort((a, b) => b.strength - a.strength)
    .slice(0, FEATURES_KEPT);
  const parts = [
    [...weights.subarray(0, weights.length - rows.size * ids.length)],
    kept.flatMap(({ own }) => [...own]),
  ];
  const steps = parts.map((part) => peak(part) / 127) as [number, number];
  return {
    ids,
    scales: { embedding: scales.embedding * steps[0], feature: scales.feature * steps[1] },
    hashes: base64(Uint32Array.from(kept, ({ hash }) => hash)),
    weights: base64(Int8Array.from(parts.flatMap((part, n) => part.map((weight) => Math.round(weight / steps[n]!))))),
    examples: base64(Uint32Array.from(examplesOf(pack), ({ hash }) => hash)),
  };
}
