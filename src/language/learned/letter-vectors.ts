import type { Embed } from "../../core/meaning.ts";
import type { Pack } from "../../core/pack.ts";
import { textsOf } from "../words.ts";
import { hashOf } from "./features.ts";

/** As many as the sentence model gives, so that stored vectors have one size. */
const DIMENSIONS = 384;
const LETTERS_IN_RUN = 3;

/** For a language that the sentence model does not know: texts lie close if their words share runs of letters. */
export function letterVectors({ knowledge }: Pack): Embed {
  const empty = new Set(knowledge.empty);

  function vectorOf(text: string): Float32Array {
    const all = textsOf(text);
    const telling = all.filter((word) => !empty.has(word));
    const vector = new Float32Array(DIMENSIONS);
    for (const word of new Set(telling.length ? telling : all)) {
      const edged = `<${word}>`;
      for (let at = 0; at + LETTERS_IN_RUN <= edged.length; at++) {
        const hash = hashOf(edged.slice(at, at + LETTERS_IN_RUN));
        // With a sign, runs that happen to share a place cancel out on average.
        vector[(hash >>> 8) % DIMENSIONS]! += hash >>> 31 ? 1 : -1;
      }
    }
    const length = Math.hypot(...vector) || 1;
    return vector.map((each) => each / length);
  }

  return async (texts) => texts.map(vectorOf);
}
