import { ensureModel } from "../adapters/models/models.ts";
import { superviseWorker } from "../adapters/worker.ts";
import type { SupervisedWorker } from "../core/channel.ts";
import { Fault, messageOf } from "../core/fault.ts";
import type { Embed, FromMeaning, ToMeaning } from "../core/meaning.ts";
import type { Pack } from "../core/pack.ts";
import type { Clock, Log } from "../core/ports.ts";
import { letterVectors } from "../language/learned/letter-vectors.ts";
import { briefLog } from "./state.ts";

export const MEANING_MODEL = "minilm";

/** A long job goes in pieces, so that a request can come in between. */
const TEXTS_AT_ONCE = 8;
/** A piece takes at most 0.1 s on a PC. */
const HANG_MS = 3000;
/** The speaker does not wait longer than this for a download, since the grammar works without the model. */
const READY_ANYWAY_MS = 15_000;
const FETCH_AGAIN_MS = 300_000;

export interface Meaning {
  /** Rejects at once while the model is down. */
  embed: Embed;
  /** The model is up, or has had its chance. Never rejects. */
  ready: Promise<void>;
  close(): Promise<void>;
}

const down = (): Fault => new Fault("The sentence model is not running. `skillet doctor` may say why.");

/** For the running speaker. */
export function startMeaning(clock: Clock, log: Log, fetchModel = () => ensureModel(MEANING_MODEL)): Meaning {
  const ready = Promise.withResolvers<void>();
  const cancelReadyAnyway = clock.after(READY_ANYWAY_MS, ready.resolve);
  const waiting = new Map<number, PromiseWithResolvers<Float32Array[]>>();
  let worker: SupervisedWorker<ToMeaning> | undefined;
  let cancelFetch = (): void => {};
  let jobs = 0;
  let closed = false;

  function onDown(): void {
    for (const pending of waiting.values()) pending.reject(down());
    ready.resolve();
  }

  async function open(): Promise<void> {
    const folder = await fetchModel().catch((error) => void log.error(messageOf(error)));
    if (closed) return;
    if (!folder) {
      cancelFetch = clock.after(FETCH_AGAIN_MS, open);
      return onDown();
    }
    worker = superviseWorker<ToMeaning, FromMeaning, string>({
      name: "sentence model",
      entry: new URL("../workers/meaning.ts", import.meta.url),
      start: () => folder,
      clock,
      log,
      hangMs: HANG_MS,
      // A received array is a view of a larger buffer, which a cache would keep alive.
      onMessage: ({ job, vectors }) => waiting.get(job)?.resolve(vectors.map((vector) => vector.slice())),
      onUp: ready.resolve,
      onDown,
    });
  }

  function embedPiece(texts: string[]): Promise<Float32Array[]> {
    const job = ++jobs;
    if (!worker?.send({ job, texts })) throw down();
    const pending = Promise.withResolvers<Float32Array[]>();
    waiting.set(job, pending);
    return pending.promise.finally(() => waiting.delete(job));
  }

  void open();
  return {
    ready: ready.promise,
    async embed(texts) {
      const vectors: Float32Array[] = [];
      for (let from = 0; from < texts.length; from += TEXTS_AT_ONCE)
        vectors.push(...(await embedPiece(texts.slice(from, from + TEXTS_AT_ONCE))));
      return vectors;
    },
    async close() {
      closed = true;
      cancelReadyAnyway();
      cancelFetch();
      onDown();
      await worker?.close();
    },
  };
}

/** A language that the sentence model does not know neither fetches nor runs it. */
export function meaningFor(pack: Pack, clock: Clock, log: Log): Meaning {
  if (pack.sentenceModel) return startMeaning(clock, log);
  return { embed: letterVectors(pack), ready: Promise.resolve(), async close() {} };
}

let loaded: Promise<Embed> | undefined;

/** For the commands that are over in a moment. The model is loaded only if they need it. */
export const embedHere: Embed = async (texts) => {
  if (!loaded) {
    loaded = import("../workers/meaning-model.ts").then(async ({ loadMiniLm }) =>
      loadMiniLm(await ensureModel(MEANING_MODEL)),
    );
    // The matcher only declines when it fails, so the cause is told here.
    loaded.catch((error) => briefLog.error(messageOf(error)));
  }
  return (await loaded)(texts);
};
