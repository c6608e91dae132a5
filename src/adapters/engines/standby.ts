import { messageOf } from "../../core/fault.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { inTime } from "../../core/within.ts";

const FIRST_RETRY_MS = 2000;
const LONGEST_RETRY_MS = 60_000;

type Work<Result> = (signal: AbortSignal) => Promise<Result>;

/** An engine that the speaker can do without. */
export interface Standby {
  /** False from a failure until a trial has gone well, so that no turn waits for a dead engine. */
  readonly up: boolean;
  /** Gives nothing if it is down, fails or is late. `size` counts in short requests, and adds to the patience. */
  attempt<Result>(work: Work<Result>, size: number, signal: AbortSignal): Promise<Result | undefined>;
  /** Puts it to the trial now, which also has it load its model. It never rejects. */
  check(): Promise<void>;
  close(): void;
}

interface Options {
  /** Begins a sentence. */
  name: string;
  /** A little of the real work, since a server can be quick to describe itself and slow at all else. */
  trial: Work<unknown>;
  patienceMs(): number;
  clock: Clock;
  log: Log;
}

export function createStandby({ name, trial, patienceMs, clock, log }: Options): Standby {
  const closing = new AbortController();
  let up = true;
  let retryMs = FIRST_RETRY_MS;
  let cancelRetry = (): void => {};

  function failed(error: unknown): void {
    if (closing.signal.aborted) return;
    if (up) log.warn(`${name} is passed over until it works again: ${messageOf(error)}`);
    up = false;
    cancelRetry();
    cancelRetry = clock.after(retryMs, () => void check());
    retryMs = Math.min(2 * retryMs, LONGEST_RETRY_MS);
  }

  function check(): Promise<void> {
    return inTime(trial, patienceMs(), clock, closing.signal).then(() => {
      if (!up) log.info(`${name} works again`);
      up = true;
    }, failed);
  }

  return {
    get up() {
      return up;
    },
    check,
    async attempt(work, size, signal) {
      if (!up) return undefined;
      try {
        const result = await inTime(
          work,
          patienceMs() * Math.max(1, size),
          clock,
          AbortSignal.any([signal, closing.signal]),
        );
        retryMs = FIRST_RETRY_MS;
        return result;
      } catch (error) {
        if (!signal.aborted && up) failed(error);
        return undefined;
      }
    },
    close() {
      closing.abort();
      cancelRetry();
    },
  };
}
