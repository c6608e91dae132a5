import { type InferenceSession, Tensor } from "onnxruntime-node";
import { SAMPLE_RATE } from "../../core/audio.ts";
import { Fault } from "../../core/fault.ts";
import { createDecoding, integers } from "./decoding.ts";
import type { Shape } from "./layers.ts";
import { HOP } from "./log-mel.ts";
import type { SpeechModel, Vocabulary } from "./types.ts";

const STEP_SAMPLES = 2 * HOP;
const WINDOW_STEPS = 1500;
const WINDOW_SAMPLES = WINDOW_STEPS * STEP_SAMPLES;

/** Set by bench/languages.ts. */
/** One step of the silence stands for this many. */
const STRIDE = 3;
/** Silence that is worked out afresh, since what directly follows speech depends on it. */
const TAIL_STEPS = 10;

/**
 * Whisper was trained on windows of 30 s. The silence that fills one takes over nine tenths of the work, and without
 * it the model repeats itself. But silence is much the same after any speech, so its keys and values are worked out
 * once, after the `primer`, and every clip attends to those. The sessions run the graphs of whisper-graphs.ts.
 */
export async function createWhisper(
  encoder: InferenceSession,
  decoder: InferenceSession,
  { width, layers }: Shape,
  vocabulary: Vocabulary & { prompt: number[] },
  primer: Float32Array,
): Promise<SpeechModel> {
  const named = (start: RegExp): string[] => encoder.outputNames.filter((name) => start.test(name));
  const owns = named(/^own/);
  /** From the end of the window backwards, so that a clip of any length takes a first part of each. */
  const silence = owns.map(() => new Float32Array((WINDOW_STEPS / STRIDE) * width));

  async function encode(sound: Float32Array, steps: number, outputs: string[]): Promise<InferenceSession.ReturnType> {
    const audio = new Float32Array(steps * STEP_SAMPLES);
    audio.set(sound);
    const more = Math.floor((WINDOW_STEPS - steps) / STRIDE);
    const shares = new Tensor(new Float32Array(steps + more).fill(Math.log(STRIDE), steps), [1, 1, 1, steps + more]);
    const rests = silence.map((rows, n) => [`rest${n}`, new Tensor(rows.subarray(0, more * width), [1, more, width])]);
    const positions = integers(Array.from({ length: steps }, (_, step) => step));
    const inputs = { audio: new Tensor(audio, [1, 1, audio.length]), positions, shares, ...Object.fromEntries(rests) };
    return { ...(await encoder.run(inputs, outputs)), shares };
  }

  const whole = await encode(primer, WINDOW_STEPS, owns);
  for (const [n, rows] of silence.entries()) {
    const own = whole[`own${n}`]!.data as Float32Array;
    for (let row = 0, step = WINDOW_STEPS - 1; step >= 0; row++, step -= STRIDE) {
      rows.set(own.subarray(step * width, (step + 1) * width), row * width);
    }
  }

  return {
    vocabulary,
    async listen(audio) {
      if (audio.length > WINDOW_SAMPLES)
        throw new Fault(`A clip can be at most ${WINDOW_SAMPLES / SAMPLE_RATE} seconds long.`);
      const spoken = Math.ceil(Math.max(audio.length, primer.length) / STEP_SAMPLES);
      const clip = await encode(audio, Math.min(WINDOW_STEPS, spoken + TAIL_STEPS), named(/^(keys|values)/));
      return createDecoding(decoder, clip, vocabulary.prompt, 2 * layers * width);
    },
  };
}
