const SPAN_SAMPLES = 2048;
/** Moonshine did about as well at a third of this and at three times it. */
const LEVEL = 0.1;

/** A copy whose loudest 128 ms are at an ordinary level for speech. */
export function levelled(audio: Float32Array): Float32Array {
  let loudest = 1e-12;
  for (let start = 0; start < audio.length; start += SPAN_SAMPLES) {
    let energy = 0;
    for (const sample of audio.subarray(start, start + SPAN_SAMPLES)) energy += sample * sample;
    loudest = Math.max(loudest, energy);
  }
  const gain = LEVEL / Math.sqrt(loudest / SPAN_SAMPLES);
  return audio.map((sample) => sample * gain);
}
