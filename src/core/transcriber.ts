import type { Expectation, Heard } from "./hearing.ts";

export const MAX_RECORDING_BYTES = 8_000_000;
/** As long as a spoken request may be. */
export const MAX_RECORDING_SECONDS = 20;

/** Hears recordings that come from elsewhere than the microphone. None is written to disk. */
export interface Transcriber {
  /** Starts loading the models, as when somebody begins to record. */
  warm(): void;
  /**
   * Takes any format that ffmpeg reads, and throws `NotTranscribed`. The text is empty if nothing was clear enough.
   * `expecting` is that of the answer before, without which "yes" is not listened for.
   */
  hear(recording: Uint8Array, expecting?: Expectation): Promise<Heard>;
}

/** The pack has a reply `transcriber.REASON` for each, which takes the error's `data`. */
export class NotTranscribed extends Error {
  readonly reason: "tooBig" | "tooLong" | "unreadable" | "busy" | "down";
  readonly data = { megabytes: MAX_RECORDING_BYTES / 1e6, seconds: MAX_RECORDING_SECONDS };

  constructor(reason: NotTranscribed["reason"]) {
    super(`The recording was not transcribed: ${reason}`);
    this.reason = reason;
  }
}

export interface ToTranscriber {
  samples: Float32Array;
  names: string[];
  expecting: Expectation;
}

export type FromTranscriber = Heard | "tooLong";
