/** -20 dBFS while speaking, which leaves room for the peaks of all five voices. */
const TARGET_RMS = 0.1;
/** Above this, peaks are rounded off rather than clipped. */
const KNEE = 0.8;
/** After the gain. Below it are breath and hiss, and above it even the start of an "f". */
const SILENCE = 0.01;
const LEAD_MS = 4;
/** Lets the last sound die away. */
const TAIL_MS = 40;
/** A voice that hesitates for longer sounds finished. */
const LONGEST_GAP_MS = 200;
/** Pieces end on the mixer's blocks, which it would otherwise fill up with silence in the middle of a word. */
const GRAIN_MS = 20;

/** The gain that brings this speech, its pauses aside, to the common loudness. */
export function gainFor(speech: Float32Array): number {
  const block = 256;
  const powers = Array.from({ length: Math.floor(speech.length / block) }, (_, index) =>
    speech.subarray(index * block, (index + 1) * block).reduce((sum, sample) => sum + (sample * sample) / block, 0),
  );
  const mean = (values: number[]): number => values.reduce((sum, value) => sum + value, 0) / values.length;
  const floor = mean(powers) / 100;
  const power = mean(powers.filter((value) => value > floor));
  if (!(power > 0)) throw new Error("the voice makes no sound");
  return TARGET_RMS / Math.sqrt(power);
}

function limit(sample: number): number {
  const over = Math.abs(sample) - KNEE;
  return over <= 0 ? sample : Math.sign(sample) * (KNEE + (1 - KNEE) * Math.tanh(over / (1 - KNEE)));
}

/** Levels the pieces of one clause, given in order, and trims the silence before, within and after it. */
export function clauseShaper(gain: number, rate: number): (samples: Float32Array, last: boolean) => Float32Array {
  const count = (ms: number): number => Math.round((ms * rate) / 1000);
  const halfGap = count(LONGEST_GAP_MS / 2);
  const kept: number[] = [];
  const quiet: number[] = [];
  let begun = false;
  return (samples, last) => {
    for (const raw of samples) {
      const sample = limit(raw * gain);
      if (Math.abs(sample) < SILENCE) {
        quiet.push(sample);
        continue;
      }
      if (!begun) quiet.splice(0, quiet.length - count(LEAD_MS));
      if (quiet.length > 2 * halfGap) quiet.splice(halfGap, quiet.length - 2 * halfGap);
      kept.push(...quiet, sample);
      quiet.length = 0;
      begun = true;
    }
    if (!last) return Float32Array.from(kept.splice(0, kept.length - (kept.length % count(GRAIN_MS))));
    const tail = begun ? quiet.slice(0, count(TAIL_MS)) : [];
    return Float32Array.from([...kept, ...tail.map((sample, at) => sample * (1 - at / tail.length))]);
  };
}
