import type { Clock, Log } from "../../core/ports.ts";
import type { FromShelf, ShelfJobs, ShelfStart, ToShelf } from "../../core/shelf.ts";
import { superviseWorker } from "../worker.ts";

export interface ShelfProcess {
  /** Undefined if the process is down, or takes longer than `patienceMs`. */
  ask<Kind extends keyof ShelfJobs>(
    kind: Kind,
    job: Parameters<ShelfJobs[Kind]>[0],
    patienceMs: number,
  ): Promise<ReturnType<ShelfJobs[Kind]> | undefined>;
  close(): Promise<void>;
}

interface Options extends ShelfStart {
  entry: URL;
  clock: Clock;
  log: Log;
  onScanned(): void;
}

/** Files are parsed and searched in a process of their own, so that no folder is large enough to hold up a timer. */
export function startShelfProcess({ entry, clock, log, onScanned, ...start }: Options): ShelfProcess {
  const waiting = new Map<number, (result?: unknown) => void>();
  let lastId = 0;
  function giveUp(): void {
    for (const settle of waiting.values()) settle();
  }
  const worker = superviseWorker<ToShelf, FromShelf, ShelfStart>({
    name: "notes folder",
    entry,
    start: () => start,
    clock,
    log,
    onMessage: (message) => ("id" in message ? waiting.get(message.id)?.(message.result) : onScanned()),
    onDown: giveUp,
  });
  return {
    ask: (kind, job, patienceMs) =>
      new Promise((resolve) => {
        const id = ++lastId;
        const cancel = clock.after(patienceMs, () => settle());
        function settle(result?: unknown): void {
          cancel();
          waiting.delete(id);
          resolve(result as never);
        }
        waiting.set(id, settle);
        const send = (): unknown => (waiting.has(id) && worker.send({ id, kind, job } as ToShelf)) || settle();
        worker.ready.then(send, () => settle());
      }),
    close() {
      giveUp();
      return worker.close();
    },
  };
}
