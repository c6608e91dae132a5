import type { Call } from "./action.ts";
import type { HearingStages } from "./hearing.ts";

export interface ActionReport extends Call {
  ok: boolean;
  /** The person carried on: this replaces the action before, which has been undone. */
  amends?: true;
}

/** The way that a request came in. */
export type Via = "voice" | "typed" | "web" | "telegram" | "mqtt";

/** Who took a request. `direct` is a form or a button. `words` is a skill's own reading of it. */
export type Route = "direct" | "words" | "grammar" | "matcher" | "model" | "none";

/** A button's answer to a question. */
export type Decision = "yes" | "no" | "always" | "never";

export interface Status {
  phase: "idle" | "listening" | "thinking" | "speaking";
  ringing: boolean;
  muted: boolean;
  /** By a switch or a button on the speaker, which alone can unmute it. */
  mutedAtSpeaker?: true;
}

/** What `skillet run --json` prints. */
export type SpeakerEvent =
  /** `url` is that of the web page, unless its server could not start. */
  | { event: "ready"; url?: string }
  | { event: "wake"; phrase: string; clarityDb?: number }
  | { event: "heard"; text: string; stages?: HearingStages; via?: Via }
  | ({ event: "action"; via?: Via } & ActionReport)
  | { event: "reply"; text: string; via?: Via }
  | { event: "ring"; kind: string; name: string | null }
  | { event: "idle" }
  | { event: "mute"; muted: boolean; atSpeaker: boolean }
  | { event: "device"; part: string; working: boolean; detail: string };
