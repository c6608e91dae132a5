import type { Frame } from "../core/audio.ts";

/** Waking another process for every frame is most of the work in a quiet room, so there they go this many at a time. */
const QUIET_FRAMES = 8;

export interface FrameBatches {
  add(frame: Frame): void;
  /** While the listener is alert, no frame is held. */
  pace(alert: boolean): void;
  /** Sends what is held, as must be done before any other message. */
  release(): void;
  drop(): void;
}

export function batchFrames(send: (frames: Frame[]) => void): FrameBatches {
  let held: Frame[] = [];
  let size = 1;

  function release(): void {
    if (held.length) send(held);
    held = [];
  }

  return {
    add(frame) {
      if (held.push(frame) >= size) release();
    },
    pace(alert) {
      size = alert ? 1 : QUIET_FRAMES;
      if (alert) release();
    },
    release,
    drop() {
      held = [];
    },
  };
}
