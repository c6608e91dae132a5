import type { Clip } from "../../core/audio.ts";
import { encodePcm } from "../audio/pcm.ts";

/** Clips of one rate, as a mono 16-bit WAV file. */
export function wavOf(clips: Clip[], rate: number): Buffer {
  const sound = Buffer.concat(clips.map(({ samples }) => encodePcm(samples)));
  const [whole, half] = [(...all: number[]) => Uint32Array.from(all), (...all: number[]) => Uint16Array.from(all)];
  const format = [whole(16), half(1, 1), whole(rate, 2 * rate), half(2, 16)];
  const head = ["RIFF", whole(36 + sound.length), "WAVEfmt ", ...format, "data", whole(sound.length)];
  return Buffer.concat([
    ...head.map((part) => (typeof part === "string" ? Buffer.from(part) : Buffer.from(part.buffer))),
    sound,
  ]);
}
