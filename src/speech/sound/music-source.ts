import type { MusicFeed } from "../../core/audio.ts";
import { BLOCK_MS, blockSamples, fade, type Source } from "./source.ts";

/** Music drops at once and swells back over this long, so that it does not pump between a chime and a reply. */
const SWELL_MS = 500;

export interface MusicSource extends Source {
  set(feed: MusicFeed | undefined): void;
  /** There is a feed, whether or not it has sound ready. */
  wanted(): boolean;
}

/** `ducking` gives the share of its level that the music may have now. */
export function musicSource(rate: number, ducking: () => number): MusicSource {
  let feed: MusicFeed | undefined;
  let level = 0;
  let lastSample = 0;

  return {
    set(next) {
      feed = next;
    },
    wanted: () => feed !== undefined,
    next() {
      const block = feed?.(blockSamples(rate));
      const [from, cutAt] = [level, lastSample];
      // After a gap it is at its level within one block.
      level = block ? Math.min(ducking(), from ? from + BLOCK_MS / SWELL_MS : 1) : 0;
      lastSample = block ? fade(block, from, level).at(-1)! : 0;
      // A wave that is cut off clicks.
      return block ?? (cutAt ? fade(new Float32Array(blockSamples(rate)).fill(cutAt), 1, 0) : undefined);
    },
  };
}
