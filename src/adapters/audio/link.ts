import type { SoundStatus } from "../../core/audio.ts";
import type { Clock } from "../../core/ports.ts";
import type { MicArray } from "../hardware/arrays.ts";

export type Part = SoundStatus["part"];

export interface Trouble {
  detail: string;
  mend: string;
  /** Perhaps on purpose, so no other microphone may listen in its place. */
  muted?: true;
  /** It opened, and then gave no sound. */
  dead?: true;
}

/** What a microphone or a speaker needs in order to look after itself. */
export interface Watch {
  clock: Clock;
  /** Aborted when the sound card closes. */
  signal: AbortSignal;
  working(device: string, array?: MicArray): void;
  failing(trouble: Trouble): void;
  /** Told even when another device stands in for it. */
  onDeadArray?(): void;
}

export type Samples = (samples: Float32Array) => void;

export const CHECK_MS = 500;

/**
 * A microphone has stalled after this many checks in a row without sound. Counting checks, and not time, keeps a pause
 * of this process from being blamed on the device.
 */
export const STALL_CHECKS = 3;

/** Calls back every `ms` until the signal aborts. */
export function every(clock: Clock, ms: number, signal: AbortSignal, callback: () => void): void {
  if (signal.aborted) return;
  const tick = (): void => {
    cancel = clock.after(ms, tick);
    callback();
  };
  let cancel = clock.after(ms, tick);
  signal.addEventListener("abort", () => cancel());
}
