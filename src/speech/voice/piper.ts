import { type InferenceSession, Tensor } from "onnxruntime-node";

/** The parts of a voice's `.onnx.json` that matter here. */
export interface PiperConfig {
  audio: { sample_rate: number };
  espeak: { voice: string };
  inference: { length_scale: number };
  phoneme_id_map: Record<string, number[]>;
}

/** A stretch of a clause's sound. */
export interface Piece {
  samples: Float32Array;
  last: boolean;
}

export type Piper = (phonemes: string) => AsyncGenerator<Piece>;

// The tensors at which Piper's export of VITS passes from encoder to flow to vocoder.
const PRIOR = "/Add_output_0";
const MASK = "/Cast_2_output_0";
const LATENT = "/Mul_7_output_0";
const SOUND = "output";

export const STAGES = {
  encoder: { inputs: [], output: PRIOR },
  flow: { inputs: [PRIOR, MASK], output: LATENT },
  vocoder: { inputs: [LATENT], output: SOUND },
};

export type Stages = Record<keyof typeof STAGES, InferenceSession>;

// A frame is 256 samples, or 11.6 ms. These are set by the measurements in docs/measurements/parts.md.
/** Each piece is made well within the time that the one before takes to play. The last size repeats. */
const PIECE_FRAMES = [20, 24, 32, 48];
const FLOW_CONTEXT_FRAMES = 16;
const VOCODER_CONTEXT_FRAMES = 8;

/** Copies frames between tensors laid out as [1, channels, frames]. */
function copyFrames(from: Tensor, fromStart: number, to: Tensor, toStart: number, count: number): void {
  for (let channel = 0; channel < from.dims[1]!; channel++) {
    const offset = channel * from.dims[2]! + fromStart;
    const row = (from.data as Float32Array).subarray(offset, offset + count);
    (to.data as Float32Array).set(row, channel * to.dims[2]! + toStart);
  }
}

function filled(channels: number, frames: number, value: number): Tensor {
  return new Tensor(new Float32Array(channels * frames).fill(value), [1, channels, frames]);
}

/** Frames `start` to `end` with their context, and how many frames of context came before them. */
function windowOf(tensor: Tensor, start: number, end: number, context: number): { window: Tensor; lead: number } {
  const from = Math.max(0, start - context);
  const count = Math.min(tensor.dims[2]!, end + context) - from;
  const window = filled(tensor.dims[1]!, count, 0);
  copyFrames(tensor, from, window, 0, count);
  return { window, lead: start - from };
}

/**
 * Only Piper's encoder needs the whole clause. Its flow and vocoder, nine tenths of the work, are convolutions that
 * look a few frames either way, so they are run on overlapping windows and the first sound does not wait for the rest.
 * A `model` that is not in stages says each clause in one piece.
 */
export function createPiper(
  model: Stages | InferenceSession,
  config: PiperConfig,
  { speed, noise }: { speed: number; noise: number },
): Piper {
  const scales = new Tensor(Float32Array.of(noise, config.inference.length_scale / speed, noise));
  const idsOf = (symbol: string): number[] => config.phoneme_id_map[symbol] ?? [];

  function inputsFor(phonemes: string): Record<string, Tensor> {
    const known = ["^", ...phonemes.normalize("NFD")].map(idsOf).filter((ids) => ids.length > 0);
    const ids = [...known.flatMap((symbol) => [...symbol, ...idsOf("_")]), ...idsOf("$")];
    const input = new Tensor("int64", ids, [1, ids.length]);
    return { input, input_lengths: new Tensor("int64", [ids.length]), scales };
  }

  if ("run" in model) {
    return async function* (phonemes) {
      yield { samples: (await model.run(inputsFor(phonemes)))[SOUND]!.data as Float32Array, last: true };
    };
  }

  const { encoder, flow, vocoder } = model;
  return async function* (phonemes) {
    const prior = (await encoder.run(inputsFor(phonemes)))[PRIOR]!;
    const frames = prior.dims[2]!;
    const latent = filled(prior.dims[1]!, frames, 0);
    for (let index = 0, start = 0, flowed = 0; start < frames; index++) {
      const end = Math.min(frames, start + (PIECE_FRAMES[index] ?? PIECE_FRAMES.at(-1)!));
      const needed = Math.min(frames, end + VOCODER_CONTEXT_FRAMES);
      if (needed > flowed) {
        const { window, lead } = windowOf(prior, flowed, needed, FLOW_CONTEXT_FRAMES);
        const result = await flow.run({ [PRIOR]: window, [MASK]: filled(1, window.dims[2]!, 1) });
        copyFrames(result[LATENT]!, lead, latent, flowed, needed - flowed);
        flowed = needed;
      }
      const { window, lead } = windowOf(latent, start, end, VOCODER_CONTEXT_FRAMES);
      const sound = (await vocoder.run({ [LATENT]: window }))[SOUND]!.data as Float32Array;
      const hop = sound.length / window.dims[2]!;
      yield { samples: sound.slice(lead * hop, (lead + end - start) * hop), last: end === frames };
      start = end;
    }
  };
}
