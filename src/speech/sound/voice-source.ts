import type { Clip, Mixer } from "../../core/audio.ts";
import type { Clock } from "../../core/ports.ts";
import { BLOCK_MS, blockOf, durationMs, fade, type Source } from "./source.ts";

/** After a hold the voice goes back by about a syllable, so that no word is left in halves. */
const REWIND_MS = 250;

/** Clauses fetched ahead of the one that is sounding. */
const CLIPS_AHEAD = 2;

interface Utterance {
  clips: Clip[];
  positionMs: number;
  /** When the last block given to the mixer will have sounded. */
  endMs: number;
  /** Called when a clip has been used up, or the rest are no longer wanted. */
  onProgress(): void;
}

export interface VoiceSource extends Source {
  speak: Mixer["speak"];
  hold(held: boolean): void;
  speaking(): boolean;
  /** Ends every utterance, as if each had been aborted. */
  close(): void;
}

/** Utterances in the order they were asked for. `onSound` is called when there may be something new to play. */
export function voiceSource(rate: number, clock: Clock, onSound: () => void): VoiceSource {
  const queue: Utterance[] = [];
  const closing = new AbortController();
  let held = false;
  let fadeOut: Float32Array | undefined;
  let interrupted = false;

  /** Fades out from wherever the voice has got to. */
  function interrupt(): void {
    const current = queue[0];
    if (held || !current?.clips[0] || current.positionMs === 0) return;
    fadeOut = fade(blockOf(current.clips[0], current.positionMs, rate), 1, 0);
    current.positionMs = Math.max(0, current.positionMs - REWIND_MS);
    interrupted = true;
  }

  async function feed(utterance: Utterance, clips: AsyncIterable<Clip>, signal: AbortSignal): Promise<void> {
    const drainTo = async (count: number): Promise<void> => {
      while (utterance.clips.length > count && !signal.aborted) {
        await new Promise<void>((resolve) => {
          utterance.onProgress = resolve;
        });
      }
    };
    for await (const clip of clips) {
      if (signal.aborted) return;
      utterance.clips.push(clip);
      onSound();
      await drainTo(CLIPS_AHEAD);
      if (signal.aborted) return;
    }
    await drainTo(0);
  }

  function remove(utterance: Utterance): void {
    const place = queue.indexOf(utterance);
    if (place < 0) return;
    if (place === 0) interrupt();
    queue.splice(place, 1);
    utterance.onProgress();
    onSound();
  }

  return {
    speak(clips, callerSignal) {
      const signal = AbortSignal.any([callerSignal, closing.signal]);
      if (signal.aborted) return Promise.resolve();
      const utterance: Utterance = { clips: [], positionMs: 0, endMs: 0, onProgress() {} };
      const { promise, resolve, reject } = Promise.withResolvers<void>();
      const abort = (): void => {
        remove(utterance);
        resolve();
      };
      queue.push(utterance);
      signal.addEventListener("abort", abort);
      feed(utterance, clips, signal)
        .finally(() => remove(utterance))
        .then(() => {
          const leftMs = utterance.endMs - clock.steadyMs();
          if (leftMs > 0 && !signal.aborted) clock.after(leftMs, resolve);
          else resolve();
        }, reject);
      return promise.finally(() => signal.removeEventListener("abort", abort));
    },
    hold(wanted) {
      if (wanted) interrupt();
      held = wanted;
    },
    speaking: () => queue.length > 0,
    close: () => closing.abort(),
    next(endMs) {
      if (fadeOut) {
        const block = fadeOut;
        fadeOut = undefined;
        return block;
      }
      const current = queue[0];
      const clip = current?.clips[0];
      if (held || !clip) return undefined;
      const block = blockOf(clip, current.positionMs, rate);
      if (interrupted && current.positionMs > 0) fade(block, 0, 1);
      interrupted = false;
      current.positionMs += BLOCK_MS;
      current.endMs = endMs;
      if (current.positionMs >= durationMs(clip)) {
        current.clips.shift();
        current.positionMs = 0;
        current.onProgress();
      }
      return block;
    },
  };
}
