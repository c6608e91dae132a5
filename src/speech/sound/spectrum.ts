import FFT from "fft.js";

/** Real and imaginary parts in turn, from 0 Hz up to and including half the sample rate. */
export type Spectrum = Float64Array;

export interface Transform {
  /** Pads the samples with silence, after putting them at `offset`. */
  forward(samples: ArrayLike<number>, offset?: number): Spectrum;
  /** The result is overwritten by the next call. */
  inverse(spectrum: Spectrum): Float64Array;
}

export function createTransform(size: number): Transform {
  const fft = new FFT(size);
  const real = new Float64Array(size);
  const result = new Float64Array(size);
  const bins = new Float64Array(2 * size);
  const complex = new Float64Array(2 * size);
  return {
    forward(samples, offset = 0) {
      real.fill(0).set(samples, offset);
      fft.realTransform(bins, real);
      return bins.slice(0, size + 2);
    },
    inverse(spectrum) {
      bins.set(spectrum);
      fft.completeSpectrum(bins);
      fft.inverseTransform(complex, bins);
      for (let i = 0; i < size; i++) result[i] = complex[2 * i]!;
      return result;
    },
  };
}

export function binPower(spectrum: Spectrum, bin: number): number {
  return spectrum[2 * bin]! ** 2 + spectrum[2 * bin + 1]! ** 2;
}

/** Adds `a` times the conjugate of `b` to `sum`, which correlates the two. */
export function addCorrelation(sum: Spectrum, a: Spectrum, b: Spectrum): void {
  for (let i = 0; i < sum.length; i += 2) {
    sum[i]! += a[i]! * b[i]! + a[i + 1]! * b[i + 1]!;
    sum[i + 1]! += a[i + 1]! * b[i]! - a[i]! * b[i + 1]!;
  }
}

export function power(samples: Float32Array): number {
  let sum = 0;
  for (let i = 0; i < samples.length; i++) sum += samples[i]! ** 2;
  return sum / samples.length;
}

/** Drops the oldest samples of a history to make room for new ones. */
export function append(history: Float32Array, samples: Float32Array): void {
  history.copyWithin(0, samples.length).set(samples, history.length - samples.length);
}
