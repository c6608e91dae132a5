import type { Call } from "../core/action.ts";
import type { Change } from "../core/draft.ts";
import type { Decision, SpeakerEvent, Status, Via } from "../core/events.ts";
import type { HearingStages } from "../core/hearing.ts";
import type { Line } from "../core/line.ts";
import type { Answer, Request } from "./assistant.ts";
import type { Household } from "./household.ts";

interface ChannelOptions {
  via: Via;
  /** A call that this turns down is refused, whoever proposed it. */
  permits?(call: Call): boolean;
}

/** One conversation, with its own open question and its own "it". Nothing of it is spoken aloud. */
export interface Channel {
  ask(request: Request): Promise<Answer>;
}

/** A request that has been answered. */
export interface Turn {
  via: Via;
  text: string;
  answer: Answer;
  /** For a spoken one. */
  stages?: HearingStages;
}

/** The stretch of a reply that has begun to sound. The reply may not be whole yet. */
export interface Saying {
  text: string;
  from: number;
  to: number;
}

/** What a running speaker offers to the ways in other than its microphone. */
export interface Hub {
  household: Household;
  channel(options: ChannelOptions): Channel;
  /** Answers the question that was asked aloud, as a button does. The reply is said aloud too. */
  decideAloud(decision: Decision): Promise<Answer>;
  /** The lines in the speaker's language. */
  worded(lines: Line[]): string;
  /** Says it aloud, as soon as no turn is under way. */
  say(text: string): void;
  status(): Status;
  /** Drops the spoken turn that is under way without a sound, as another speaker has heard it better. */
  giveWay(): void;
  /** Looks again at what is due and at the names to listen for, after a change that no action made. */
  refresh(): void;
  /** Each of these returns how to stop listening. */
  onEvent(listener: (event: SpeakerEvent) => void): () => void;
  onStatus(listener: (status: Status) => void): () => void;
  onTurn(listener: (turn: Turn) => void): () => void;
  onSaying(listener: (saying: Saying) => void): () => void;
  /** Called with whatever has been stored, by anyone. */
  onChange(listener: (changes: readonly Change[]) => void): () => void;
}
