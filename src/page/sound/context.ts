let context: AudioContext | undefined;

/** A browser lets it sound only once somebody has touched the page. */
export function audio(): AudioContext {
  context ??= new AudioContext();
  void context.resume();
  return context;
}

/** From 0 at -60 dB to 1, as the speaker gives its own levels. */
export function levelOf(samples: Float32Array): number {
  const power = samples.reduce((sum, sample) => sum + sample * sample, 0) / samples.length;
  return Math.min(1, Math.max(0, 1 + Math.log10(power) / 6));
}
