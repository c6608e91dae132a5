import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { InferenceSession } from "onnxruntime-node";
import { Fault, messageOf } from "../core/fault.ts";
import type { Embed } from "../core/meaning.ts";
import { createMiniLm } from "../speech/model/minilm.ts";
import { FRUGAL } from "./prepared.ts";

export async function loadMiniLm(folder: string): Promise<Embed> {
  try {
    const session = await InferenceSession.create(join(folder, "model_quantized.onnx"), FRUGAL);
    return createMiniLm(session, JSON.parse(await readFile(join(folder, "tokenizer.json"), "utf8")));
  } catch (cause) {
    throw new Fault(`The sentence model in ${folder} cannot be loaded: ${messageOf(cause)}`, { cause });
  }
}
