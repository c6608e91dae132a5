import { FRAME_SAMPLES, type Frame } from "../../core/audio.ts";
import { interpolate, KERNEL_REACH } from "../../core/resample.ts";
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
const HISTORY = (INPUT_BLOCKS + 1) * BLOCK + MOST_SHIFT + KERNEL_REACH;
const ECHO_FRAMES = (PIECES * BLOCK) / FRAME_SAMPLES + 1;

/** A frame that is cancelled this well shows the shift to be right (bench/echo.ts). */
const WELL_CANCELLED = 0.1;
const USUAL_SHIFT_STEP = 0.005;
/** A residual this many times what the filter expected may mean that the room has changed (bench/echo.ts). */
const SURPRISE = 5;
/** A smaller correction than this, in samples, can wait for the next frame. */
const SMALL_SHIFT = 0.1;

export async function createEchoCanceller(): Promise<EchoCanceller> {
  const path = createEchoPath();
  const tracker = createDelayTracker();
  const judge = createEchoJudge();
  const history = new Float32Array(HISTORY);
  const referencePowers = new Float32Array(ECHO_FRAMES);
  /** The reference, delayed by `shift` so that the path stays the same. It runs `REACH` past the present frame. */
  const aligned = new Float32Array((INPUT_BLOCKS + 1) * BLOCK);
  let inputs: Spectrum[] = [];
  let shift = 0;
  let usualShift = 0;

  /** Renews the newest blocks of the aligned reference, and predicts the echo around the present frame. */
  function predict(renewedBlocks: number): Float32Array {
    const count = Math.min(aligned.length, renewedBlocks * BLOCK);
    aligned.set(interpolate(history, HISTORY + REACH - count - shift, 1, count), aligned.length - count);
    for (let age = 0; age < Math.min(renewedBlocks, INPUT_BLOCKS); age++) {
      const end = aligned.length - age * BLOCK;
      inputs[age] = blockTransform.forward(aligned.subarray(end - 2 * BLOCK, end));
    }
    const predicted = new Float32Array(PREDICTED_BLOCKS * BLOCK);
    for (let age = 0; age < PREDICTED_BLOCKS; age++) {
      predicted.set(path.predict(inputs.slice(age)), predicted.length - (age + 1) * BLOCK);
    }
    return predicted;
  }

  function alignAndPredict(mic: Float32Array): Float32Array {
    const starting = inputs.length === 0;
    if (starting) {
      shift = usualShift;
      tracker.restart();
    }
    aligned.copyWithin(0, FRAME_SAMPLES);
    inputs = [...inputs.slice(0, FRAME_SAMPLES / BLOCK), ...inputs].slice(0, INPUT_BLOCKS);
    let predicted = predict(starting ? Infinity : PREDICTED_BLOCKS);
    const lateness = path.located() ? tracker.lateness(mic, predicted) : 0;
    shift = Math.max(-MOST_SHIFT, Math.min(MOST_SHIFT, shift + lateness));
    if (Math.abs(lateness) > SMALL_SHIFT) predicted = predict(Math.abs(lateness) > 0.5 ? Infinity : PREDICTED_BLOCKS);
    return predicted.subarray(REACH, REACH + FRAME_SAMPLES);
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
    const echo = alignAndPredict(mic);
    const clean = new Float32Array(FRAME_SAMPLES);
    let residual = 0;
    let uncertainty = 0;
    for (let at = 0; at < FRAME_SAMPLES; at += BLOCK) {
      const blockInputs = inputs.slice(REACH_BLOCKS + (FRAME_SAMPLES - at) / BLOCK - 1);
      const predicted = at === 0 ? echo : path.predict(blockInputs);
      for (let i = 0; i < BLOCK; i++) clean[at + i] = mic[at + i]! - predicted[i]!;
      const block = path.learn(blockInputs, clean.subarray(at, at + BLOCK));
      residual += (block.left * BLOCK) / FRAME_SAMPLES;
      uncertainty += (block.uncertainty * BLOCK) / FRAME_SAMPLES;
    }

    if (power(clean) < WELL_CANCELLED * power(mic)) usualShift += USUAL_SHIFT_STEP * (shift - usualShift);
    judge.hear(residual);
    const powers = { reference: referencePower, recentReference, predicted: power(echo), residual, uncertainty };
    const missedEcho = (): boolean => (!path.located() || residual > SURPRISE * uncertainty) && path.findMissedEcho();
    return { clean, echoRisk: judge.risk(powers, missedEcho) };
  }

  return { process };
}
