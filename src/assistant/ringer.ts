import type { Context } from "../core/action.ts";
import { messageOf } from "../core/fault.ts";
import type { Line } from "../core/line.ts";
import type { Log } from "../core/ports.ts";
import { type Due, RING_MS } from "../core/skill.ts";
import { contextOf, duesOf, type Household, missedLine } from "./household.ts";

/** How often a ring says again what it is for. */
const REMIND_MS = 30_000;
/** How soon a jump of the clock is noticed. */
const TICK_MS = 1000;
/** Later than this, it says how long ago the time was up. */
const LATE_MS = 10_000;

interface Ringer {
  /** Looks again at what is due. Call it after anything has changed. */
  check(): void;
  /** Ends every ring for good. */
  silence(): void;
  /** Whether this rang unheard. */
  missed(due: Due): boolean;
  close(): void;
}

interface RingerOptions {
  household: Household;
  log: Log;
  onStart(due: Due): void;
  onRinging(ringing: boolean): void;
  /** A `message` is worth saying even after the ring has stopped. */
  announce(lines: Line[], message: boolean): void;
}

/** Rings whatever is past its time. It stays stored until dismissed, so a ring outlives a restart. */
export function createRinger({ household, log, onStart, onRinging, announce }: RingerOptions): Ringer {
  const { clock, store, skills } = household;
  /** When each ring ends by itself, in steady time. */
  let endsMs = new Map<string, number>();
  /** Stopped, though the store may have refused to record it. */
  const silenced = new Set<string>();
  let remindMs = 0;
  let wasRinging = false;
  let cancel = (): void => {};
  let lastTrouble: string | undefined;

  const isRinging = (due: Due): boolean => !silenced.has(due.key) && (endsMs.get(due.key) ?? 0) > clock.steadyMs();
  const lineOf = (due: Due, late: boolean): Line =>
    late ? missedLine(due) : { key: `${due.kind}.ringing`, data: due.data };

  /** It is met again every second, and logged once. */
  function complain(error: unknown): void {
    if (messageOf(error) !== lastTrouble) log.error(messageOf(error));
    lastTrouble = messageOf(error);
  }

  /** Rings go on and stop even when nothing can be stored. */
  function save(context: Context): void {
    try {
      const changes = context.data.changes();
      store.commit(changes);
      silenced.clear();
      if (changes.length) lastTrouble = undefined;
    } catch (error) {
      complain(error);
    }
  }

  /** Whatever goes wrong, it looks again. */
  function check(): void {
    let waitMs: number | undefined = TICK_MS;
    try {
      waitMs = look();
    } catch (error) {
      complain(error);
    }
    cancel();
    if (waitMs !== undefined) cancel = clock.after(waitMs, check);
  }

  /** Gives how soon to look again, if at all. */
  function look(): number | undefined {
    const context = contextOf(household);
    for (const skill of skills) skill.upkeep?.(context);
    let dues = duesOf(household, context);
    const told = dues.filter(
      ({ toldOnce, inMs, key }) => toldOnce && inMs < -RING_MS && !endsMs.has(key) && !silenced.has(key),
    );
    for (const due of told) silenced.add(due.key);
    if (silenced.size) {
      for (const due of dues) if (silenced.has(due.key)) due.dismiss(context);
      dues = duesOf(household, context);
    }
    save(context);

    const nowMs = clock.steadyMs();
    const past = dues.filter((due) => due.inMs <= 0);
    const fresh = past.filter((due) => !endsMs.has(due.key));
    // What ran out long ago, while the power was off, is announced once instead of ringing.
    endsMs = new Map(past.map((due) => [due.key, endsMs.get(due.key) ?? (due.inMs < -RING_MS ? 0 : nowMs + RING_MS)]));
    const ringing = past.filter(isRinging);
    if (wasRinging !== ringing.length > 0) {
      wasRinging = !wasRinging;
      onRinging(wasRinging);
    }
    for (const due of fresh) if (!due.notice) onStart(due);
    const news = [...told, ...fresh];
    if (news.length || (ringing.length && nowMs >= remindMs)) {
      remindMs = nowMs + REMIND_MS;
      const lines = (news.length ? news : ringing).map((due) => lineOf(due, news.length > 0 && due.inMs < -LATE_MS));
      announce(
        lines,
        news.some((due) => due.message),
      );
    }
    const next = dues.find((due) => due.inMs > 0);
    return next || ringing.length || silenced.size ? Math.min(TICK_MS, next?.inMs ?? TICK_MS) : undefined;
  }

  return {
    check,
    silence() {
      for (const due of duesOf(household, contextOf(household)).filter(isRinging)) silenced.add(due.key);
      check();
    },
    missed: (due) => endsMs.has(due.key) && !silenced.has(due.key) && !isRinging(due),
    close: () => cancel(),
  };
}
