/** How far one sample's influence reaches to either side, in samples at the lower of the two rates. */
export const KERNEL_REACH = 32;
const STEPS_PER_SAMPLE = 256;

/** The right half of a sinc under a Blackman window. */
const kernel = Float32Array.from({ length: KERNEL_REACH * STEPS_PER_SAMPLE + 2 }, (_, step) => {
  const angle = (Math.PI * step) / STEPS_PER_SAMPLE;
  const window = 0.42 + 0.5 * Math.cos(angle / KERNEL_REACH) + 0.08 * Math.cos((2 * angle) / KERNEL_REACH);
  return step === 0 ? 1 : (window * Math.sin(angle)) / angle;
});

function weight(distance: number): number {
  const step = Math.abs(distance) * STEPS_PER_SAMPLE;
  const whole = step | 0;
  return kernel[whole]! + (step - whole) * (kernel[whole + 1]! - kernel[whole]!);
}

/**
 * Reads `count` values from `samples`, the first at `start` and the rest `stride` apart. Both may be fractions, and
 * there is silence beyond either end. It keeps no state, so a sound can be read in pieces and from any point.
 */
export function interpolate(samples: Float32Array, start: number, stride: number, count: number): Float32Array {
  const values = new Float32Array(count);
  if (stride === 1 && Number.isInteger(start)) {
    for (let n = 0; n < count; n++) values[n] = samples[start + n] ?? 0;
    return values;
  }
  const band = Math.min(1, 1 / stride);
  const reach = KERNEL_REACH / band;
  const taps = new Float32Array(Math.floor(2 * reach));
  let tapsOffset = Number.NaN;
  for (let n = 0; n < count; n++) {
    const position = start + n * stride;
    const first = Math.ceil(position - reach);
    // With a whole stride every value has the same weights.
    if (!(Math.abs(first - position - tapsOffset) < 1e-6)) {
      tapsOffset = first - position;
      for (let i = 0; i < taps.length; i++) taps[i] = weight((tapsOffset + i) * band);
    }
    const end = Math.min(taps.length, samples.length - first);
    let sum = 0;
    for (let i = Math.max(0, -first); i < end; i++) sum += samples[first + i]! * taps[i]!;
    values[n] = sum * band;
  }
  return values;
}
