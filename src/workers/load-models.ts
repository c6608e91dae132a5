import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InferenceSession } from "onnxruntime-node";
import { Fault, messageOf } from "../core/fault.ts";
import { decoderGraph } from "../speech/model/decoder-graph.ts";
import { encoderGraph } from "../speech/model/encoder-graph.ts";
import { createMoonshine } from "../speech/model/moonshine.ts";
import { createSilero } from "../speech/model/silero.ts";
import type { SpeechModel, Vad } from "../speech/model/types.ts";
import { createVocabulary, createWhisperVocabulary } from "../speech/model/vocabulary.ts";
import { readWeights, type Weights } from "../speech/model/weights.ts";

/** A second of speech, as raw floats. train/whisper-primer.ts writes it. */
export const WHISPER_PRIMER = new URL("../../models/whisper-primer.f32", import.meta.url);

/** With one thread there is no pool, so nothing spins while the room is quiet. */
function open(model: Uint8Array, enableCpuMemArena = true): Promise<InferenceSession> {
  const options = { intraOpNumThreads: 1, interOpNumThreads: 1, enableMemPattern: false, enableCpuMemArena };
  return InferenceSession.create(model, options);
}

interface Published {
  config: Record<string, number>;
  tokenizer: object;
  encoder: Weights;
  decoder: Weights;
}

/** Reads a folder of published int8 files, for `build` to make new graphs around the same weights. */
async function load(folder: string, build: (files: Published) => Promise<SpeechModel>): Promise<SpeechModel> {
  const read = (name: string): Promise<Buffer> => readFile(join(folder, name));
  try {
    return await build({
      config: JSON.parse(String(await read("config.json"))),
      tokenizer: JSON.parse(String(await read("tokenizer.json"))),
      encoder: readWeights(await read("encoder_model_quantized.onnx")),
      decoder: readWeights(await read("decoder_model_merged_quantized.onnx")),
    });
  } catch (cause) {
    throw new Fault(`The speech model in ${folder} cannot be loaded: ${messageOf(cause)}`, { cause });
  }
}

export function loadMoonshine(folder: string): Promise<SpeechModel> {
  return load(folder, async ({ config, tokenizer, encoder, decoder }) => {
    const shape = { width: config.hidden_size!, heads: config.num_attention_heads!, layers: config.num_hidden_layers! };
    const decoding = await open(decoderGraph(decoder, shape));
    const encoding = await open(encoderGraph(encoder, decoder, shape));
    return createMoonshine(encoding, decoding, shape, createVocabulary(tokenizer));
  });
}

/** `language` is a code such as "it". */
export function loadWhisper(folder: string, language: string): Promise<SpeechModel> {
  return load(folder, async ({ config, tokenizer, encoder, decoder }) => {
    const { createWhisper } = await import("../speech/model/whisper.ts");
    const { whisperDecoderGraph, whisperEncoderGraph } = await import("../speech/model/whisper-graphs.ts");
    const shape = { width: config.d_model!, heads: config.encoder_attention_heads!, layers: config.encoder_layers! };
    const vocabulary = createWhisperVocabulary(tokenizer, language);
    const decoding = await open(whisperDecoderGraph(decoder, shape, vocabulary.end));
    // An arena would keep for good the memory that the one whole window needs.
    const encoding = await open(whisperEncoderGraph(encoder, decoder, shape), false);
    const primer = new Float32Array(new Uint8Array(await readFile(WHISPER_PRIMER)).buffer);
    return createWhisper(encoding, decoding, shape, vocabulary, primer);
  });
}

export async function loadVad(): Promise<Vad> {
  return createSilero(await open(await readFile(new URL("../../models/silero-vad.onnx", import.meta.url))));
}
