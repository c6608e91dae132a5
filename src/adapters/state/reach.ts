import { setTimeout as sleep } from "node:timers/promises";
import { Fault } from "../../core/fault.ts";
import type { Owner } from "../../core/owner.ts";
import { makeStateFolder, tryLock } from "./folder.ts";
import { NobodyListening, remoteOwner } from "./socket.ts";

/** Others may be waiting too, and one `ask` can hold the lock for 13 s. */
const LOCK_WAIT_MS = 30_000;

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
