import type { SpeechModel } from "../model/types.ts";
import { priorOf } from "./calibration.ts";
import { wordsOf } from "./spellings.ts";
import { MAX_LETTERS } from "./targets.ts";

/** The phrases that bench/wake.ts has measured over many speakers, and found to work. */
const MEASURED = ["alexa", "computer", "jarvis", "smart mirror", "snowboy"];
const MEASURED_POOR = ["view glass"];
const MIN_LETTERS = 5;
/** The small model's prior is about -7 for "hello", -4 for "thank you" and -9 for "computer". */
const COMMON_PRIOR = -8.5;

/** A sentence on why a wake phrase will work badly, or that it is untested. Nothing, if it is known to work. */
export async function adviseOn(phrase: string, tiny: SpeechModel): Promise<string | undefined> {
  const words = wordsOf(phrase);
  const letters = words.join("");
  const syllables = letters.match(/[aeiouy]+/g)?.length ?? 0;
  if (MEASURED.includes(words.join(" "))) return undefined;
  if (MEASURED_POOR.includes(words.join(" "))) return `"${phrase}" was often missed when measured in a noisy room.`;
  if (!/^[a-z']+$/.test(letters)) {
    return `"${phrase}" cannot be spelled by the speech model: write it as it sounds, in the letters a to z.`;
  }
  if (letters.length < MIN_LETTERS || syllables < 2) {
    return `"${phrase}" is too short to tell from other words: choose two to four syllables.`;
  }
  if (letters.length > MAX_LETTERS) {
    return `"${phrase}" is too long to be heard in one piece: keep it to ${MAX_LETTERS} letters.`;
  }
  if ((await priorOf(phrase, tiny)) > COMMON_PRIOR) {
    return `"${phrase}" is too common in everyday talk, so it will wake the speaker by mistake.`;
  }
  return `"${phrase}" is untested: try it from across the room, or choose "jarvis" or "alexa", which have been measured.`;
}
