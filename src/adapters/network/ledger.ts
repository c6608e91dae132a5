import { readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { messageOf } from "../../core/fault.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { replaceFile } from "../replace-file.ts";

const MAX_ENTRIES = 2000;
/** Contacts this close together are one entry, so that polling does not push everything else out. */
const TOGETHER_MS = 7_200_000;
/** A new entry is stored soon. A higher count alone waits, to spare the card. */
const STORE_MS = { added: 30_000, counted: 3_600_000 };

const entries = z.array(
  z.object({
    firstMs: z.number(),
    lastMs: z.number(),
    count: z.number(),
    kind: z.enum(["lookup", "request", "connection", "relayed"]),
    service: z.string(),
    host: z.string(),
  }),
);
type Entry = z.infer<typeof entries>[number];

/** What has left the home network. It has hosts alone, as a path or a query can hold a token or somebody's words. */
export interface Ledger {
  note(kind: Entry["kind"], service: string, host: string): void;
  /** Newest first. */
  read(): Entry[];
  onNote(listener: () => void): void;
  close(): void;
}

export function openLedger({ folder, clock, log }: { folder: string; clock: Clock; log: Log }): Ledger {
  const path = join(folder, "privacy.json");
  const listeners: (() => void)[] = [];
  let loaded: Entry[] | undefined;
  let due: { ms: number; cancel(): void } | undefined;

  function all(): Entry[] {
    try {
      loaded ??= entries.parse(JSON.parse(readFileSync(path, "utf8")));
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "ENOENT") log.warn(`${path} cannot be read, and begins afresh.`);
      loaded = [];
    }
    return loaded;
  }

  function store(): void {
    if (!due) return;
    due.cancel();
    due = undefined;
    try {
      replaceFile(path, JSON.stringify(all()));
    } catch (error) {
      log.debug(`The privacy ledger was not stored: ${messageOf(error)}`);
    }
  }

  return {
    note(kind, service, host) {
      const nowMs = clock.wallMs();
      const last = all().findLast((each) => each.kind === kind && each.service === service && each.host === host);
      const goesOn = last && Math.abs(nowMs - last.lastMs) < TOGETHER_MS;
      if (goesOn) Object.assign(last, { lastMs: nowMs, count: last.count + 1 });
      else loaded = [...all(), { firstMs: nowMs, lastMs: nowMs, count: 1, kind, service, host }].slice(-MAX_ENTRIES);
      const ms = goesOn ? STORE_MS.counted : STORE_MS.added;
      if (!due || ms < due.ms) {
        due?.cancel();
        due = { ms, cancel: clock.after(ms, store) };
      }
      for (const listener of listeners) listener();
    },
    read: () => all().toSorted((a, b) => b.lastMs - a.lastMs),
    onNote: (listener) => void listeners.push(listener),
    close: store,
  };
}
