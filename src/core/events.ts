import type { Call } from "./action.ts";
import type { HearingStages } from "./hearing.ts";

export interface ActionReport extends Call {
  ok: boolean;
  /** The person carried on: this replaces the action before, which has been undone. */
  amends?: true;
}

/** What `skillet run --json` prints. */
export type SpeakerEvent =
  | { event: "ready" }
  | { event: "wake"; phrase: string }
  | { event: "heard"; text: string; stages?: HearingStages }
  | ({ event: "action" } & ActionReport)
  | { event: "reply"; text: string }
  | { event: "ring"; kind: string; name: string | null }
  | { event: "idle" }
  | { event: "device"; part: string; working: boolean; detail: string };
