/** The rate at which the microphone is heard. */
export const SAMPLE_RATE = 16_000;

/** Silero's frame. Everything that listens moves in these steps. */
export const FRAME_SAMPLES = 512;
export const FRAME_MS = (FRAME_SAMPLES * 1000) / SAMPLE_RATE;

/** One frame from the microphone, with what the speaker was playing at that moment. */
export interface Frame {
  mic: Float32Array;
  reference: Float32Array;
}

/** Mono sound, between -1 and 1. */
export interface Clip {
  samples: Float32Array;
  rate: number;
}

export type Chime = "wake" | "done" | "error";

/** What the mixer derives its levels from. */
export interface MixerState {
  /** 0 to 10. A ring is audible even at 0. */
  volume: number;
  ringing: boolean;
  /** A turn is under way, so everything but the voice is turned down. */
  attending: boolean;
  /** The voice waits where it is, because the person may be carrying on. */
  held: boolean;
}

export interface Mixer {
  set(state: MixerState): void;
  chime(chime: Chime): void;
  /** Resolves once the last sample has sounded, or at once on abort. */
  speak(clips: AsyncIterable<Clip>, signal: AbortSignal): Promise<void>;
}

export interface Voice {
  /** Yields the text clause by clause, each as soon as it is ready. Yields nothing if no voice works. */
  synthesise(text: string, signal: AbortSignal): AsyncIterable<Clip>;
  /** Gets the start of a likely reply ready, and gives up on the one before. Makes no sound. */
  prepare(text: string): void;
}
