/** A logistic regression on a sentence's features and its embedding. */
export interface Classifier {
  ids: string[];
  /** The row of each feature's hash in `weights`. The embedding's rows come first. */
  rows: Map<number, number>;
  /** A row has one weight for each id. */
  weights: Float32Array | Int8Array;
  /** What a weight of 1 is worth, in the embedding's rows and in the others. */
  scales: { embedding: number; feature: number };
  /** The hashes of the pack's examples that it was trained on. */
  examples: Set<number>;
}

/** A classifier as models/matcher-LANGUAGE.json holds it, with its arrays in base 64. */
export type StoredClassifier = Pick<Classifier, "ids" | "scales"> & Record<"hashes" | "weights" | "examples", string>;

export interface Evidence {
  features: number[];
  embedding: Float32Array;
}

export function readClassifier(stored: StoredClassifier): Classifier {
  const bytes = (text: string): ArrayBuffer => new Uint8Array(Buffer.from(text, "base64")).buffer;
  const weights = new Int8Array(bytes(stored.weights));
  const hashes = new Uint32Array(bytes(stored.hashes));
  const firstRow = weights.length / stored.ids.length - hashes.length;
  const rows = new Map(Array.from(hashes, (hash, n) => [hash, firstRow + n]));
  return { ...stored, rows, weights, examples: new Set(new Uint32Array(bytes(stored.examples))) };
}

/** The rows that a sentence touches, and how much each counts. */
export function inputsOf(
  { features, embedding }: Evidence,
  { rows, scales }: Pick<Classifier, "rows" | "scales">,
): { rows: Int32Array; values: Float32Array } {
  const known = features.flatMap((hash) => rows.get(hash) ?? []);
  // Unknown features dilute the known ones, so one familiar word does not carry a strange sentence.
  const each = scales.feature / Math.sqrt(features.length);
  const inputs = {
    rows: new Int32Array(embedding.length + known.length),
    values: new Float32Array(embedding.length + known.length),
  };
  for (let n = 0; n < embedding.length; n++) {
    inputs.rows[n] = n;
    inputs.values[n] = embedding[n]! * scales.embedding;
  }
  inputs.rows.set(known, embedding.length);
  inputs.values.fill(each, embedding.length);
  return inputs;
}

/** The probability of each id. */
export function probabilities(
  { rows, values }: ReturnType<typeof inputsOf>,
  { ids, weights }: Pick<Classifier, "ids" | "weights">,
): Float64Array {
  const width = ids.length;
  const scores = new Float64Array(width);
  for (let n = 0; n < rows.length; n++) {
    const value = values[n]!;
    const from = rows[n]! * width;
    for (let id = 0; id < width; id++) scores[id]! += value * weights[from + id]!;
  }
  const highest = Math.max(...scores);
  const odds = scores.map((score) => Math.exp(score - highest));
  const total = odds.reduce((sum, each) => sum + each);
  return odds.map((each) => each / total);
}
