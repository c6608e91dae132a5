import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { InferenceSession } from "onnxruntime-node";
import { Fault, messageOf } from "../core/fault.ts";
import type { Shape } from "../speech/model/layers.ts";
import { createMoonshine } from "../speech/model/moonshine.ts";
import { createSilero } from "../speech/model/silero.ts";
import type { SpeechModel, Vad, Vocabulary } from "../speech/model/types.ts";
import { createVocabulary, createWhisperVocabulary } from "../speech/model/vocabulary.ts";
import type { Weights } from "../speech/model/weights.ts";
import { openPrepared, POOLED } from "./prepared.ts";

/** A second of speech, as raw floats. train/whisper-primer.ts writes it. */
export const WHISPER_PRIMER = new URL("../../models/whisper-primer.f32", import.meta.url);

const WEIGHTS = ["encoder_model_quantized.onnx", "decoder_model_merged_quantized.onnx"];

interface Published {
  json(name: string): Promise<Record<string, number>>;
  /** A new graph around the published weights. */
  open(part: string, build: (encoder: Weights, decoder: Weights) => Promise<Uint8Array>): Promise<InferenceSession>;
}

/** Hands `assemble` a folder of published int8 files. */
async function load(folder: string, assemble: (files: Published) => Promise<SpeechModel>): Promise<SpeechModel> {
  const files = WEIGHTS.map((name) => join(folder, name));
  let weights: Weights[] | undefined;
  try {
    return await assemble({
      json: async (name) => JSON.parse(await readFile(join(folder, name), "utf8")),
      open: (part, build) =>
        openPrepared({
          part,
          files,
          async build() {
            const { readWeights } = await import("../speech/model/weights.ts");
            weights ??= await Promise.all(files.map(async (file) => readWeights(await readFile(file))));
            return build(weights[0]!, weights[1]!);
          },
        }),
    });
  } catch (cause) {
    throw new Fault(`The speech model in ${folder} cannot be loaded: ${messageOf(cause)}`, { cause });
  }
}

/** Moonshine's sizes have the same tokens, so a second one can be given the first's `vocabulary`. */
export function loadMoonshine(folder: string, vocabulary?: Vocabulary): Promise<SpeechModel> {
  return load(folder, async ({ json, open }) => {
    const { hidden_size, num_attention_heads, num_hidden_layers } = await json("config.json");
    const shape: Shape = { width: hidden_size!, heads: num_attention_heads!, layers: num_hidden_layers! };
    const decoding = await open("decoder", async (_, decoder) =>
      (await import("../speech/model/decoder-graph.ts")).decoderGraph(decoder, shape),
    );
    const encoding = await open("encoder", async (encoder, decoder) =>
      (await import("../speech/model/encoder-graph.ts")).encoderGraph(encoder, decoder, shape),
    );
    return createMoonshine(encoding, decoding, shape, vocabulary ?? createVocabulary(await json("tokenizer.json")));
  });
}

/** `language` is a code such as "it". */
export function loadWhisper(folder: string, language: string): Promise<SpeechModel> {
  return load(folder, async ({ json, open }) => {
    const { createWhisper } = await import("../speech/model/whisper.ts");
    const graphs = (): Promise<typeof import("../speech/model/whisper-graphs.ts")> =>
      import("../speech/model/whisper-graphs.ts");
    const { d_model, encoder_attention_heads, encoder_layers } = await json("config.json");
    const shape: Shape = { width: d_model!, heads: encoder_attention_heads!, layers: encoder_layers! };
    const vocabulary = createWhisperVocabulary(await json("tokenizer.json"), language);
    const decoding = await open("decoder", async (_, decoder) =>
      (await graphs()).whisperDecoderGraph(decoder, shape, vocabulary.end),
    );
    const encoding = await open("encoder", async (encoder, decoder) =>
      (await graphs()).whisperEncoderGraph(encoder, decoder, shape),
    );
    const primer = new Float32Array(new Uint8Array(await readFile(WHISPER_PRIMER)).buffer);
    return createWhisper(encoding, decoding, shape, vocabulary, primer);
  });
}

export async function loadVad(): Promise<Vad> {
  const path = fileURLToPath(new URL("../../models/silero-vad.onnx", import.meta.url));
  return createSilero(await InferenceSession.create(path, POOLED));
}
