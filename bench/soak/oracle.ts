/** When things should ring, by the rules in the manual. It shares no code with the speaker. */

export const [MINUTE_MS, HOUR_MS, DAY_MS] = [60_000, 3_600_000, 86_400_000];
/** Found later than this, an alarm or a reminder is told of, and does not ring. */
export const TOO_LATE_MS = 10 * MINUTE_MS;
export const ZONE = "Europe/Rome";

export type Kind = "timer" | "alarm" | "reminder";
export interface Ring {
  kind: Kind;
  name: string;
}

/** What the kitchen's clock shows, as if that were UTC. */
const shown = new Intl.DateTimeFormat("sv-SE", { timeZone: ZONE, dateStyle: "short", timeStyle: "medium" });
export const localAt = (ms: number): Date => new Date(`${shown.format(ms).replace(" ", "T")}Z`);

/** The first instant at which the clock shows this, or where it skips this, the one at which it would have. */
function instantOf(localMs: number): number {
  const [before, after] = [-DAY_MS, DAY_MS].map((ms) => localMs - (+localAt(localMs + ms) - (localMs + ms)));
  return [before!, after!].find((ms) => +localAt(ms) === localMs) ?? before!;
}

export function nextAt(afterMs: number, hour: number, minute: number, isDay = (_day: Date) => true): number {
  for (let dayMs = localAt(afterMs).setUTCHours(hour, minute, 0, 0); ; dayMs += DAY_MS)
    if (isDay(new Date(dayMs)) && instantOf(dayMs) > afterMs) return instantOf(dayMs);
}

interface Awaited extends Ring {
  /** By the speaker's clock. */
  atMs: number;
  /** It was set by a length of time, which a step of the clock does not change. */
  lasting?: boolean;
  next?(afterMs: number): number;
}

export function createOracle(wallMs: () => number) {
  let awaited: Awaited[] = [];
  const find = (name: string): Awaited | undefined => awaited.find((each) => each.name === name);
  return {
    has: (name: string): boolean => !!find(name),
    after: (ring: Ring, ms: number) => void awaited.push({ ...ring, atMs: wallMs() + ms, lasting: true }),
    at: (ring: Ring, atMs: number, next?: Awaited["next"]) => void awaited.push({ ...ring, atMs, next }),
    /** Gives how long it had left. */
    drop(name: string): number {
      const leftMs = find(name)!.atMs - wallMs();
      awaited = awaited.filter((each) => each.name !== name);
      return leftMs;
    },
    nextInMs: (): number => Math.min(...awaited.map(({ atMs }) => atMs)) - wallMs(),
    /** Each that has come due since the last call, with how long ago. */
    take(): (Ring & { lateMs: number })[] {
      const due = awaited.filter(({ atMs }) => atMs <= wallMs());
      const again = due.flatMap((each) => (each.next ? { ...each, atMs: each.next(wallMs()) } : []));
      awaited = [...awaited.filter((each) => !due.includes(each)), ...again];
      return due.map(({ kind, name, atMs }) => ({ kind, name, lateMs: wallMs() - atMs }));
    },
    onStep(ms: number): void {
      for (const each of awaited) if (each.lasting) each.atMs += ms;
    },
    /** Only the time of day is left to go by. */
    onReboot(): void {
      for (const each of awaited) each.lasting = false;
    },
  };
}
