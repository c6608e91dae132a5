const FULL_SCALE = 32_768;

/** Turns a stream of 16-bit little-endian bytes into samples, wherever its chunks happen to be cut. */
export function pcmDecoder(): (bytes: Buffer) => Float32Array {
  let rest: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const samples = new Float32Array(bytes.length >> 1);
    for (let i = 0; i < samples.length; i++) samples[i] = view.getInt16(2 * i, true) / FULL_SCALE;
    rest = Buffer.from(bytes.subarray(2 * samples.length));
    return samples;
  };
}

export function encodePcm(samples: Float32Array): Buffer {
  const whole = Int16Array.from(samples, (x) =>
    Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(x * FULL_SCALE))),
  );
  return Buffer.from(whole.buffer);
}
