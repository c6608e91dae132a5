import { readFile } from "node:fs/promises";
import { InferenceSession } from "onnxruntime-node";
import { createPiper, type Piper, type PiperConfig, STAGES, type Stages } from "../speech/voice/piper.ts";
import { FRUGAL, openPrepared, POOLED } from "./prepared.ts";

/** Rejects for a voice that was exported with other names. */
async function stagesOf(path: string): Promise<Stages> {
  let cut: ((inputs: string[], outputs: string[]) => Uint8Array) | undefined;
  async function stage(part: keyof Stages): Promise<InferenceSession> {
    const { inputs, output } = STAGES[part];
    const session = await openPrepared({
      part,
      files: [path],
      options: part === "vocoder" ? POOLED : FRUGAL,
      async build() {
        cut ??= (await import("../speech/voice/cut-graph.ts")).graphCutter(await readFile(path));
        return cut(inputs, [output]);
      },
    });
    // Where the names mean other tensors, the stage reaches back to the phonemes.
    if (inputs.length && session.inputNames.includes("input")) throw new Error(`${output} needs more than ${inputs}`);
    return session;
  }
  return { flow: await stage("flow"), vocoder: await stage("vocoder"), encoder: await stage("encoder") };
}

/** `path` is a voice's .onnx file, with its .onnx.json beside it. */
export async function loadPiper(
  path: string,
  manner: { speed: number; noise: number },
): Promise<{ piper: Piper; config: PiperConfig }> {
  const config: PiperConfig = JSON.parse(await readFile(`${path}.json`, "utf8"));
  const model = await stagesOf(path).catch(() => InferenceSession.create(path, POOLED));
  return { piper: createPiper(model, config, manner), config };
}
