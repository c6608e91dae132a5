import { constants, setPriority } from "node:os";
import pLimit from "p-limit";
import { ensureModel } from "../adapters/models/models.ts";
import { superviseWorker } from "../adapters/worker.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { Desk } from "../surfaces/web/desk.ts";
import { EAR_MODELS } from "./ears.ts";

/** The model is loaded in a process of its own, one at a time, so that neither its memory nor its faults stay. */
export function wakeAdviser(clock: Clock, log: Log): Desk["advise"] {
  const inTurn = pLimit(1);

  async function advise(phrase: string, wanted: AbortSignal): Promise<string | undefined> {
    // The page asks at each pause in typing, and gives up the phrase before.
    wanted.throwIfAborted();
    const tiny = await ensureModel(EAR_MODELS.tiny);
    const { promise, resolve, reject } = Promise.withResolvers<{ advice: string | undefined }>();
    const worker = superviseWorker<string, { advice: string | undefined }>({
      name: "wake advice",
      entry: new URL("../workers/wake-advice.ts", import.meta.url),
      start: () => tiny,
      clock,
      log,
      onMessage: resolve,
      onUp: () => worker.send(phrase),
      onDown: (cause) => reject(new Error(cause)),
    });
    if (worker.pid) setPriority(worker.pid, constants.priority.PRIORITY_LOW);
    return (await promise.finally(worker.close)).advice;
  }

  return (phrase, wanted) => inTurn(advise, phrase, wanted);
}
