import { addCorrelation, binPower, createTransform, type Spectrum } from "./spectrum.ts";

/** The path is learnt in pieces of 16 ms. Together they cover half a second of delay and reverberation. */
export const BLOCK = 256;
export const PIECES = 32;
const BINS = BLOCK + 1;
/** Up to 5 kHz. Above that an "s" is cancelled badly, being so sensitive to timing, and says little about who talks. */
const VOICE_BINS = 160;

// The constants below were set with bench/echo.ts.
const FIRST_VARIANCE = 0.03;
/** The share of each weight's power by which the room is expected to change in a block. */
const CHANGE = 2e-4;
/** Weights learnt from tones, before the echo has been found, are likely to be in the wrong pieces. */
const FIRST_CHANGE = 0.05;
/** How much of the reverberation is expected to be left one piece later. */
const DECAY = 0.5;
/** In theory a half. Successive blocks of speech are alike, so each teaches less than that. */
const CONFIDENCE = 0.25;
const NOISE_MEMORY = 0.6;
const CORRELATION_MEMORY = 0.93;
/** A correlation this many times its usual size is an echo and no accident. */
const CLEAR_PEAK = 9;
/** Each block, one piece in this many is cut back to its own 16 ms, which is the costly step. */
const TRIM_TURNS = 4;

const TAPER = Float32Array.from({ length: BLOCK }, (_, i) => Math.sin((Math.PI * i) / BLOCK) ** 2);

export const blockTransform = createTransform(2 * BLOCK);

/** Spectra of the reference, newest first, each of one block and the one before it. */
export type Inputs = Spectrum[];

export interface EchoPath {
  predict(inputs: Inputs): Float32Array;
  /** Learns from what a prediction left over. Returns its power, and what the filter's uncertainty accounts for. */
  learn(inputs: Inputs, residual: Float32Array): { left: number; uncertainty: number };
  /** Looks for a copy of the reference in the recent residual, and if there is one gets ready to learn it quickly. */
  findMissedEcho(): boolean;
  /** Whether an echo has ever been found. */
  located(): boolean;
}

/**
 * The way from speaker to microphone, as a partitioned frequency-domain Kalman filter. It knows how sure it is of each
 * weight, so it learns fast at first, and is hardly moved by a person talking once it is sure.
 */
export function createEchoPath(): EchoPath {
  const pieces = Array.from({ length: PIECES }, () => ({
    weights: new Float64Array(2 * BINS) as Spectrum,
    variance: new Float64Array(BINS).fill(FIRST_VARIANCE),
    correlation: new Float64Array(2 * BINS),
    recentInput: 0,
  }));
  const noise = new Float64Array(BINS);
  let recentResidual = 0;
  let located = false;
  let blocks = 0;

  function predict(inputs: Inputs): Float32Array {
    const sum = new Float64Array(2 * BINS);
    pieces.forEach(({ weights }, piece) => {
      const input = inputs[piece]!;
      for (let i = 0; i < sum.length; i += 2) {
        sum[i]! += weights[i]! * input[i]! - weights[i + 1]! * input[i + 1]!;
        sum[i + 1]! += weights[i]! * input[i + 1]! + weights[i + 1]! * input[i]!;
      }
    });
    return new Float32Array(blockTransform.inverse(sum).subarray(BLOCK));
  }

  function learn(inputs: Inputs, residual: Float32Array): { left: number; uncertainty: number } {
    const error = blockTransform.forward(residual, BLOCK);
    const spread = new Float64Array(BINS);
    const inputPower = new Float64Array(BINS);
    pieces.forEach((entry, piece) => {
      const input = inputs[piece]!;
      let total = 0;
      for (let bin = 0; bin < BINS; bin++) {
        const power = binPower(input, bin);
        spread[bin]! += entry.variance[bin]! * power;
        inputPower[bin]! += power;
        total += power;
      }
      entry.recentInput = CORRELATION_MEMORY * entry.recentInput + total;
    });

    recentResidual *= CORRELATION_MEMORY;
    const trust = new Float64Array(BINS);
    // Tapered, or the edges of the blocks would be taken for an echo.
    const whitened = blockTransform.forward(
      residual.map((sample, i) => sample * TAPER[i]!),
      BLOCK,
    );
    for (let bin = 0; bin < BINS; bin++) {
      const power = binPower(error, bin);
      noise[bin] = NOISE_MEMORY * noise[bin]! + (1 - NOISE_MEMORY) * power;
      trust[bin] = 1 / (spread[bin]! + 2 * noise[bin]! + 1e-9);
      recentResidual += 2 * power;
      const scale = bin < VOICE_BINS ? 1 / Math.sqrt(noise[bin]! * inputPower[bin]! + 1e-12) : 0;
      whitened[2 * bin]! *= scale;
      whitened[2 * bin + 1]! *= scale;
    }

    blocks += 1;
    const change = located ? CHANGE : FIRST_CHANGE;
    pieces.forEach((entry, piece) => {
      const { weights, variance, correlation } = entry;
      const input = inputs[piece]!;
      for (let bin = 0, i = 0; bin < BINS; bin++, i += 2) {
        const gain = variance[bin]! * trust[bin]!;
        weights[i]! += gain * (error[i]! * input[i]! + error[i + 1]! * input[i + 1]!);
        weights[i + 1]! += gain * (error[i + 1]! * input[i]! - error[i]! * input[i + 1]!);
        variance[bin] =
          variance[bin]! * (1 - CONFIDENCE * gain * binPower(input, bin)) + change * binPower(weights, bin);
        correlation[i]! *= CORRELATION_MEMORY;
        correlation[i + 1]! *= CORRELATION_MEMORY;
      }
      addCorrelation(correlation, whitened, input);
      if ((blocks + piece) % TRIM_TURNS === 0) {
        entry.weights = blockTransform.forward(blockTransform.inverse(weights).subarray(0, BLOCK));
      }
    });
    const powers = { left: 0, uncertainty: 0 };
    for (let bin = 0; bin < VOICE_BINS; bin++) {
      powers.left += binPower(error, bin) / (BLOCK * BINS);
      powers.uncertainty += spread[bin]! / (2 * BLOCK * BINS);
    }
    return powers;
  }

  function findMissedEcho(): boolean {
    const peaks = pieces.map(({ correlation }) => {
      const lags = blockTransform.inverse(correlation);
      let peak = 0;
      let sum = 0;
      for (let lag = 0; lag < BLOCK; lag++) {
        peak = Math.max(peak, lags[lag]! ** 2);
        sum += lags[lag]! ** 2;
      }
      return { peak, mean: sum / BLOCK };
    });
    const best = peaks.reduce((a, b) => (b.peak > a.peak ? b : a));
    if (best.peak <= CLEAR_PEAK ** 2 * Math.max(...peaks.map(({ peak, mean }) => mean - peak / BLOCK))) return false;

    const first = peaks.indexOf(best);
    const missed = Math.min(recentResidual / (pieces[first]!.recentInput + 1e-9), 30);
    pieces.forEach(({ weights, variance, correlation }, piece) => {
      const expected = missed * (piece < first - 1 ? 0 : DECAY ** Math.abs(piece - first));
      for (let bin = 0; bin < BINS; bin++) {
        // The first sighting replaces the guess that the echo could be anywhere. A later one means the room has changed.
        if (!located && piece !== first) weights[2 * bin] = weights[2 * bin + 1] = 0;
        const kept = located ? Math.max(variance[bin]!, Math.min(1, missed) * binPower(weights, bin)) : missed * 1e-4;
        variance[bin] = Math.max(kept, expected);
      }
      correlation.fill(0);
    });
    located = true;
    return true;
  }

  return { predict, learn, findMissedEcho, located: () => located };
}
