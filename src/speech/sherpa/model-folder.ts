import { createReadStream } from "node:fs";
import { glob, stat } from "node:fs/promises";
import { basename, join } from "node:path";
import { text } from "node:stream/consumers";
import { Fault } from "../../core/fault.ts";

export interface SherpaModel {
  kind: keyof typeof KINDS;
  streaming: boolean;
  tokens: string;
  /** sherpa-onnx's `modelConfig`. */
  config: object;
}

/** The first whose files are all there. Each has sherpa-onnx's name for it, and for each of its files. */
const KINDS = {
  transducer: ["transducer", { encoder: /encoder/, decoder: /decoder/, joiner: /joiner/ }],
  Moonshine: ["moonshine", { encoder: /^encoder_model/, mergedDecoder: /^decoder_model_merged/ }],
  "Moonshine in four files": [
    "moonshine",
    {
      preprocessor: /^preprocess/,
      encoder: /^encode\b/,
      uncachedDecoder: /^uncached_decode/,
      cachedDecoder: /^cached_decode/,
    },
  ],
  Whisper: ["whisper", { encoder: /-encoder\.(int8\.)?onnx/, decoder: /-decoder\.(int8\.)?onnx/ }],
  "NeMo CTC": ["nemoCtc", { model: /^model\./ }],
} satisfies Record<string, [string, Record<string, RegExp>]>;

/** An ONNX file ends in its metadata. */
async function metadataOf(path: string): Promise<string> {
  return text(createReadStream(path, { start: Math.max(0, (await stat(path)).size - 65_536) }));
}

/** Tells what a folder holds from the names of its files, which may be one folder further down, as Vosk's are. */
export async function sherpaModelIn(folder: string, language: string): Promise<SherpaModel> {
  if (!(await stat(folder).catch(() => undefined))?.isDirectory()) throw new Fault(`${folder} is not a folder`);
  const names = await Array.fromAsync(glob(["*", "*/*"], { cwd: folder }));
  const paths = names.sort().map((name) => join(folder, name));
  const small = (path: string): number => Number(/int8|quantized/.test(basename(path)));
  const models = paths.filter((path) => /\.(onnx|ort)$/.test(path)).sort((a, b) => small(b) - small(a));

  for (const [kind, [key, patterns]] of Object.entries(KINDS)) {
    const files = Object.entries(patterns).map(([role, name]) => [
      role,
      models.find((path) => name.test(basename(path))),
    ]);
    if (files.some(([, path]) => !path)) continue;
    const metadata = await metadataOf(files[0]![1]!);
    if (key === "nemoCtc" && !metadata.includes("EncDec")) continue;
    const tokens = paths.find((path) => path.endsWith("tokens.txt"));
    if (!tokens) throw new Fault(`${folder} has a ${kind} model, but no tokens.txt`);
    const options = key === "whisper" && !/\.en-/.test(basename(files[0]![1]!)) ? { language, task: "transcribe" } : {};
    return {
      kind: kind as SherpaModel["kind"],
      streaming: /decode_chunk_len|chunk_shift/.test(metadata),
      tokens,
      config: { [key]: { ...Object.fromEntries(files), ...options }, tokens, numThreads: 1 },
    };
  }
  throw new Fault(
    `${folder} has no model that Skillet knows. It takes sherpa-onnx's Zipformer, Parakeet, Whisper and Moonshine ` +
      "models, unpacked, with their files' own names",
  );
}
