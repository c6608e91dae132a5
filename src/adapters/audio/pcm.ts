const FULL_SCALE = 32_768;

/** Turns a stream of 16-bit little-endian bytes into the samples of one channel, wherever its chunks happen to be cut. */
export function pcmDecoder({ channels, speech } = { channels: 1, speech: 0 }): (bytes: Buffer) => Float32Array {
  const stride = 2 * channels;
  let rest: Buffer = Buffer.alloc(0);
  return (chunk) => {
    const bytes = rest.length > 0 ? Buffer.concat([rest, chunk]) : chunk;
    const view = new DataView(bytes.buffer, bytes.byteOffset, bytes.length);
    const samples = new Float32Array(Math.floor(bytes.length / stride));
    for (let i = 0; i < samples.length; i++) samples[i] = view.getInt16(stride * i + 2 * speech, true) / FULL_SCALE;
    rest = Buffer.from(bytes.subarray(stride * samples.length));
    return samples;
  };
}

export function encodePcm(samples: Float32Array): Buffer {
  const whole = Int16Array.from(samples, (x) =>
    Math.max(-FULL_SCALE, Math.min(FULL_SCALE - 1, Math.round(x * FULL_SCALE))),
  );
  return Buffer.from(whole.buffer);
}
