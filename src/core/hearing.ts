import type { Signatures } from "./action.ts";
import type { Frame } from "./audio.ts";
import type { Pack } from "./pack.ts";

/** In characters. */
export const MAX_REQUEST_LENGTH = 2000;

/** What can be said just now besides the usual sentences. */
export interface Expectation {
  /** The action that an open question is about, and the names of the pack's answers to it. */
  question?: { action: string; answers: string[] };
  /** The kind of thing that "it" would mean. */
  subject?: string;
  /** A language model takes whatever is no command. Its own delay leaves time to go on, so the ears need not wait. */
  model?: boolean;
}

export interface Heard {
  text: string;
  /** Another number or action, when the two could not be told apart. */
  rival?: string;
  /** It is the likeliest command, but the sound hardly bore it out. */
  faint?: boolean;
}

/** Why it listens. After `followUp`, nothing but a clear command counts. */
export type Opening = "wake" | "answer" | "followUp";

/** As in "it" for "it-IT". Only English has Moonshine, and a choice of voices. */
export const languageOf = ({ locale }: Pack): string => new Intl.Locale(locale).language;

export interface EarsSetup {
  /** `base` is Moonshine base for English, and Whisper base for any other language. */
  folders: { tiny: string; base: string };
  pack: Pack;
  signatures: Signatures;
  /** The actions that cannot be undone, and so wait longer for the sentence to end. */
  irreversible: string[];
  phrases: string[];
  sensitivity: number;
  echoCancelling: boolean;
  secondOpinion: "auto" | "often" | "seldom";
  /** Which engines of their own the owner has set up. */
  engines: { recogniser: boolean; keywords: boolean };
}

export type ToEars =
  | { type: "frame"; frame: Frame }
  | { type: "listen"; turn: number; opening: Opening; expecting: Expectation }
  | { type: "rest" }
  /** What the speaker is doing, which decides what the wake phrase and "stop" may interrupt. */
  | { type: "sounding"; ringing: boolean; saying: string | undefined }
  /** The household's own words, which hearing leans towards. */
  | { type: "names"; names: string[] };

/** Frames as they go to the listening process. `steadyMs` is when the last was heard. */
export interface Frames {
  type: "frames";
  frames: Frame[];
  steadyMs: number;
}

/** From the listening process: whether somebody may be speaking to it, so that each frame is wanted at once. */
export interface Pace {
  type: "pace";
  alert: boolean;
}

/** From the listening process as it starts: how quick the larger model was, and whether it is therefore spared. */
export interface ModelChoice {
  type: "choice";
  trialMs: number;
  sparing: boolean;
}

export type FromEars =
  /** `clarityDb` says how well the phrase was heard, for choosing among several speakers. */
  | { type: "wake"; phrase: string; clarityDb?: number }
  | { type: "stopWord"; word: string }
  /** What has been said so far. The person may still go on. */
  | { type: "guess"; turn: number; heard: Heard }
  | { type: "heard"; turn: number; heard: Heard; stages: HearingStages }
  /** The person has begun again after `heard`. Another `heard` or a `nothing` follows. */
  | { type: "resumed"; turn: number }
  /** `text` is what the models made of speech that was too unclear to act on. */
  | { type: "nothing"; turn: number; reason: "silence" | "unclear" | "tooLong"; text?: string };

/** Where the time went, for the benchmark. */
export interface HearingStages {
  /** The silence that it waited for. */
  waitMs: number;
  recogniseMs: number;
  secondOpinion: boolean;
}
