import { LRUCache } from "lru-cache";
import { type Clip, pauseAfter } from "../core/audio.ts";
import type { Clock, Log } from "../core/ports.ts";
import type { FromVoice, ToVoice, VoiceStart } from "../core/voice-messages.ts";
import { superviseWorker } from "./worker.ts";

/** About three minutes of speech. */
export const CACHE_BYTES = 16_000_000;
/** Enough sound to cover making the rest. A guess may be wrong, and the listener needs the processor meanwhile. */
const PREPARED_PIECES = 2;
/** Clauses made ahead of the one that is being spoken. */
const CLAUSES_AHEAD = 2;
/** A piece takes under a tenth of a second on a PC. */
const HANG_MS = 4000;

/** One reading of one clause. */
interface Take {
  id: number;
  clause: string;
  pieces: Clip[];
  done: boolean;
}

/** One voice process, with the order of its work and the clauses that it has made. */
export interface Studio {
  readonly ready: Promise<void>;
  readonly up: boolean;
  /** Yields the first clause and its pause while the next are made. Returns false if the process went down first. */
  read(clauses: string[], signal: AbortSignal): AsyncGenerator<Clip, boolean>;
  prepare(clause: string | undefined): void;
  close(): Promise<void>;
}

interface Options extends VoiceStart {
  name: string;
  /** Clauses to make when there is nothing else to do. */
  warm: string[];
  clock: Clock;
  log: Log;
  onUp?(): void;
}

export function openStudio({ name, folder, language, speed, warm, clock, log, onUp }: Options): Studio {
  const finished = new LRUCache<string, Take>({
    maxSize: CACHE_BYTES,
    sizeCalculation: ({ pieces }) => pieces.reduce((bytes, { samples }) => bytes + samples.byteLength, 1000),
  });
  const unfinished = new Map<string, Take>();
  const readings = new Set<string[]>();
  const cold = new Set(warm);
  let prepared: string | undefined;
  let inFlight: Take | undefined;
  let takes = 0;
  let up = false;
  let downs = 0;
  let change = Promise.withResolvers<void>();

  const worker = superviseWorker<ToVoice, FromVoice, VoiceStart>({
    name,
    entry: new URL("../workers/voice.ts", import.meta.url),
    start: () => ({ folder, language, speed }),
    clock,
    log,
    hangMs: HANG_MS,
    onMessage({ piece, last }) {
      const take = inFlight!;
      inFlight = undefined;
      // A received array is a view of a larger buffer, which the cache would keep alive.
      if (piece.samples.length > 0) take.pieces.push({ ...piece, samples: piece.samples.slice() });
      take.done = last;
      if (last) {
        finished.set(take.clause, take);
        unfinished.delete(take.clause);
        cold.delete(take.clause);
      }
      wake();
      work();
    },
    onUp() {
      up = true;
      work();
      onUp?.();
    },
    onDown,
  });

  function wake(): void {
    change.resolve();
    change = Promise.withResolvers();
  }

  function onDown(): void {
    // Were this clause the cause, making it again unasked would bring down every new process.
    if (inFlight) cold.delete(inFlight.clause);
    up = false;
    downs += 1;
    inFlight = prepared = undefined;
    unfinished.clear();
    wake();
  }

  function takeOf(clause: string): Take {
    const take = finished.get(clause) ?? unfinished.get(clause) ?? { id: ++takes, clause, pieces: [], done: false };
    if (!take.done) unfinished.set(clause, take);
    return take;
  }

  /** Asks for one piece at a time, so that what is to be spoken never waits for more than one. */
  function work(): void {
    if (!up || inFlight) return;
    const spoken = [...readings].flat();
    for (const { clause, id } of unfinished.values()) {
      if (spoken.includes(clause) || clause === prepared || cold.has(clause)) continue;
      unfinished.delete(clause);
      worker.send({ kind: "drop", take: id });
    }
    const guess = prepared !== undefined && takeOf(prepared).pieces.length < PREPARED_PIECES ? [prepared] : [];
    const clause = [...spoken, ...guess, ...cold].find((candidate) => !finished.has(candidate));
    if (clause === undefined) return;
    inFlight = takeOf(clause);
    worker.send({ kind: "next", take: inFlight.id, clause });
  }

  return {
    get ready() {
      return worker.ready;
    },
    get up() {
      return up;
    },
    async *read(clauses, signal) {
      const reading = clauses.slice(0, 1 + CLAUSES_AHEAD);
      const take = takeOf(reading[0]!);
      const downsAtStart = downs;
      const stop = (): void => {
        readings.delete(reading);
        signal.removeEventListener("abort", stop);
        wake();
      };
      signal.addEventListener("abort", stop);
      readings.add(reading);
      work();
      try {
        for (let index = 0; !signal.aborted; ) {
          if (index < take.pieces.length) yield take.pieces[index++]!;
          else if (take.done) break;
          else if (!up || downs !== downsAtStart) return false;
          else await change.promise;
        }
        const [piece] = take.pieces;
        if (piece && reading.length > 1 && !signal.aborted) yield pauseAfter(take.clause, piece.rate);
        return true;
      } finally {
        stop();
      }
    },
    prepare(clause) {
      prepared = clause;
      work();
    },
    close() {
      onDown();
      return worker.close();
    },
  };
}
