import { SAMPLE_RATE } from "../../core/audio.ts";
import type { EarsSetup } from "../../core/hearing.ts";
import type { SpeechModel } from "../model/types.ts";

/**
 * A second opinion takes about five times as long as the trial, and so would add half a second to a reply on a machine
 * that needs this. Set by the reply-time part of `npm run bench`.
 */
export const SLOW_TRIAL_MS = 100;

export const isSpared = (wanted: EarsSetup["secondOpinion"], ms: number): boolean =>
  wanted === "auto" ? ms > SLOW_TRIAL_MS : wanted === "seldom";

export const HUM = Float32Array.from({ length: SAMPLE_RATE }, (_, n) => 0.1 * Math.sin(n / 10));

function processorMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

/**
 * How long a warm model takes over a second of sound and a few tokens. It counts the processor's time, since all the
 * other models are loading meanwhile.
 */
export async function trialMs(model: SpeechModel): Promise<number> {
  const beganMs = processorMs();
  const decoding = await model.listen(HUM);
  for (const word of ["one", "two"]) await decoding.nodes([model.vocabulary.encode(word)]);
  return processorMs() - beganMs;
}
