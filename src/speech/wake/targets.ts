import type { SpeechModel, Vocabulary } from "../model/types.ts";
import { priorOf } from "./calibration.ts";
import { type Spellings, spell, wordsOf } from "./spellings.ts";

/** A phrase, made ready to be listened for. */
export interface Target {
  phrase: string;
  spellings: Spellings;
  prior: number;
  /** Frames to hear before an onset, and from it. */
  lead: number;
  frames: number;
  /** Nats by which its bar is lowered. */
  leniency: number;
  /** It is a stop word and not a wake phrase. */
  stops: boolean;
  /** The same phrase after "hey" or "okay". */
  greeted?: Target;
}

const GREETINGS = ["Hey", "Hi", "Okay", "OK"];
export const MAX_LETTERS = 24;

// Set by bench/wake.ts.
const GREETING_FRAMES = 12;
/** Other talk runs into a short phrase more often, so its bar rises for each letter that it lacks. */
const ENOUGH_LETTERS = 8;
const NATS_PER_LETTER = 0.4;
const STOP_FRAMES = 19;
/** A stop word is listened for only briefly, and a false one costs little. */
const STOP_LENIENCY = 2;

/** Time enough for nearly everyone to say the phrase. It moves in steps, so that like phrases share the model's work. */
function framesFor(phrase: string): number {
  const letters = Math.min(MAX_LETTERS, wordsOf(phrase).join("").length);
  return 26 + 7 * Math.max(0, Math.ceil((letters - 8) / 4));
}

async function target(phrase: string, base: SpeechModel): Promise<Target> {
  return {
    phrase,
    spellings: spell(phrase, base.vocabulary),
    prior: await priorOf(phrase, base),
    // A hiss lies above the voice band, so it comes before the onset.
    lead: /^\W*s/i.test(phrase) ? 6 : 3,
    frames: framesFor(phrase),
    leniency: 0,
    stops: false,
  };
}

export async function wakeTarget(phrase: string, base: SpeechModel): Promise<Target> {
  const lacking = Math.max(0, ENOUGH_LETTERS - wordsOf(phrase).join("").length);
  const plain = { ...(await target(phrase, base)), leniency: -NATS_PER_LETTER * lacking };
  const spellings = spell(
    phrase,
    base.vocabulary,
    GREETINGS.flatMap((word) => [`${word} `, `${word}, `]),
  );
  return { ...plain, greeted: { ...plain, spellings, frames: plain.frames + GREETING_FRAMES } };
}

export async function stopTarget(word: string, base: SpeechModel): Promise<Target> {
  const plain = await target(word, base);
  return { ...plain, frames: word.length > 5 ? plain.frames : STOP_FRAMES, leniency: STOP_LENIENCY, stops: true };
}

export function greetings(vocabulary: Vocabulary): Spellings {
  return new Map(GREETINGS.flatMap((word) => [...spell(word, vocabulary)]));
}
