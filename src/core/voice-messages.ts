import type { Clip } from "./audio.ts";

export interface VoiceStart {
  /** A Piper voice. Without one, eSpeak NG speaks. */
  folder: string | undefined;
  /** eSpeak NG's name for the language that it then speaks. */
  language: string;
  /** 1 is the voice's own pace. */
  speed: number;
}

/** A take is one reading of one clause. It is asked for a piece at a time, so that urgent work can go in between. */
export type ToVoice = { kind: "next"; take: number; clause: string } | { kind: "drop"; take: number };

export interface FromVoice {
  /** It may be empty. */
  piece: Clip;
  last: boolean;
}
