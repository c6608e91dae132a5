import { hash } from "node:crypto";
import { type Agenda, type CalendarEvent, type Days, eventKey, type Permission } from "../../core/calendars.ts";
import type { Clock, Log } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import { within } from "../../core/within.ts";
import { snapshotOf, troubleOf } from "./fetching.ts";
import type { Snapshot, Snapshots } from "./snapshots.ts";
import type { Source } from "./source.ts";

/** How long a running speaker keeps somebody waiting when it has older events to give. */
const MOMENT_MS = 1500;
/** Within the twelve seconds that a request has. */
const LONGEST_WAIT_MS = 11_000;
/** A command has fetched nothing ahead, and what it leaves unfinished is lost. */
const COMMAND_WAIT_MS = 4000;
/** The file is written again this seldom if nothing has changed, to spare a memory card. */
const RESAVE_MS = 3_600_000;

interface KeeperOptions {
  sources: Source[];
  snapshots: Snapshots;
  /** The days that are kept at hand. */
  usualDays(): Days;
  /** For how long what was read counts as the present state. */
  freshMs: number;
  running: boolean;
  entry: URL;
  clock: Clock;
  log: Log;
}

interface Attempt {
  snapshot?: Snapshot;
  error?: unknown;
}

/** Holds the events of one set of sources. */
export interface Keeper {
  read(days: Days, permission: Permission, patienceMs?: number): Promise<Agenda>;
  refresh(source: Source, consented: string[]): Promise<Attempt>;
  /** Takes in a change that the source has just confirmed. */
  amend(source: Source, change: (events: CalendarEvent[]) => CalendarEvent[]): Promise<void>;
  /** Forgets the events of sources that are no longer set. */
  prune(): Promise<void>;
  close(): void;
}

const keyOf = ({ identity }: Source): string => hash("sha256", identity);
const covers = (held: Days, { first, last, zone }: Days): boolean =>
  held.zone === zone && held.first <= first && held.last >= last;

export function createKeeper(options: KeeperOptions): Keeper {
  const { sources, snapshots, usualDays, freshMs, running, entry, clock, log } = options;
  const closing = new AbortController();
  const underWay = new Map<string, Promise<Attempt>>();
  const failing = new Set<Source>();
  let amendments = 0;
  let savedMs = -Infinity;
  const heldOf = async (source: Source) => (await snapshots.all()).get(keyOf(source));

  function save(): Promise<void> {
    savedMs = clock.steadyMs();
    return snapshots.save(sources.map(keyOf));
  }

  const attempt = (source: Source, days: Days, before: Snapshot | undefined, consented: string[]): Promise<Attempt> =>
    snapshotOf(source, days, before, { entry, clock, log, consented, signal: closing.signal }).then(
      (snapshot) => ({ snapshot }),
      (error: unknown) => ({ error }),
    );

  async function renew(source: Source, consented: string[]): Promise<Attempt> {
    const [before, amendmentsBefore] = [await heldOf(source), amendments];
    const { snapshot, error } = await attempt(source, usualDays(), before, consented);
    // The next question must get as far as asking for a yes.
    if (error instanceof ConsentNeeded) failing.delete(source);
    if (closing.signal.aborted || error instanceof ConsentNeeded) return { error };
    if (!snapshot) {
      const trouble = troubleOf(error);
      if (!failing.has(source) && running && trouble !== "forbidden") log.warn(`${source.label} failed: ${trouble}`);
      failing.add(source);
      return { error };
    }
    // What was fetched before an event was added would lose it again.
    if (amendments !== amendmentsBefore) return renew(source, consented);
    failing.delete(source);
    (await snapshots.all()).set(keyOf(source), snapshot);
    if (snapshot.events !== before?.events || clock.steadyMs() - savedMs > RESAVE_MS) void save();
    return { snapshot };
  }

  function refresh(source: Source, consented: string[]): Promise<Attempt> {
    const key = `${keyOf(source)} ${consented.includes("calendar")}`;
    const renewing = underWay.get(key) ?? renew(source, consented).finally(() => underWay.delete(key));
    underWay.set(key, renewing);
    return renewing;
  }

  async function look(source: Source, days: Days, { consented, signal }: Permission, patienceMs = LONGEST_WAIT_MS) {
    const kept = await heldOf(source);
    const held = kept && covers(kept.days, days) ? kept : undefined;
    if (held && Math.abs(clock.wallMs() - held.atMs) < freshMs) return { snapshot: held };
    const work = covers(usualDays(), days) ? refresh(source, consented) : attempt(source, days, undefined, consented);
    // A yes deserves a real try. Otherwise nobody is kept waiting for a source that is known to be down.
    const hurried = held && !consented.length ? (failing.has(source) ? 0 : MOMENT_MS) : patienceMs;
    const waitMs = running ? Math.min(hurried, patienceMs) : Math.max(patienceMs, COMMAND_WAIT_MS);
    const tried = waitMs ? await within(work, waitMs, clock, signal) : undefined;
    return { snapshot: tried?.snapshot ?? held, stale: !tried?.snapshot, error: tried?.error };
  }

  return {
    refresh,
    async read(days, permission, patienceMs) {
      const looks = await Promise.all(sources.map((source) => look(source, days, permission, patienceMs)));
      const seen = looks.flatMap(({ snapshot }) => snapshot ?? []);
      const stale = looks.flatMap(({ snapshot, stale }) => (stale && snapshot ? snapshot.atMs : []));
      const [fromMs, untilMs] = [days.first * 86_400_000, (days.last + 1) * 86_400_000];
      const events = seen.flatMap(({ events }) => events.filter((it) => it.endMs >= fromMs && it.startMs < untilMs));
      const hosts = looks.flatMap(({ error }) => (error instanceof ConsentNeeded ? `${error.question.data.host}` : []));
      return {
        events: [...new Map(events.map((it) => [eventKey(it), it])).values()].sort((a, b) => a.startMs - b.startMs),
        seen: seen.length,
        unseen: looks.flatMap(({ snapshot, error }) => (snapshot ? [] : error ? troubleOf(error) : "slow")),
        staleSinceMs: stale.length ? Math.min(...stale) : undefined,
        skipped: seen.reduce((sum, { skipped }) => sum + skipped, 0),
        unasked: [...new Set(hosts)],
      };
    },
    async amend(source, change) {
      amendments += 1;
      const held = await heldOf(source);
      if (!held) return;
      (await snapshots.all()).set(keyOf(source), { ...held, events: change(held.events), digest: undefined });
      void save();
    },
    prune: save,
    close: () => closing.abort(),
  };
}
