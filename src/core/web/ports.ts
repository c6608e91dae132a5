import type { Change } from "../draft.ts";
import type { ViewName, Views } from "./views.ts";

export const MAX_MUSIC_BYTES = 500_000_000;

/** A browser's hold on the speaker's sound. Both ways it is mono 16-bit little-endian PCM. */
export interface Loan {
  /** Of what is played. */
  rate: number;
  hear(pcm: Buffer): void;
  end(): void;
}

export interface LendableSound {
  /** The room's own microphone is not heard meanwhile, and its loudspeaker sounds only while `alsoInRoom`. */
  lend(play: (pcm: Buffer) => void, alsoInRoom: () => boolean): Loan;
  lent(): boolean;
  /** Nothing is measured but while a meter is open. `read` gives the highest levels since it was last called. */
  meter(): { read(): { microphone: number; speaker: number }; close(): void };
}

export interface ViewSource {
  /** Those of folders have to wait for the disk. */
  read: { [Name in ViewName]: () => Name extends "recipes" | "files" ? Promise<Views[Name]> : Views[Name] };
  changedBy(changes: readonly Change[]): ViewName[];
}
