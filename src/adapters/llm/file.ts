import { open } from "node:fs/promises";
import { totalmem } from "node:os";
import { Readable } from "node:stream";
import { Fault, messageOf } from "../../core/fault.ts";
import { type FromLlm, LlmFailure, type LoadedModel, type ToLlm } from "../../core/llm.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { forkWorker, type WorkerProcess } from "../worker-process.ts";
import type { Engine } from "./engine.ts";
import { faultsOf, findingsOf, type Verdict } from "./faults.ts";
import { withoutTools } from "./wire.ts";

/** The worker answers its heartbeat while it generates, but may be short of CPU. */
const HANG_MS = 30_000;
/** The rest of the speaker, and the model's context. */
const RESERVED_BYTES = 1.2e9;

interface Options {
  path: string;
  /** The module of the process that runs it. */
  entry: URL;
  clock: Clock;
  log: Log;
}

const gigabytes = (bytes: number): string => `${(bytes / 1e9).toFixed(1)} GB`;

/** A model that does not fit would load all the same, and then bring the whole machine to a crawl. */
async function checkFile(path: string): Promise<void> {
  await using file = await open(path);
  const [{ buffer }, { size }] = await Promise.all([file.read(Buffer.alloc(4), 0, 4, 0), file.stat()]);
  if (buffer.toString() !== "GGUF") throw new Fault("it is not a GGUF file");
  if (size + RESERVED_BYTES > totalmem())
    throw new Fault(`its ${gigabytes(size)} do not fit beside the speaker in ${gigabytes(totalmem())} of memory`);
}

/**
 * A GGUF file in a child process. One that dies is started again when it is next wanted, and not at once, since the
 * likeliest cause is a lack of memory.
 */
export function fileEngine({ path, entry, clock, log }: Options): Engine {
  const jobs = new Map<number, Readable>();
  let worker: WorkerProcess<ToLlm> | undefined;
  let loading: PromiseWithResolvers<LoadedModel> | undefined;
  let up = false;
  let lastJob = 0;
  let closed = false;

  function markDown(failure: LlmFailure): void {
    loading?.reject(failure);
    for (const outputs of jobs.values()) outputs.destroy(failure);
    [loading, worker, up] = [undefined, undefined, false];
  }

  function launch({ resolve }: PromiseWithResolvers<LoadedModel>): void {
    if (closed) throw new Fault("it was closed");
    let model: LoadedModel;
    worker = forkWorker<ToLlm, FromLlm>({
      entry,
      first: path,
      clock,
      hangMs: HANG_MS,
      onUp() {
        up = true;
        resolve(model);
      },
      onMessage(message) {
        if ("loaded" in message) model = message.loaded;
        else if ("output" in message) jobs.get(message.job)?.push(message.output);
        else if (message.end === "done") jobs.get(message.job)?.push(null);
        else jobs.get(message.job)?.destroy(new LlmFailure("broke"));
      },
      onEnd(cause) {
        log.warn(`The language model process ${up ? "stopped" : "could not start"}: ${cause}`);
        markDown(new LlmFailure(up ? "broke" : "noModel", { cause }));
      },
    });
  }

  function load(): Promise<LoadedModel> {
    if (loading) return loading.promise;
    const pending = Promise.withResolvers<LoadedModel>();
    loading = pending;
    checkFile(path)
      .then(() => launch(pending))
      .catch((cause: unknown) => markDown(new LlmFailure("noModel", { cause })));
    return pending.promise;
  }

  return {
    present: () => true,
    async *chat({ messages, tools, schema, maxTokens, signal }) {
      const model = await load();
      signal.throwIfAborted();
      const job = ++lastJob;
      const prompt = {
        schema,
        maxTokens,
        ...(model.tools ? { messages, tools } : { messages: withoutTools(messages) }),
      };
      if (!worker?.send({ job, prompt })) throw new LlmFailure("busy");
      const outputs = new Readable({ objectMode: true, read() {}, signal });
      jobs.set(job, outputs);
      try {
        yield* outputs;
      } finally {
        jobs.delete(job);
        worker?.send({ job });
      }
    },
    look: async () => (up ? "warm" : "cold"),
    async examine() {
      const faults: Verdict[] = await load().then(
        (model) => faultsOf({ name: path, ...model }),
        ({ cause }: LlmFailure) => [
          {
            status: "fail",
            detail: `cannot be loaded: ${messageOf(cause)}.`,
            mend: "Name a whole GGUF file of a model that fits with `skillet config set llm.file`.",
          },
        ],
      );
      return findingsOf("language model", path, faults, "runs on this machine, and can use tools.");
    },
    async close() {
      closed = true;
      const gone = worker?.kill();
      markDown(new LlmFailure("broke", { cause: "it was closed" }));
      await gone;
    },
  };
}
