/** The rate at which the microphone is heard. */
export const SAMPLE_RATE = 16_000;

/** Silero's frame. Everything that listens moves in these steps. */
export const FRAME_SAMPLES = 512;
export const FRAME_MS = (FRAME_SAMPLES * 1000) / SAMPLE_RATE;

/** One frame from the microphone, with what the speaker was playing at that moment. */
export interface Frame {
  mic: Float32Array;
  reference: Float32Array;
  /** The microphone has taken the echo out itself. */
  cancelled?: boolean;
}

/** Mono sound, between -1 and 1. */
export interface Clip {
  samples: Float32Array;
  rate: number;
  /** On the first clip of a clause: how much of the text has been said when the clause ends, up to 1. */
  share?: number;
  /** Called as it begins to sound. */
  onStart?(): void;
}

const COMMA_PAUSE_MS = 120;
const SENTENCE_PAUSE_MS = 260;

export function pauseAfter(clause: string, rate: number): Clip {
  const ms = clause.endsWith(",") ? COMMA_PAUSE_MS : SENTENCE_PAUSE_MS;
  return { samples: new Float32Array(Math.round((ms * rate) / 1000)), rate };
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

/** Gives the next samples at the mixer's rate, or nothing if they are not there yet. */
export type MusicFeed = (count: number) => Float32Array | undefined;

export interface Mixer {
  readonly rate: number;
  /** Plays this in place of any music before it. */
  music(feed: MusicFeed | undefined): void;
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

/** A microphone and a speaker. It hides a missing or failing device, and keeps trying to get it back. */
export interface SoundCard {
  /** The rate of what is given to `play`. */
  readonly speakerRate: number;
  /** Hands over the microphone's samples, at `SAMPLE_RATE`, as they arrive. */
  listen(onSamples: (samples: Float32Array) => void): void;
  /** Sounds the samples after those given before, or at once if those are over. Never waits; with no speaker they are lost. */
  play(samples: Float32Array): void;
  close(): void;
}

export interface SoundStatus {
  part: "microphone" | "speaker";
  working: boolean;
  /** The device in use, or what is wrong and how to mend it. */
  detail: string;
}
