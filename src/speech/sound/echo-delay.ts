import { FRAME_SAMPLES } from "../../core/audio.ts";
import { addCorrelation, createTransform, power } from "./spectrum.ts";

/** The largest jump that is followed, either way: 32 ms. After a larger one the path is learnt again. */
export const REACH = FRAME_SAMPLES;

// The constants below were set with bench/echo.ts.
/** Evidence is the log of how much less residual a jump leaves, summed over frames, less this toll for each. */
const TOLL = 0.1;
const ENOUGH_EVIDENCE = 0.5;
const FAINT = 0.01;
const LOUDEST_DECAY = 0.9;
/** In samples squared: the doubt after a jump, and what two clocks' drift adds to it in a frame. */
const JUMP_VARIANCE = 0.25;
const DRIFT_VARIANCE = 0.002;
/** Neighbouring samples of speech are alike, so a frame holds only about this many independent ones. */
const INDEPENDENT_SAMPLES = 40;

const transform = createTransform(4 * FRAME_SAMPLES);

export interface DelayTracker {
  /**
   * How many samples later than predicted the echo is in this frame. `predicted` runs from `REACH` before the frame to
   * `REACH` after it.
   */
  lateness(mic: Float32Array, predicted: Float32Array): number;
  /** A new sound begins, whose timing has nothing to do with the last one's. */
  restart(): void;
}

/** Turns down low tones, which tell little about timing, and the highest, which are too fast to interpolate. */
function sharpen(samples: Float32Array): Float32Array {
  const sharp = new Float32Array(samples.length);
  for (let i = 3; i < samples.length; i++) {
    sharp[i] = samples[i]! + 1.1 * samples[i - 1]! - 0.8 * samples[i - 2]! - 0.9 * samples[i - 3]!;
  }
  return sharp;
}

/**
 * Each sound starts whenever the device gets to it, and then drifts. Sliding the predicted echo along the microphone
 * finds that within a frame, and leaves what has been learnt about the room untouched.
 */
export function createDelayTracker(): DelayTracker {
  const evidence = new Float64Array(2 * REACH);
  let variance = JUMP_VARIANCE;

  let loudest = 0;

  function restart(): void {
    evidence.fill(0);
    variance = JUMP_VARIANCE;
  }

  function jump(mic: Float32Array, predicted: Float32Array): number | undefined {
    const cross = new Float64Array(4 * FRAME_SAMPLES + 2);
    addCorrelation(cross, transform.forward(predicted), transform.forward(mic));
    const match = transform.inverse(cross);
    const left = new Float64Array(2 * REACH + 1);
    let energy = (power(mic) + power(predicted.subarray(0, FRAME_SAMPLES))) * FRAME_SAMPLES + 1e-9;
    for (let at = 0; at < left.length; at++) {
      left[at] = energy - 2 * match[at]!;
      energy += (predicted[at + FRAME_SAMPLES] ?? 0) ** 2 - predicted[at]! ** 2;
    }
    /** The lowest point within half a sample, by a parabola. */
    const dip = (at: number): { offset: number; energy: number } => {
      const slope = (left[at + 1]! - left[at - 1]!) / 2;
      const curve = left[at + 1]! + left[at - 1]! - 2 * left[at]!;
      const offset = curve > 0 ? Math.max(-0.5, Math.min(0.5, -slope / curve)) : 0;
      return { offset, energy: Math.max(1e-9, left[at]! + slope * offset + (curve * offset ** 2) / 2) };
    };
    // A jump has to beat predicting nothing at all, or any silent stretch would attract it.
    const now = Math.min(dip(REACH).energy, power(mic) * FRAME_SAMPLES + 1e-9);
    // The dying tail of a tone fits at every one of its periods, so faint frames count for little.
    loudest = Math.max(loudest * LOUDEST_DECAY, power(predicted) * FRAME_SAMPLES);
    const floor = FAINT * loudest;
    let best = REACH;
    for (let at = 1; at < evidence.length; at++) {
      evidence[at] = Math.max(0, evidence[at]! + Math.log((now + floor) / (dip(at).energy + floor)) - TOLL);
      if (evidence[at]! > evidence[best]!) best = at;
    }
    if (evidence[best]! < ENOUGH_EVIDENCE) return undefined;
    restart();
    return REACH - best - dip(best).offset;
  }

  /** A fraction of a sample, from how far the residual follows the slope of the prediction. */
  function drift(mic: Float32Array, predicted: Float32Array): number {
    let along = 0;
    let steepness = 0;
    let residual = 1e-9;
    for (let i = 1; i < FRAME_SAMPLES; i++) {
      const at = REACH + i;
      const slope = (8 * (predicted[at + 1]! - predicted[at - 1]!) - predicted[at + 2]! + predicted[at - 2]!) / 12;
      const error = mic[i]! - predicted[at]!;
      along += error * slope;
      steepness += slope ** 2;
      residual += error ** 2;
    }
    const noise = residual / INDEPENDENT_SAMPLES;
    const gain = variance / (variance * steepness + noise);
    variance = Math.min(JUMP_VARIANCE, gain * noise + DRIFT_VARIANCE);
    return Math.max(-0.5, Math.min(0.5, -gain * along));
  }

  return {
    restart,
    lateness(mic, predicted) {
      const sharp = [sharpen(mic), sharpen(predicted)] as const;
      return jump(...sharp) ?? drift(...sharp);
    },
  };
}
