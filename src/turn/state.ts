import type { Chime } from "../core/audio.ts";
import type { SpeakerEvent } from "../core/events.ts";
import type { FromEars, Heard, HearingStages, Opening } from "../core/hearing.ts";

/** What happens when a reply has been spoken. */
export type Next = "answer" | "followUp" | undefined;

export type Phase =
  | { name: "idle" }
  | { name: "listening"; opening: Opening }
  | { name: "thinking"; apologising?: true }
  /** While it is `open`, the request is still being worked on, and more of the reply is to come. */
  | { name: "speaking"; text: string; next: Next; ofRing: boolean; open?: true; urgent?: true };

export interface Announcement {
  text: string;
  /** It names a ring, so there is no point in it once the ring has stopped. */
  ofRing: boolean;
}

export interface TurnState {
  phase: Phase;
  /** Counts the times it has begun to listen. What the ears report of an earlier turn is dropped. */
  turn: number;
  /** Counts phases. The result or time limit of an earlier one is dropped. */
  job: number;
  /** The person began again after the request seemed over, so the reply waits. */
  held: boolean;
  /** This turn began by cutting a reply short. */
  interrupted: boolean;
  ringing: boolean;
  muted: boolean;
  /** To be said when the turn is over. */
  waiting: Announcement[];
}

export type Apology = "trouble" | "unclear" | "tooLong";

export type TurnEvent =
  | FromEars
  /** Something to say before the answer is whole. An `aside` is no part of the reply. */
  | { type: "answering"; job: number; text: string; aside?: true }
  /** `rest` is what `answering` has not given. */
  | { type: "answered"; job: number; reply: string; rest?: string; next: Next }
  | { type: "spoken"; job: number }
  | { type: "timeUp"; job: number }
  /** The microphone or the listening process has gone. */
  | { type: "deaf" }
  /** Another speaker has heard it better. */
  | { type: "giveWay" }
  | { type: "mute"; muted: boolean }
  /** The action button was pressed. */
  | { type: "press" }
  /** Said at once, in place of whatever is under way, and audibly. */
  | { type: "warn"; text: string }
  /** "Stop" was typed. */
  | { type: "hush" }
  | { type: "ringing"; ringing: boolean }
  | { type: "announce"; announcement: Announcement };

export type Effect =
  | { type: "listen"; turn: number; opening: Opening }
  | { type: "rest" }
  | { type: "rehearse"; heard: Heard; amends: boolean }
  | { type: "think"; job: number; heard: Heard; amends: boolean; sounding: boolean; stages?: HearingStages }
  | { type: "apologise"; job: number; apology: Apology }
  /** Replaces whatever is being said. */
  | { type: "speak"; job: number; text: string; aside?: true; open?: true }
  | { type: "speakOn"; text: string; open?: true }
  | { type: "stopSpeaking" }
  | { type: "stopRinging" }
  | { type: "chime"; chime: Chime }
  /** Replaces the limit before. */
  | { type: "limit"; job: number; ms: number }
  | { type: "report"; event: SpeakerEvent };

export const initialState: TurnState = {
  phase: { name: "idle" },
  turn: 0,
  job: 0,
  held: false,
  interrupted: false,
  ringing: false,
  muted: false,
  waiting: [],
};
