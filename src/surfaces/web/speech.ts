import pLimit from "p-limit";
import type { Clip } from "../../core/audio.ts";
import { Refused } from "../refusal.ts";
import type { Desk } from "./desk.ts";

const MOST_WAITING = 16;

/** The speaker's own voice as a file. There is one voice process, so this gives way to every spoken turn. */
export function createSpeech({
  hub,
  synthesise,
  wavOf,
}: Desk): (text: string, wanted: AbortSignal) => Promise<Uint8Array> {
  const inTurn = pLimit(1);

  /** Undefined if a turn was under way or began. The voice keeps the clauses that it has made for the next try. */
  async function attempt(text: string, wanted: AbortSignal): Promise<Clip[] | undefined> {
    const idle = hub.status().phase === "idle";
    const changed = new AbortController();
    const signal = AbortSignal.any([wanted, changed.signal]);
    const stopListening = hub.onStatus(({ phase }) => (phase === "idle") === idle || changed.abort());
    try {
      if (!idle) return await new Promise((resolve) => signal.addEventListener("abort", () => resolve(undefined)));
      const clips = await Array.fromAsync(synthesise(text, signal));
      return signal.aborted ? undefined : clips;
    } finally {
      stopListening();
    }
  }

  async function make(text: string, wanted: AbortSignal): Promise<Uint8Array> {
    let clips: Clip[] | undefined;
    while (!clips) {
      wanted.throwIfAborted();
      clips = await attempt(text, wanted);
    }
    if (!clips[0]) throw new Refused("invalid", "The voice made no sound of that.");
    return wavOf(clips, clips[0].rate);
  }

  return async (text, wanted) => {
    if (inTurn.pendingCount >= MOST_WAITING)
      throw new Refused("busy", "The voice has too much to say. Try again in a moment.");
    return inTurn(make, text, wanted);
  };
}
