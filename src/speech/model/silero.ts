import { type InferenceSession, Tensor } from "onnxruntime-node";
import { FRAME_SAMPLES } from "../../core/audio.ts";
import type { Vad } from "./types.ts";

/** Silero hears the end of the frame before, too. */
const CONTEXT_SAMPLES = 64;
const STATE_WIDTH = 128;

export function createSilero(session: InferenceSession): Vad {
  const samples = new Float32Array(CONTEXT_SAMPLES + FRAME_SAMPLES);
  const input = new Tensor(samples, [1, samples.length]);
  const blank: Tensor = new Tensor(new Float32Array(STATE_WIDTH), [1, 1, STATE_WIDTH]);
  let state = { h: blank, c: blank };
  return {
    async probability(frame) {
      samples.copyWithin(0, FRAME_SAMPLES).set(frame, CONTEXT_SAMPLES);
      const outputs = await session.run({ input, ...state });
      state = { h: outputs.hn!, c: outputs.cn! };
      return outputs.speech_probs!.data[0] as number;
    },
    reset() {
      samples.fill(0);
      state = { h: blank, c: blank };
    },
  };
}
