import type { Clip, Mixer } from "../../core/audio.ts";
import type { Clock } from "../../core/ports.ts";
import { interpolate } from "../../core/resample.ts";
import { BLOCK_MS, blockOf, durationMs, fade, type Source } from "./source.ts";

/** After a hold the voice goes back by about a syllable, so that no word is left in halves. */
const REWIND_MS = 250;

/** How much speech is fetched ahead of what is sounding. */
const AHEAD_MS = 3000;

/** A whole number of samples at every usual rate. */
const CUT_MS = 20;

interface Utterance {
  /** The clips end to end, from a little before the position, so that neither a seam nor a rewind is heard. */
  tape: Clip;
  positionMs: number;
  /** What to call as the position passes each place on the tape. */
  marks: { ms: number; onStart(): void }[];
  /** When the last block given to the mixer will have sounded. */
  endMs: number;
  /** Called when a block has been played, or the rest is no longer wanted. */
  onProgress(): void;
}

const leftMs = ({ tape, positionMs }: Utterance): number => durationMs(tape) - positionMs;

function append(utterance: Utterance, clip: Clip): void {
  const { tape, positionMs } = utterance;
  const spentMs = Math.max(0, Math.floor((positionMs - REWIND_MS) / CUT_MS) - 1) * CUT_MS;
  // A fallback voice may take over mid-reply, at a rate of its own.
  const stride = tape.rate / clip.rate;
  const count = Math.round(((Math.max(durationMs(tape), positionMs) - spentMs) * clip.rate) / 1000);
  const samples = new Float32Array(count + clip.samples.length);
  samples.set(interpolate(tape.samples, (spentMs * tape.rate) / 1000, stride, count));
  samples.set(clip.samples, count);
  utterance.tape = { samples, rate: clip.rate };
  utterance.positionMs -= spentMs;
  for (const mark of utterance.marks) mark.ms -= spentMs;
  if (clip.onStart) utterance.marks.push({ ms: (count * 1000) / clip.rate, onStart: clip.onStart });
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
    if (held || !current || current.positionMs === 0) return;
    fadeOut = fade(blockOf(current.tape, current.positionMs, rate), 1, 0);
    current.positionMs = Math.max(0, current.positionMs - REWIND_MS);
    interrupted = true;
  }

  async function feed(utterance: Utterance, clips: AsyncIterable<Clip>, signal: AbortSignal): Promise<void> {
    const drainTo = async (ms: number): Promise<void> => {
      while (leftMs(utterance) > ms && !signal.aborted) {
        await new Promise<void>((resolve) => {
          utterance.onProgress = resolve;
        });
      }
    };
    for await (const clip of clips) {
      if (signal.aborted) return;
      append(utterance, clip);
      onSound();
      await drainTo(AHEAD_MS);
      if (signal.aborted) return;
    }
    await drainTo(0);
  }

  function remove(utterance: Utterance): void {
    const place = queue.indexOf(utterance);
    if (place < 0) return;
    if (place === 0 && leftMs(utterance) > 0) interrupt();
    queue.splice(place, 1);
    utterance.onProgress();
    onSound();
  }

  return {
    speak(clips, callerSignal) {
      const signal = AbortSignal.any([callerSignal, closing.signal]);
      if (signal.aborted) return Promise.resolve();
      const tape = { samples: new Float32Array(), rate };
      const utterance: Utterance = { tape, positionMs: 0, marks: [], endMs: 0, onProgress() {} };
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
          const soundingMs = utterance.endMs - clock.steadyMs();
          if (soundingMs > 0 && !signal.aborted) clock.after(soundingMs, resolve);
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
      if (held || !current || leftMs(current) <= 0) return undefined;
      const block = blockOf(current.tape, current.positionMs, rate);
      if (interrupted && current.positionMs > 0) fade(block, 0, 1);
      interrupted = false;
      current.positionMs += BLOCK_MS;
      current.endMs = endMs;
      while (current.marks[0] && current.marks[0].ms < current.positionMs) current.marks.shift()!.onStart();
      current.onProgress();
      return block;
    },
  };
}
