import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InferenceSession } from "onnxruntime-node";
import { Fault, messageOf } from "../core/fault.ts";
import { decoderGraph } from "../speech/model/decoder-graph.ts";
import { encoderGraph } from "../speech/model/encoder-graph.ts";
import { createMoonshine } from "../speech/model/moonshine.ts";
import { createSilero } from "../speech/model/silero.ts";
import type { SpeechModel, Vad } from "../speech/model/types.ts";
import { createVocabulary } from "../speech/model/vocabulary.ts";
import { readWeights } from "../speech/model/weights.ts";

/** With one thread there is no pool, so nothing spins while the room is quiet. */
function open(model: Uint8Array): Promise<InferenceSession> {
  return InferenceSession.create(model, { intraOpNumThreads: 1, interOpNumThreads: 1, enableMemPattern: false });
}

/** Loads a folder of Moonshine's published int8 files, and rebuilds their graphs around the same weights. */
export async function loadMoonshine(folder: string): Promise<SpeechModel> {
  const read = (name: string): Promise<Buffer> => readFile(join(folder, name));
  try {
    const config = JSON.parse(String(await read("config.json")));
    const shape = { width: config.hidden_size, heads: config.num_attention_heads, layers: config.num_hidden_layers };
    const vocabulary = createVocabulary(JSON.parse(String(await read("tokenizer.json"))));
    const weights = readWeights(await read("decoder_model_merged_quantized.onnx"));
    const decoder = await open(decoderGraph(weights, shape));
    const encoder = await open(encoderGraph(readWeights(await read("encoder_model_quantized.onnx")), weights, shape));
    return createMoonshine(encoder, decoder, shape, vocabulary);
  } catch (cause) {
    throw new Fault(`The speech model in ${folder} cannot be loaded: ${messageOf(cause)}`, { cause });
  }
}

export async function loadVad(): Promise<Vad> {
  return createSilero(await open(await readFile(new URL("../../models/silero-vad.onnx", import.meta.url))));
}
