import { type InferenceSession, Tensor } from "onnxruntime-node";
import { SAMPLE_RATE } from "../../core/audio.ts";
import { Fault } from "../../core/fault.ts";
import { createDecoding } from "./decoding.ts";
import type { Shape } from "./layers.ts";
import { MAX_SAMPLES, MIN_SAMPLES } from "./limits.ts";
import type { SpeechModel, Vocabulary } from "./types.ts";

/** The sessions run the graphs of encoder-graph.ts and decoder-graph.ts. */
export function createMoonshine(
  encoder: InferenceSession,
  decoder: InferenceSession,
  shape: Shape,
  vocabulary: Vocabulary,
): SpeechModel {
  return {
    vocabulary,
    async listen(audio) {
      if (audio.length > MAX_SAMPLES)
        throw new Fault(`A clip can be at most ${MAX_SAMPLES / SAMPLE_RATE} seconds long.`);
      // Always a copy, since the caller may reuse its buffer before the model has read it.
      const padded = new Float32Array(Math.max(audio.length, MIN_SAMPLES));
      padded.set(audio);
      const clip = await encoder.run({ audio: new Tensor(padded, [1, 1, padded.length]) });
      return createDecoding(decoder, clip, [vocabulary.start], 2 * shape.layers * shape.width);
    },
  };
}
