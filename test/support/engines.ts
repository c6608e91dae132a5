import { readFileSync, symlinkSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { onTestFinished } from "vitest";
import { createNetwork } from "../../src/adapters/network/network.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { openEngines } from "../../src/wiring/engines.ts";
import { manualClock } from "./manual-clock.ts";
import { models } from "./models.ts";

export const NEVER = new AbortController().signal;

/** The real engines on a manual clock, until the test ends. */
export function enginesWith(given, wires = systemWires) {
  const [clock, lines] = [manualClock(), []];
  const note = (line) => lines.push(line);
  const log = { debug: note, info: note, warn: note, error: note };
  const settings = () => ({ ...defaultSettings(), ...given });
  const engines = openEngines({ settings, clock, log, network: createNetwork({ settings, clock, wires }) });
  onTestFinished(engines.close);
  return { engines, clock, log, lines };
}

/** Lays out the hub's Moonshine base as sherpa-onnx takes it. */
export function sherpaMoonshine(folder) {
  for (const name of ["encoder_model_quantized.onnx", "decoder_model_merged_quantized.onnx"])
    symlinkSync(join(models.base, name), join(folder, name));
  const { vocab } = JSON.parse(readFileSync(join(models.base, "tokenizer.json"), "utf8")).model;
  const lines = Object.entries(vocab).map(([piece, id]) => `${Buffer.from(piece).toString("base64")} ${id}\n`);
  writeFileSync(join(folder, "tokens.txt"), lines.join(""));
  return folder;
}
