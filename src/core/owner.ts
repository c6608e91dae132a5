import type { Call } from "./action.ts";
import type { ActionReport } from "./events.ts";
import type { Data } from "./line.ts";
import type { Finding } from "./ports.ts";
import type { Settings } from "./settings.ts";
import type { AccessAnswer, AccessRequest } from "./web/access.ts";

export interface TypedRequest {
  text: string;
  /** In place of the text. */
  calls?: Call[];
  nowMs?: number;
  settings?: Partial<Settings>;
}

export interface TypedAnswer {
  reply: string;
  actions: ActionReport[];
  /** The values behind each line of the reply. */
  data: Data[];
  /** Something is set to ring, and no speaker is running to ring it. */
  unattended?: boolean;
}

export const MAX_IMPORT_BYTES = 32 * 1024 * 1024;

/** How to read a file that is not an export. */
export interface ImportOptions {
  list?: string;
  notes?: boolean;
  format?: "text" | "csv" | "json";
  encoding: string;
  /** The heading or number of the column that has the items. */
  column?: string;
  dates?: "dmy" | "mdy";
  timeZone: string;
}

export interface Imported {
  /** How many were new, by kind. */
  counts: Record<string, number>;
  /**
   * The settings that the export has otherwise than this speaker: those that were `restored`, those that were `left` as
   * they have been set here, and those that must be set `byHand`, as no file may set them or the disk refused.
   */
  settings: { restored: string[]; left: string[]; byHand: string[] };
}

/** What the process that holds a state folder's lock does for the others. Everything here crosses a socket as JSON. */
export interface Owner {
  ask(request: TypedRequest): Promise<TypedAnswer>;
  export(): Promise<Data>;
  /** Adds what an export has and the store lacks: all of it, or on any fault nothing. */
  import(exported: Data): Promise<Imported>;
  /** Stores a setting, or with `null` puts it back to its default. True if a speaker must restart to take it up. */
  set(key: string, value: unknown): Promise<boolean>;
  /** False if no speaker is running to say it. */
  say(text: string): Promise<boolean>;
  /** Tries the connections to the world. */
  examine(): Promise<Finding[]>;
  /** How a running speaker's parts are doing, or null if none is running. */
  health(): Promise<Finding[] | null>;
  /** In how many milliseconds a running speaker's timers, alarms and reminders ring. Negative once they have begun. */
  rings(): Promise<number[]>;
  /** Looks after who may use the web page. */
  access(request: AccessRequest): Promise<AccessAnswer>;
}
