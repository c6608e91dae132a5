import type { Status } from "./events.ts";
import type { Finding } from "./ports.ts";
import type { Settings } from "./settings.ts";

/** Red, green and blue, each from 0 to 255. */
export type Colour = readonly [number, number, number];

export type Sign = Status["phase"] | "ringing" | "timer" | "setup" | "warning" | "fault" | "mute";

/** What the lights show. */
export interface Look {
  sign: Sign;
  /** As bright as it is to be shown. */
  colour: Colour;
  motion: "steady" | "breathe" | "spin" | "blink";
  /** How much of a ring is lit, up to 1. */
  share: number;
}

/** A control on the speaker that has muted it. Only that same control can unmute it. */
export type Latch = { by: "switch" | "button"; line: string } | { by: "array"; line?: undefined };

/** The settings as they are in force while a control on the speaker has muted it. The mark is never stored. */
export const heldMuted = (stored: Settings): Settings & { mutedAtSpeaker: true } => ({
  ...stored,
  muted: true,
  mutedAtSpeaker: true,
});

export const isHeldMuted = (settings: Settings): boolean => "mutedAtSpeaker" in settings;

/** Has the ears drop all that they hold of the room's sound. */
export interface Forget {
  type: "forget";
}

/** The person who is going through the bring-up checklist. */
export interface Guide {
  tell(text: string): void;
  confirm(question: string): Promise<boolean>;
  /** Shows the microphone's latest peak, up to 1, while a question is open. */
  level(peak: number): void;
  found(finding: Finding): void;
}
