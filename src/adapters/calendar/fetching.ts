import { createHash } from "node:crypto";
import { setImmediate as breathe } from "node:timers/promises";
import { isDeepStrictEqual } from "node:util";
import {
  CalendarFailure,
  type CalendarTrouble,
  type Days,
  type Reading,
  type ReadingJob,
  type ToReader,
} from "../../core/calendars.ts";
import { NetworkFailure } from "../../core/network.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { workerOnDemand } from "../worker-on-demand.ts";
import type { Snapshot } from "./snapshots.ts";
import { errandOf, type Source } from "./source.ts";

/** For the download and the reading together. */
const LIMIT_MS = 90_000;
/** Of up to 64 kB each. */
const CHUNKS_AT_ONCE = 16;

interface Fetcher {
  /** The module that reads calendars, in a process of its own. */
  entry: URL;
  clock: Clock;
  log: Log;
  consented: string[];
  signal: AbortSignal;
}

export function troubleOf(error: unknown): CalendarTrouble {
  return error instanceof CalendarFailure || error instanceof NetworkFailure ? error.reason : "unreachable";
}

async function readApart(job: ReadingJob, { signal, ...fetcher }: Fetcher): Promise<Reading> {
  signal.throwIfAborted();
  const start = (): ReadingJob => ({ ...job, bodies: job.bodies.map(() => []) });
  const limits = { idleMs: LIMIT_MS, hangMs: LIMIT_MS };
  const reader = workerOnDemand<ToReader, Reading | boolean>({ ...fetcher, ...limits, name: "calendar", start });
  signal.addEventListener("abort", reader.close);
  try {
    for (const [body, chunks] of job.bodies.entries())
      for (let at = 0; at < chunks.length; at += CHUNKS_AT_ONCE)
        if (!(await reader.ask({ body, chunks: chunks.slice(at, at + CHUNKS_AT_ONCE) })))
          throw new CalendarFailure("garbled");
    const reading = await reader.ask("read");
    if (typeof reading !== "object") throw new CalendarFailure("garbled");
    return reading;
  } finally {
    signal.removeEventListener("abort", reader.close);
    void reader.close();
  }
}

/** Reads a source. If it has not changed since `before`, the events of that are given again. */
export async function snapshotOf(source: Source, days: Days, before: Snapshot | undefined, fetcher: Fetcher) {
  const { clock, consented } = fetcher;
  const late = new AbortController();
  const cancel = clock.after(LIMIT_MS, () => late.abort());
  const signal = AbortSignal.any([fetcher.signal, late.signal]);
  try {
    const same = isDeepStrictEqual(before?.days, days) ? before : undefined;
    const atMs = clock.wallMs();
    const download = await source.download(days, same?.etag, errandOf({ consented, signal }));
    if (!download) return { ...same!, atMs };
    const { kind, bodies, etag } = download;
    const hash = createHash("sha256");
    for (const chunk of bodies.flat()) await breathe(hash.update(chunk));
    const digest = hash.digest("hex");
    const reading = same?.digest === digest ? same : await readApart({ kind, bodies, days }, { ...fetcher, signal });
    return { ...reading, days, atMs, etag, digest } satisfies Snapshot;
  } catch (error) {
    throw signal.aborted ? new CalendarFailure("slow") : error;
  } finally {
    cancel();
    // Ends the other downloads of an account when one has failed.
    late.abort();
  }
}
