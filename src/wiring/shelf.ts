import { rm } from "node:fs/promises";
import { join } from "node:path";
import { type ShelfProcess, startShelfProcess } from "../adapters/shelf/shelf-process.ts";
import type { Hub } from "../assistant/hub.ts";
import { messageOf } from "../core/fault.ts";
import type { Embed } from "../core/meaning.ts";
import type { Finding } from "../core/ports.ts";
import type { Shelf, ShelfCount } from "../core/shelf.ts";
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
      mend: "See the limits in docs/knowledge.md.",
    };
  return count.files ? { part, status: "ok", detail } : { part, status: "warn", detail, mend: "Put .md files in it." };
}

export function openShelf({ folder: state, settings, clock, log, running }: PartOptions): Part<Shelf> {
  const { quick, full, studyMs } = TIMES[running ? "running" : "command"];
  const cache = join(state, "notes-index.db");
  let current: { folder: string; process: ShelfProcess } | undefined;
  let hub: Hub | undefined;
  let closed = false;
  let cancelStudy = (): void => {};

  /** Follows the setting. A speaker with no folder never starts the process. */
  function index(): ShelfProcess | undefined {
    const folder = closed ? undefined : settings()["notes.folder"];
    if (current?.folder === folder) return current?.process;
    void current?.process.close();
    const entry = new URL("../workers/shelf.ts", import.meta.url);
    current = folder
      ? { folder, process: startShelfProcess({ folder, cache, entry, clock, log, onScanned: () => studyIn(0) }) }
      : undefined;
    return current?.process;
  }

  /** Works out vectors one at a time, so that a request never waits behind more. True if none is left to do. */
  async function study(embed: Embed, ms: number, mayGoOn = (): boolean => true): Promise<boolean> {
    const [shelf, endMs] = [index(), clock.steadyMs() + ms];
    const vectors: [number, Float32Array][] = [];
    for (;;) {
      const unread = await shelf?.ask("learn", { vectors: vectors.splice(0) }, full.patienceMs);
      if (!unread?.length) return !shelf || !!unread;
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
    if (!hub || closed) return;
    const { household, status } = hub;
    cancelStudy();
    cancelStudy = clock.after(ms, async () => {
      if (!(await study(household.outside.embed, PAUSE_MS, () => status().phase === "idle"))) studyIn(PAUSE_MS);
    });
  }

  return {
    port: {
      having: async (prefixes) =>
        (await index()?.ask("find", { prefixes, every: true, waitMs: quick.waitMs }, quick.patienceMs))?.passages ?? [],
      near: async (prefixes, question) =>
        (await index()?.ask("find", { prefixes, question, every: false, waitMs: full.waitMs }, full.patienceMs)) ?? {
          passages: [],
          state: "missing",
        },
      study: async (embed) => void (await study(embed, studyMs)),
    },
    attend(given) {
      hub = given;
      index();
    },
    adjust(key) {
      if (key !== "notes.folder") return;
      if (hub || current) index();
      if (settings()[key]) return;
      // The index holds the text of the files.
      for (const ending of ["", "-wal", "-shm"])
        rm(cache + ending, { force: true }).catch((error) => log.warn(messageOf(error)));
    },
    async examine() {
      const folder = settings()["notes.folder"];
      return folder ? [findingOn(folder, await index()?.ask("count", { waitMs: COUNT_MS }, 2 * COUNT_MS))] : [];
    },
    close() {
      closed = true;
      cancelStudy();
      return current?.process.close();
    },
  };
}
