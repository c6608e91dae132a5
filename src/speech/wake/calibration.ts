import { SAMPLE_RATE } from "../../core/audio.ts";
import type { SpeechModel } from "../model/types.ts";
import { scorePhrases } from "./phrase-score.ts";
import { spell, wordsOf } from "./spellings.ts";

/** The rarest phrase that bench/wake.ts covers. Rarer ones are held to its bar. */
const RAREST = -22;
/** What all the words before the last may count for. They alone must not be enough, as "smart" is not "smart mirror". */
const EARLIER_WORDS_NATS = 4;

/**
 * ln P that a model gives a phrase when it hears nothing, which is how much it expects it anyway.
 * Its highest scores on other speech follow this closely, so no recording of the phrase is needed.
 */
export async function priorOf(phrase: string, model: SpeechModel): Promise<number> {
  const texts = [phrase, wordsOf(phrase).at(-1) ?? ""];
  const sought = texts.map((text) => ({ spellings: spell(text, model.vocabulary), floor: RAREST }));
  const [whole, last] = await scorePhrases(await model.listen(new Float32Array(SAMPLE_RATE)), model.vocabulary, sought);
  return Math.max(RAREST, whole!.score, last!.score - EARLIER_WORDS_NATS);
}
