import { FRAME_SAMPLES, SAMPLE_RATE } from "../../core/audio.ts";

/** About four seconds, which holds the longest phrase and what came before it. */
const KEPT_FRAMES = 128;
/** Loudness is taken where voices are strong and a running tap or a hum is not. */
const [LOW_RATE, HIGH_RATE] = [200, 2500].map((hertz) => 1 - Math.exp((-2 * Math.PI * hertz) / SAMPLE_RATE)) as [
  number,
  number,
];
/** One step of 16-bit sound, so that digital silence has a level too. */
const SILENCE = 3e-5;

/** The last few seconds from the microphone. Frames are numbered from creation, and ranges leave out their end. */
export class RecentSound {
  /** The number of frames so far. */
  now = 0;
  readonly #samples = new Float32Array(KEPT_FRAMES * FRAME_SAMPLES);
  readonly #levels = new Float32Array(KEPT_FRAMES);
  readonly #speech = new Float32Array(KEPT_FRAMES);
  #low = 0;
  #high = 0;

  add(frame: Float32Array, speechProbability: number): void {
    let energy = 0;
    for (let index = 0; index < FRAME_SAMPLES; index++) {
      this.#low += LOW_RATE * (frame[index]! - this.#low);
      this.#high += HIGH_RATE * (frame[index]! - this.#low - this.#high);
      energy += this.#high * this.#high;
    }
    const slot = this.now++ % KEPT_FRAMES;
    this.#samples.set(frame, slot * FRAME_SAMPLES);
    this.#levels[slot] = Math.sqrt(energy / FRAME_SAMPLES);
    this.#speech[slot] = speechProbability;
  }

  /** Each frame's amplitude in the voice band. */
  levels(from: number, to: number): number[] {
    return read(this.#levels, from, to).map((level) => level + SILENCE);
  }

  speech(from: number, to: number): number[] {
    return read(this.#speech, from, to);
  }

  samples(from: number, to: number): Float32Array {
    const samples = new Float32Array((to - from) * FRAME_SAMPLES);
    for (let frame = Math.max(0, from); frame < to; frame++) {
      const start = (frame % KEPT_FRAMES) * FRAME_SAMPLES;
      samples.set(this.#samples.subarray(start, start + FRAME_SAMPLES), (frame - from) * FRAME_SAMPLES);
    }
    return samples;
  }
}

function read(ring: Float32Array, from: number, to: number): number[] {
  const values: number[] = [];
  for (let frame = from; frame < to; frame++) values.push(frame < 0 ? 0 : ring[frame % KEPT_FRAMES]!);
  return values;
}
