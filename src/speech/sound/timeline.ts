import { FRAME_SAMPLES, type Frame, SAMPLE_RATE } from "../../core/audio.ts";
import { interpolate, KERNEL_REACH } from "../../core/resample.ts";

const PER_MS = SAMPLE_RATE / 1000;

/** Long enough to hold one punctual read under load, short enough to follow a drifting or reopened microphone. */
const ARRIVALS_MS = 1000;

/** Within one sound the reference stays gapless, unless the microphone has lost or gained this much. */
const SLIP_SAMPLES = 20 * PER_MS;

/** The reference that is kept for samples which the microphone has yet to deliver: four seconds. */
const PENDING_SAMPLES = 1 << 16;

export interface Timeline {
  heard(samples: Float32Array, nowMs: number): void;
  played(samples: Float32Array, rate: number, startMs: number): void;
  /** Drops the frame that has been begun. */
  forget(): void;
}

/**
 * Cuts the microphone into frames, each with what was being played meanwhile. The reference is placed as early as it
 * could have sounded, so its echo always comes after it. The canceller finds out by how much.
 */
export function createTimeline(onFrame: (frame: Frame) => void): Timeline {
  const pending = new Float32Array(PENDING_SAMPLES);
  /** For each recent read, when the first sample of all was captured if that read came without delay. */
  let arrivals: { atMs: number; originMs: number }[] = [];
  let heardCount = 0;
  let mic = new Float32Array(FRAME_SAMPLES);
  let playedTo = { index: 0, atMs: Number.NaN };

  function emit(): void {
    const from = (heardCount - FRAME_SAMPLES) % PENDING_SAMPLES;
    const frame = { mic, reference: pending.slice(from, from + FRAME_SAMPLES) };
    pending.fill(0, from, from + FRAME_SAMPLES);
    mic = new Float32Array(FRAME_SAMPLES);
    onFrame(frame);
  }

  return {
    forget() {
      mic.fill(0);
      pending.fill(0);
      arrivals = [];
    },
    heard(samples, nowMs) {
      arrivals = arrivals.filter(({ atMs }) => atMs > nowMs - ARRIVALS_MS);
      arrivals.push({ atMs: nowMs, originMs: nowMs - (heardCount + samples.length) / PER_MS });
      for (const sample of samples) {
        mic[heardCount++ % FRAME_SAMPLES] = sample;
        if (heardCount % FRAME_SAMPLES === 0) emit();
      }
    },
    played(samples, rate, startMs) {
      if (arrivals.length === 0) return;
      // A read can be late but never early, so the earliest tells the truth.
      const originMs = arrivals.reduce((least, arrival) => Math.min(least, arrival.originMs), Infinity);
      const byClock = Math.floor((startMs - originMs) * PER_MS);
      const follows = Math.abs(startMs - playedTo.atMs) < 0.01 && Math.abs(byClock - playedTo.index) < SLIP_SAMPLES;
      const start = follows ? playedTo.index : byClock;
      const stride = rate / SAMPLE_RATE;
      const count = Math.round(samples.length / stride);
      playedTo = { index: start + count, atMs: startMs + count / PER_MS };

      // Each block is resampled with its skirts, which add up to what resampling the whole stream would give.
      const values = interpolate(samples, -KERNEL_REACH * stride, stride, count + 2 * KERNEL_REACH);
      const frameStart = heardCount - (heardCount % FRAME_SAMPLES);
      values.forEach((value, i) => {
        const index = start - KERNEL_REACH + i;
        if (index >= frameStart && index < frameStart + PENDING_SAMPLES) pending[index % PENDING_SAMPLES]! += value;
      });
    },
  };
}
