import { setTimeout as sleep } from "node:timers/promises";
import { makeStateFolder, tryLock } from "../adapters/state/folder.ts";
import { readSettings } from "../adapters/state/settings-file.ts";
import { NobodyListening, remoteOwner } from "../adapters/state/socket.ts";
import { Fault } from "../core/fault.ts";
import type { Owner } from "../core/owner.ts";
import type { Log } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { Invocation } from "../surfaces/cli/services.ts";
import { tell } from "../surfaces/cli/terminal.ts";

/** Others may be waiting too, and one `ask` can hold the lock for 13 s. */
const LOCK_WAIT_MS = 30_000;

const told = new Set<string>();
const tellOnce = (message: string): void => void (told.has(message) || (told.add(message) && tell(message)));

/** For the commands that are over in a moment. */
export const briefLog: Log = { debug() {}, info() {}, warn: tellOnce, error: tellOnce };

export function settingsOf({ folder, overrides }: Invocation, complain = briefLog.warn): Settings {
  makeStateFolder(folder);
  return { ...readSettings(folder, complain), ...overrides };
}

/** Takes the folder's lock, or else reaches the speaker that has it. Any other holder lets go in a moment. */
export async function lockOrReach<Result>(
  folder: string,
  locked: (unlock: () => void) => Promise<Result>,
  reached: (owner: Owner) => Promise<Result>,
): Promise<Result> {
  makeStateFolder(folder);
  for (const began = performance.now(); performance.now() - began < LOCK_WAIT_MS; await sleep(5 + 20 * Math.random())) {
    const unlock = tryLock(folder);
    if (unlock) return locked(unlock);
    try {
      return await reached(remoteOwner(folder));
    } catch (error) {
      if (!(error instanceof NobodyListening)) throw error;
    }
  }
  throw new Fault(`Another process holds ${folder} and does not answer.`);
}
