import type { Mixer } from "../core/audio.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { World } from "../core/world.ts";

export interface WorldOptions {
  folder: string;
  settings(): Settings;
  clock: Clock;
  log: Log;
  /** Undefined when no speaker is running. */
  mixer: Mixer | undefined;
}

export function openWorld(_options: WorldOptions): World & { close(): Promise<void> } {
  return { async close() {} };
}
