import { type InferenceSession, Tensor } from "onnxruntime-node";
import { FRAME_SAMPLES } from "../../core/audio.ts";
import type { Vad } from "./types.ts";

/** Silero hears the end of the frame before, too. */
const CONTEXT_SAMPLES = 64;
const ROW = CONTEXT_SAMPLES + FRAME_SAMPLES;
const STATE_WIDTH = 128;

export function createSilero(session: InferenceSession): Vad {
  const context = new Float32Array(CONTEXT_SAMPLES);
  const blank: Tensor = new Tensor(new Float32Array(STATE_WIDTH), [1, 1, STATE_WIDTH]);
  let state = { h: blank, c: blank };
  return {
    async probabilities(frames) {
      const rows = new Float32Array(frames.length * ROW);
      for (const [n, frame] of frames.entries()) {
        rows.set(context, n * ROW);
        rows.set(frame, n * ROW + CONTEXT_SAMPLES);
        context.set(frame.subarray(-CONTEXT_SAMPLES));
      }
      const outputs = await session.run({ input: new Tensor(rows, [frames.length, ROW]), ...state });
      state = { h: outputs.hn!, c: outputs.cn! };
      return [...(outputs.speech_probs!.data as Float32Array)];
    },
    reset() {
      context.fill(0);
      state = { h: blank, c: blank };
    },
  };
}
