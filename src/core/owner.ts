import type { ActionReport } from "./events.ts";
import type { Data } from "./line.ts";
import type { Finding } from "./ports.ts";
import type { Settings } from "./settings.ts";

export interface TypedRequest {
  text: string;
  nowMs?: number;
  settings?: Partial<Settings>;
}

export interface TypedAnswer {
  reply: string;
  actions: ActionReport[];
  /** Something is set to ring, and no speaker is running to ring it. */
  unattended?: boolean;
}

/** What the process that holds a state folder's lock does for the others. Everything here crosses a socket as JSON. */
export interface Owner {
  ask(request: TypedRequest): Promise<TypedAnswer>;
  export(): Promise<Data>;
  /** Stores a setting, or with `null` puts it back to its default. True if a speaker must restart to take it up. */
  set(key: string, value: unknown): Promise<boolean>;
  /** False if no speaker is running to say it. */
  say(text: string): Promise<boolean>;
  /** How a running speaker's parts are doing, or null if none is running. */
  health(): Promise<Finding[] | null>;
}
