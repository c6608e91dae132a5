import type { Embed } from "../core/meaning.ts";
import type { Clock, Log } from "../core/ports.ts";

export interface Meaning {
  embed: Embed;
  ready: Promise<void>;
  close(): Promise<void>;
}

/** For the running speaker. */
export function startMeaning(_clock: Clock, _log: Log): Meaning {
  return { embed: embedHere, ready: Promise.resolve(), async close() {} };
}

/** For the commands that are over in a moment. */
export const embedHere: Embed = () => Promise.reject(new Error("The sentence model is not built yet"));
