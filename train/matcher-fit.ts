import { seeded } from "../bench/scenes.ts";
import { type Classifier, type Evidence, inputsOf, probabilities } from "../src/language/learned/classifier.ts";

/** A sentence, and the ids that would each be right for it. */
export interface Lesson extends Evidence {
  ids: string[];
}

/** Set by `bench/requests.ts --folds`. */
const SCALES = { embedding: 2, feature: 4 };
const EPOCHS = 10;
const FIRST_STEP = 0.2;
/** The share of features hidden at each step, so that no id rests on a single word. */
const HIDDEN = 0.3;
/** A feature of one sentence alone would only store that sentence. */
const FEWEST_SENTENCES = 3;
const NEGLIGIBLE = 1e-3;

/** Softmax regression by stochastic gradient descent, on the total probability of each lesson's ids. */
export function fit(lessons: Lesson[]): Omit<Classifier, "examples"> {
  const ids = [...new Set(lessons.flatMap((lesson) => lesson.ids))].sort();
  const counts = new Map<number, number>();
  for (const hash of lessons.flatMap((lesson) => lesson.features)) counts.set(hash, (counts.get(hash) ?? 0) + 1);
  const hashes = [...counts.keys()].filter((hash) => counts.get(hash)! >= FEWEST_SENTENCES).sort((a, b) => a - b);
  const firstRow = lessons[0]!.embedding.length;
  const rows = new Map(hashes.map((hash, n) => [hash, firstRow + n]));
  const weights = new Float32Array((firstRow + hashes.length) * ids.length);
  const model = { ids, rows, weights, scales: SCALES };
  const all = lessons.map((lesson) => ({ ...inputsOf(lesson, model), right: lesson.ids.map((id) => ids.indexOf(id)) }));

  const random = seeded(1);
  for (let epoch = 0; epoch < EPOCHS; epoch++) {
    // Lessons with one id go first, so that they settle which of several ids the others mean.
    const order = all
      .filter(({ right }) => epoch > 0 || right.length === 1)
      .map((lesson) => ({ lesson, place: random() }))
      .sort((a, b) => a.place - b.place);
    for (const [n, { lesson }] of order.entries()) {
      const step = FIRST_STEP * (1 - (epoch + n / order.length) / EPOCHS);
      const values = lesson.values.map((value, at) => {
        const hidden = at < firstRow ? HIDDEN / 2 : HIDDEN;
        return random() < hidden ? 0 : value / (1 - hidden);
      });
      const chances = probabilities({ rows: lesson.rows, values }, model);
      const total = lesson.right.reduce((sum, id) => sum + chances[id]!, 0);
      for (const [id, chance] of chances.entries()) {
        const error = chance - (lesson.right.includes(id) ? chance / total : 0);
        if (Math.abs(error) < NEGLIGIBLE) continue;
        for (let at = 0; at < values.length; at++)
          weights[lesson.rows[at]! * ids.length + id]! -= step * error * values[at]!;
      }
    }
  }
  return model;
}
