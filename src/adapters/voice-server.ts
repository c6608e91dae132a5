import { LRUCache } from "lru-cache";
import { type Clip, pauseAfter } from "../core/audio.ts";
import { CACHE_BYTES, type Studio } from "./voice-studio.ts";

export interface VoiceServer {
  readonly up: boolean;
  /** A whole clause, levelled and trimmed, or nothing if the server fails or is late. */
  say(clause: string, signal: AbortSignal): Promise<Clip | undefined>;
}

/** Reads as a studio does. A clause is played only once all of it has come, so a failure never breaks one off. */
export function serverReader(server: VoiceServer): Pick<Studio, "read" | "prepare"> {
  const clips = new LRUCache<string, Clip>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ samples }) => samples.byteLength + 1000,
    fetchMethod: (clause, _stale, { signal }) => server.say(clause, signal),
  });
  // A fetch rejects when its place in the cache is taken.
  const fetch = (clause: string): Promise<Clip | undefined> => clips.fetch(clause).catch(() => undefined);
  return {
    async *read([clause, next], signal) {
      const { promise: aborted, resolve } = Promise.withResolvers<undefined>();
      const stop = (): void => resolve(undefined);
      signal.addEventListener("abort", stop);
      const clip = await Promise.race([fetch(clause!), aborted]);
      signal.removeEventListener("abort", stop);
      if (!clip) return signal.aborted;
      if (next) void fetch(next);
      yield clip;
      if (next && !signal.aborted) yield pauseAfter(clause!, clip.rate);
      return true;
    },
    prepare(clause) {
      if (clause) void fetch(clause);
    },
  };
}
