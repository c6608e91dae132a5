import { spawn } from "node:child_process";
import { pipeline, type Readable } from "node:stream";
import { finished } from "node:stream/promises";
import { Unplayable } from "../../core/music.ts";

const SAMPLE_BYTES = Float32Array.BYTES_PER_ELEMENT;
/** Left to itself, ffmpeg reads up to a megabyte of a stream that it joins in mid-frame, which is a minute of radio. */
const BRIEF_PROBE = ["-formatprobesize", "16384", "-probesize", "8192", "-analyzeduration", "100000"];

export interface Decoder {
  /** Resolves when there is sound to read, or rejects with `Unplayable`. */
  ready: Promise<void>;
  /** Undefined while that many samples are not there, and after the end. */
  read(count: number): Float32Array | undefined;
  /** Resolves when the last sample has been read, or the signal has aborted. */
  ended: Promise<void>;
}

/**
 * Runs ffmpeg until the signal aborts. It may open only the file or the pipe, so nothing in a stream or a file can
 * make it fetch. It is held back by its full output pipe, which bounds the memory.
 */
export function decode(
  input: { path: string; atSeconds: number } | Readable,
  rate: number,
  signal: AbortSignal,
): Decoder {
  const source =
    "path" in input
      ? ["-protocol_whitelist", "file", "-ss", input.atSeconds.toFixed(3), "-i", `file:${input.path}`]
      : ["-protocol_whitelist", "pipe", ...BRIEF_PROBE, "-i", "pipe:0"];
  // ffmpeg's own mix to one channel of floats adds the sides up, and would pass full scale.
  const output = ["-map", "0:a:0", "-ac", "1", "-rematrix_maxval", "1", "-ar", String(rate), "-f", "f32le", "pipe:1"];
  const child = spawn("ffmpeg", ["-nostdin", "-loglevel", "quiet", ...source, ...output], {
    stdio: ["pipe", "pipe", "ignore"],
    killSignal: "SIGKILL",
    signal,
  });
  const { stdin, stdout } = child;
  if ("path" in input) stdin.destroy();
  else pipeline(input, stdin, () => stdin.destroy());

  const ready = Promise.withResolvers<void>();
  stdout.on("readable", () => (stdout.readableLength ? ready.resolve() : stdout.read()));
  child.on("error", ({ code }: NodeJS.ErrnoException) => {
    ready.reject(new Unplayable(code === "ENOENT" ? "noDecoder" : "noSound"));
  });
  signal.addEventListener("abort", () => stdout.destroy());
  const ended = finished(stdout, { writable: false }).catch(() => {});
  void ended.then(() => ready.reject(new Unplayable("noSound")));

  return {
    ready: ready.promise,
    ended,
    read(count) {
      const bytes: Buffer | null = stdout.read(count * SAMPLE_BYTES);
      if (!bytes) return undefined;
      const samples = new Float32Array(count);
      bytes.copy(new Uint8Array(samples.buffer));
      // A damaged file can decode to anything, and one NaN would poison the echo canceller.
      return samples.map((sample) => Math.max(-1, Math.min(1, sample || 0)));
    },
  };
}
