import { rm } from "node:fs/promises";
import { join } from "node:path";
import { workerOnDemand } from "../adapters/worker-on-demand.ts";
import type { Hub } from "../assistant/hub.ts";
import { messageOf } from "../core/fault.ts";
import type { Embed } from "../core/meaning.ts";
import type { Finding } from "../core/ports.ts";
import type { Shelf, ShelfAnswer, ShelfCount, ShelfJobs, ShelfNews, ToShelf } from "../core/shelf.ts";
import { INDEX_IDLE_MS, wakeAhead } from "./ahead.ts";
import type { Part, PartOptions } from "./part.ts";

/** A running speaker keeps up in the background, while a command has only its own moment. */
const TIMES = {
  running: { quick: { waitMs: 5, patienceMs: 150 }, full: { waitMs: 200, patienceMs: 2000 }, studyMs: 100 },
  command: { quick: { waitMs: 1500, patienceMs: 3000 }, full: { waitMs: 500, patienceMs: 2000 }, studyMs: 2000 },
};
const COUNT_MS = 5000;
/** While somebody is talking to it, or the sentence model is down. */
const PAUSE_MS = 2000;

function findingOn(folder: string, count: ShelfCount | undefined): Finding {
  const part = "notes folder";
  if (!count) return { part, status: "fail", detail: "its index does not answer", mend: "See the log for the cause." };
  if (count.missing)
    return {
      part,
      status: "fail",
      detail: `${folder} cannot be read`,
      mend: "Check notes.folder and its permissions.",
    };
  const detail = `${folder}: ${count.files} files, ${count.passages} passages${count.scanning ? " so far" : ""}`;
  if (count.skipped)
    return {
      part,
      status: "warn",
      detail: `${detail}, ${count.skipped} skipped`,
      mend: "See the limits in docs/limits.md.",
    };
  if (count.garbled) {
    const mend = "Save it as UTF-8.";
    return { part, status: "warn", detail: `${detail}. Some characters of ${count.garbled} cannot be read`, mend };
  }
  return count.files ? { part, status: "ok", detail } : { part, status: "warn", detail, mend: "Put .md files in it." };
}

export function openShelf({ folder: state, settings, clock, log, running }: PartOptions): Part<Shelf> {
  const { quick, full, studyMs } = TIMES[running ? "running" : "command"];
  const cache = join(state, "notes-index.db");
  let hub: Hub | undefined;
  let scanning = false;
  let cancelStudy = (): void => {};
  let stopWaking = (): void => {};

  /** Files are parsed and searched in a process of their own, so that no folder is large enough to hold up a timer. */
  const worker = workerOnDemand<ToShelf, ShelfAnswer, ShelfNews>({
    name: "notes folder",
    entry: new URL("../workers/shelf.ts", import.meta.url),
    start: () => ({ folder: settings()["notes.folder"], cache }),
    idleMs: INDEX_IDLE_MS,
    busy: () => scanning,
    onNews(news) {
      scanning = news.scanning;
      if (!scanning) studyIn(0);
    },
    clock,
    log,
  });

  const wake = (): void => void (settings()["notes.folder"] && worker.wake());

  async function ask<Kind extends keyof ShelfJobs>(
    kind: Kind,
    job: Parameters<ShelfJobs[Kind]>[0],
    patienceMs: number,
  ) {
    const answer = settings()["notes.folder"] ? await worker.ask({ kind, job } as ToShelf, patienceMs) : undefined;
    return answer as ReturnType<ShelfJobs[Kind]> | undefined;
  }

  /** Works out vectors one at a time, so that a request never waits behind more. True if none is left to do. */
  async function study(embed: Embed, ms: number, mayGoOn = (): boolean => true): Promise<boolean> {
    const endMs = clock.steadyMs() + ms;
    const vectors: [number, Float32Array][] = [];
    for (;;) {
      const unread = await ask("learn", { vectors: vectors.splice(0) }, full.patienceMs);
      // A process that has failed tells of its next scan.
      if (!unread?.length) return true;
      for (const { id, gist } of unread) {
        const [vector] = clock.steadyMs() < endMs && mayGoOn() ? await embed([gist]).catch(() => []) : [];
        if (!vector) break;
        vectors.push([id, vector]);
      }
      if (!vectors.length) return false;
    }
  }

  /** It rests as long as it works, which leaves a small board cool. */
  function studyIn(ms: number): void {
    if (!hub) return;
    const { household, status } = hub;
    cancelStudy();
    cancelStudy = clock.after(ms, async () => {
      if (!(await study(household.outside.embed, PAUSE_MS, () => status().phase === "idle"))) studyIn(PAUSE_MS);
    });
  }

  return {
    port: {
      having: async (prefixes) =>
        (await ask("find", { prefixes, every: true, waitMs: quick.waitMs }, quick.patienceMs))?.passages ?? [],
      near: async (prefixes, question) =>
        (await ask("find", { prefixes, question, every: false, waitMs: full.waitMs }, full.patienceMs)) ?? {
          passages: [],
          state: "missing",
        },
      study: async (embed) => void (await study(embed, studyMs)),
    },
    attend(given) {
      hub = given;
      stopWaking = wakeAhead(hub, wake);
    },
    adjust(key) {
      if (key !== "notes.folder") return;
      void worker.stop();
      if (hub) wake();
      if (settings()[key]) return;
      // The index holds the text of the files.
      for (const ending of ["", "-wal", "-shm"])
        rm(cache + ending, { force: true }).catch((error) => log.warn(messageOf(error)));
    },
    async examine() {
      const folder = settings()["notes.folder"];
      return folder ? [findingOn(folder, await ask("count", { waitMs: COUNT_MS }, 2 * COUNT_MS))] : [];
    },
    close() {
      hub = undefined;
      stopWaking();
      cancelStudy();
      return worker.close();
    },
  };
}
