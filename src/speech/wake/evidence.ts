/** What is known about one phrase at one onset. All but the last are ln P. */
export interface Evidence {
  tiny: number;
  base: number;
  /** That a pause follows the phrase. */
  pause: number;
  /** See priorOf. */
  prior: number;
  /** How far the sound stands above the second before it. */
  prominenceDb: number;
}

// Set on bench/wake.ts's scenes, for all phrases together, starting from a logistic regression.
const TINY_SHARE = 0.1;
const PRIOR_WEIGHT = 0.6;
const PAUSE_WEIGHT = 0.9;
const NATS_PER_DB = 0.6;
const BAR = 6;
/** Beyond these, a missing pause says no more against a phrase, and loudness no more for it. */
const NO_PAUSE = -4;
const PROMINENT_DB = 10;
/** A phrase heard this clearly counts wherever it is said. */
const CLEAR = -2.5;

/** Nats to spare. Above zero, the phrase was said. `leniency` lowers the bar. */
export function margin({ tiny, base, pause, prior, prominenceDb }: Evidence, leniency: number): number {
  const heard = TINY_SHARE * tiny + (1 - TINY_SHARE) * base;
  const setting =
    PAUSE_WEIGHT * Math.max(NO_PAUSE, pause) + NATS_PER_DB * Math.min(PROMINENT_DB, Math.max(0, prominenceDb));
  const bar = BAR + PRIOR_WEIGHT * prior - setting - leniency;
  return heard - Math.min(bar, CLEAR - Math.min(leniency, 0) / 2);
}

/** The score under which the small model's verdict is final. Few onsets in other talk pass it (bench/wake.ts). */
export function gate(prior: number, leniency: number): number {
  return Math.min(prior + 3, -8) - Math.max(0, leniency);
}
