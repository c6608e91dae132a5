import { FRAME_SAMPLES, type Frame } from "../../core/audio.ts";
import { interpolate } from "../../core/resample.ts";
import { createDelayTracker, REACH } from "./echo-delay.ts";
import { BLOCK, blockTransform, createEchoPath, PIECES } from "./echo-path.ts";
import { createEchoJudge } from "./echo-risk.ts";
import { append, power, type Spectrum } from "./spectrum.ts";

export interface Cancelled {
  /** The microphone less the predicted echo. Nothing is suppressed, so a person's voice passes unchanged. */
  clean: Float32Array;
  /** Whether what is left could be the speaker's own sound. */
  echoRisk: boolean;
}

export interface EchoCanceller {
  process(frame: Frame): Cancelled;
}

/** The blocks that are predicted each time: a frame, and the tracker's reach to either side. */
const REACH_BLOCKS = REACH / BLOCK;
const PREDICTED_BLOCKS = FRAME_SAMPLES / BLOCK + 2 * REACH_BLOCKS;
const INPUT_BLOCKS = PIECES + PREDICTED_BLOCKS - 1;
const MOST_SHIFT = 4 * REACH;
const HISTORY = (INPUT_BLOCKS + 1) * BLOCK + MOST_SHIFT;
const ECHO_FRAMES = (PIECES * BLOCK) / FRAME_SAMPLES + 1;

/** A frame that is cancelled this well shows the shift to be right (bench/echo.ts). */
const WELL_CANCELLED = 0.1;
const USUAL_SHIFT_STEP = 0.005;
/** A residual this many times what the filter expected may mean that the room has changed (bench/echo.ts). */
const SURPRISE = 5;

export async function createEchoCanceller(): Promise<EchoCanceller> {
  const path = createEchoPath();
  const tracker = createDelayTracker();
  const judge = createEchoJudge();
  const history = new Float32Array(HISTORY);
  const referencePowers = new Float32Array(ECHO_FRAMES);
  const residualPowers = new Float32Array(ECHO_FRAMES);
  let inputs: Spectrum[] = [];
  /** How many samples later the echo is than the path has it. The reference takes the whole ones, the echo the rest. */
  let shift = 0;
  let wholeShift = 0;
  let usualShift = 0;

  /** The echo around the present frame, by the whole shift. What has not been played yet counts as silence. */
  function predict(): Float32Array {
    const stale = wholeShift === Math.round(shift) && inputs.length > 0 ? PREDICTED_BLOCKS : INPUT_BLOCKS;
    wholeShift = Math.round(shift);
    for (let age = 0; age < stale; age++) {
      const start = HISTORY + REACH - wholeShift - (age + 2) * BLOCK;
      inputs[age] = blockTransform.forward(interpolate(history, start, 1, 2 * BLOCK));
    }
    const predicted = new Float32Array(PREDICTED_BLOCKS * BLOCK);
    for (let age = 0; age < PREDICTED_BLOCKS; age++) {
      predicted.set(path.predict(inputs.slice(age)), predicted.length - (age + 1) * BLOCK);
    }
    return predicted;
  }

  function alignAndPredict(mic: Float32Array): Float32Array {
    if (inputs.length === 0) {
      shift = usualShift;
      tracker.restart();
    }
    inputs = [...inputs.slice(0, FRAME_SAMPLES / BLOCK), ...inputs].slice(0, INPUT_BLOCKS);
    const predicted = predict();
    const lateness = tracker.lateness(mic, interpolate(predicted, wholeShift - shift, 1, predicted.length));
    shift = Math.max(-MOST_SHIFT, Math.min(MOST_SHIFT, shift + lateness));
    return Math.abs(shift - wholeShift) > 1 ? predict() : predicted;
  }

  function process({ mic, reference }: Frame): Cancelled {
    const referencePower = power(reference);
    append(referencePowers, Float32Array.of(referencePower));
    const recentReference = Math.max(...referencePowers);
    if (recentReference === 0) {
      if (inputs.length > 0) history.fill(0);
      inputs = [];
      judge.hear(power(mic));
      return { clean: mic, echoRisk: false };
    }

    append(history, reference);
    const predicted = alignAndPredict(mic);
    const echo = interpolate(predicted, REACH + wholeShift - shift, 1, FRAME_SAMPLES);
    const clean = mic.map((sample, i) => sample - echo[i]!);
    let residual = 0;
    let uncertainty = 0;
    for (let at = 0; at < FRAME_SAMPLES; at += BLOCK) {
      const blockInputs = inputs.slice(REACH_BLOCKS + (FRAME_SAMPLES - at) / BLOCK - 1);
      if (at > 0) {
        // What the block before has taught is put to use at once.
        const improved = path.predict(blockInputs);
        for (let i = 0; i < BLOCK; i++) clean[at + i]! -= improved[i]! - predicted[REACH + at + i]!;
      }
      const block = path.learn(blockInputs, interpolate(clean, at + shift - wholeShift, 1, BLOCK));
      residual += (block.left * BLOCK) / FRAME_SAMPLES;
      uncertainty += (block.uncertainty * BLOCK) / FRAME_SAMPLES;
    }

    if (power(clean) < WELL_CANCELLED * power(mic)) usualShift += USUAL_SHIFT_STEP * (shift - usualShift);
    judge.hear(residual);
    append(residualPowers, Float32Array.of(residual));
    const powers = {
      reference: referencePower,
      recentReference,
      predicted: power(echo),
      residual,
      recentResidual: Math.max(...residualPowers),
      uncertainty,
    };
    const missedEcho = (): boolean => (!path.located() || residual > SURPRISE * uncertainty) && path.findMissedEcho();
    return { clean, echoRisk: judge.risk(powers, missedEcho) };
  }

  return { process };
}
