import type { Call } from "../../core/action.ts";
import type { SpeakerEvent } from "../../core/events.ts";
import type { Guide } from "../../core/hardware.ts";
import type { Data } from "../../core/line.ts";
import type { ImportOptions, Owner } from "../../core/owner.ts";
import type { PackReport } from "../../core/pack.ts";
import type { Finding } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import type { TrialResult } from "../../core/trial.ts";

/** What every command is given. */
export interface Invocation {
  folder: string;
  overrides: Partial<Settings>;
  nowMs?: number;
}

export interface Pipes {
  mic?: string;
  speaker?: string;
}

export interface Understanding {
  text: string;
  actions: Call[];
  /** It is in doubt, so the speaker would ask before it acted. */
  asksFirst?: true;
  /** What the speaker would offer with "did you mean". */
  guess?: Call[];
}

export interface RunningSpeaker {
  owner: Owner;
  settings(): Settings;
  close(): Promise<void>;
}

/** The rest of the program, as the command line needs it. Each part is loaded only when it is called. */
export interface Services {
  version: string;
  defaultFolder: string;
  settings(invocation: Invocation): Promise<Settings>;
  /** Works with whichever process owns the folder: a running speaker, or else this one for a moment. */
  withOwner<Result>(invocation: Invocation, work: (owner: Owner) => Promise<Result>): Promise<Result>;
  /** A file, or standard input, in the shape of an export. */
  readImport(path: string | undefined, options: ImportOptions): Promise<{ exported: Data; remarks: string[] }>;
  run(
    invocation: Invocation,
    pipes: Pipes,
    json: boolean,
    report: (event: SpeakerEvent) => void,
  ): Promise<RunningSpeaker>;
  /** Gives a function of a typed request, or of the path of a recorded one. */
  understander(invocation: Invocation, audio: boolean): Promise<(line: string) => Promise<Understanding>>;
  spot(invocation: Invocation, path: string, onWake: (atSeconds: number, phrase: string) => void): Promise<void>;
  /** Why any of these wake phrases may work badly. */
  advise(phrases: string[]): Promise<string[]>;
  /** Whether the server is outside the home, and the owner has yet to say if it may be contacted. */
  needsConsent(invocation: Invocation, server: "llm" | "mqtt"): Promise<boolean>;
  /** Puts the kitchen tasks to the language model, one by one. */
  trials(invocation: Invocation): Promise<AsyncIterable<TrialResult>>;
  /** What a language pack lacks, and where it clashes with itself. */
  checkPack(language: string): Promise<PackReport>;
  speakAlone(invocation: Invocation, pipes: Pipes, text: string): Promise<void>;
  /** Installs an update from a file or an address, and says how that went. */
  update(invocation: Invocation, source: string, agreed: boolean, tell: (news: string) => void): Promise<string>;
  examine(invocation: Invocation, pipes: Pipes): Promise<Finding[]>;
  walk(invocation: Invocation, pipes: Pipes, guide: Guide): Promise<void>;
}
