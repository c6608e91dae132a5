import type { SupervisedWorker } from "../core/channel.ts";
import { Fault } from "../core/fault.ts";
import type { Clock, Log } from "../core/ports.ts";
import { forkWorker, type WorkerProcess } from "./worker-process.ts";

const FIRST_RETRY_MS = 100;
const LONGEST_RETRY_MS = 30_000;
/** A worker that has been up this long is not in a crash loop. */
const STEADY_AFTER_MS = 60_000;
const HANG_MS = 10_000;

interface Options<FromWorker, Start> {
  name: string;
  /** A module that calls `serve`. */
  entry: URL;
  /** Gives the first message, afresh for every start. */
  start(): Start;
  clock: Clock;
  log: Log;
  /** How long one message may take before the worker counts as hung. */
  hangMs?: number;
  onMessage(message: FromWorker): void;
  onUp?(): void;
  /** It died, hung, failed to load or is being restarted. Messages that it had not handled are lost. */
  onDown?(cause: string): void;
}

function outcome(): PromiseWithResolvers<void> {
  const pending = Promise.withResolvers<void>();
  // Nobody has to wait for a start.
  pending.promise.catch(() => {});
  return pending;
}

/** Keeps a child process running, so that a crash in a native library takes nothing else down. */
export function superviseWorker<ToWorker, FromWorker, Start = ToWorker>(
  options: Options<FromWorker, Start>,
): SupervisedWorker<ToWorker> {
  const { name, entry, clock, log, onMessage, hangMs = HANG_MS } = options;
  let current: WorkerProcess<ToWorker> | undefined;
  let ready = outcome();
  let upSinceMs: number | undefined;
  let retryMs = FIRST_RETRY_MS;
  let lastComplaint = "";
  let cancelRetry = (): void => {};
  let closed = false;

  function launch(): void {
    current = forkWorker({ entry, first: options.start(), clock, hangMs, onMessage, onUp, onEnd });
  }

  function onUp(): void {
    upSinceMs = clock.steadyMs();
    if (lastComplaint) log.info(`The ${name} process is running again`);
    lastComplaint = "";
    ready.resolve();
    options.onUp?.();
  }

  function markDown(): void {
    current = undefined;
    upSinceMs = undefined;
    ready = outcome();
  }

  function onEnd(cause: string): void {
    const complaint = `The ${name} process ${upSinceMs === undefined ? "could not start" : "stopped"}: ${cause}`;
    if (complaint !== lastComplaint) log.warn(complaint);
    lastComplaint = complaint;
    if (upSinceMs !== undefined && clock.steadyMs() - upSinceMs >= STEADY_AFTER_MS) retryMs = FIRST_RETRY_MS;
    cancelRetry = clock.after(retryMs, launch);
    retryMs = Math.min(retryMs * 2, LONGEST_RETRY_MS);
    ready.reject(new Fault(complaint));
    markDown();
    options.onDown?.(cause);
  }

  launch();
  return {
    send: (message) => current?.send(message) ?? false,
    get ready() {
      return ready.promise;
    },
    get pid() {
      return current?.pid;
    },
    restart() {
      if (closed) return;
      cancelRetry();
      void current?.kill();
      const wasUp = upSinceMs !== undefined;
      if (wasUp) markDown();
      launch();
      if (wasUp) options.onDown?.("it is being restarted");
    },
    async close() {
      closed = true;
      cancelRetry();
      ready.reject(new Fault(`The ${name} process was closed before it was ready`));
      await current?.kill();
      current = undefined;
    },
  };
}
