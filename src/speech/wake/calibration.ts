import { SAMPLE_RATE } from "../../core/audio.ts";
import type { SpeechModel } from "../model/types.ts";
import { scorePhrases } from "./phrase-score.ts";
import { spell, wordsOf } from "./spellings.ts";

/** The rarest phrase that bench/wake.ts covers. Rarer ones are held to its bar. */
const RAREST = -21;
/** What all the words before the last may count for. They alone must not be enough, as "smart" is not "smart mirror". */
const EARLIER_WORDS_NATS = 4;

/**
 * ln P that the models give a phrase when they hear nothing, which is how much they expect it anyway.
 * Its highest scores on other speech follow this closely, so no recording of the phrase is needed.
 */
export async function priorOf(phrase: string, models: SpeechModel[]): Promise<number> {
  let sum = 0;
  for (const { vocabulary, listen } of models) {
    const texts = [phrase, wordsOf(phrase).at(-1) ?? ""];
    const sought = texts.map((text) => ({ spellings: spell(text, vocabulary), floor: RAREST }));
    const [whole, last] = await scorePhrases(await listen(new Float32Array(SAMPLE_RATE)), vocabulary, sought);
    sum += Math.max(RAREST, whole!.score, last!.score - EARLIER_WORDS_NATS);
  }
  return sum / models.length;
}
