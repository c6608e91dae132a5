import { flushCompileCache } from "node:module";
import type { FromWorkerEnvelope, ToWorkerEnvelope } from "../core/channel.ts";
import { messageOf } from "../core/fault.ts";

type Handler<Message> = (message: Message) => void | Promise<void>;

function tidyUp(): void {
  flushCompileCache();
  // A worker that then lies idle would keep all that its loading left behind.
  globalThis.gc?.();
}

/**
 * The worker's side of `superviseWorker`. `load` gets the first message and returns the handler of all the others,
 * which are handled one at a time, in order. Any error ends the process, and the supervisor starts another.
 */
export function serve<ToWorker, FromWorker, Start = ToWorker>(
  load: (start: Start, send: (message: FromWorker) => void) => Promise<Handler<ToWorker>>,
): void {
  // Nothing here needs saving, and an orderly exit can abort inside a native library that is still at work.
  const die = (): void => void process.kill(process.pid, "SIGKILL");
  const post = (envelope: FromWorkerEnvelope<FromWorker>, then?: () => void): void =>
    void process.send!(envelope, (error: Error | null) => (error ? die() : then?.()));

  let handle: Handler<ToWorker>;
  async function receive(envelope: ToWorkerEnvelope<Start, ToWorker>): Promise<void> {
    if (envelope.kind === "start") {
      handle = await load(envelope.body, (body) => post({ kind: "message", body }));
      post({ kind: "up" }, tidyUp);
      return;
    }
    if (envelope.kind === "message") await handle(envelope.body);
    post({ kind: "done" });
  }

  let queue = Promise.resolve();
  process.on("message", (envelope: ToWorkerEnvelope<Start, ToWorker>) => {
    queue = queue.then(() => receive(envelope));
  });
  process.on("uncaughtException", (error) => post({ kind: "failed", cause: messageOf(error) }, die));
  process.on("disconnect", die);
  // Ctrl-C reaches the whole process group, and the parent decides what stops when.
  process.on("SIGINT", () => {});
  if (!process.connected) die();
}
