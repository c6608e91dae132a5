import { Fault } from "../core/fault.ts";
import type { Clock } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";

const TRIAL_SECONDS = 90;
const RESTART_MS = 30_000;

/** A phrase that the ears listen for beside the real ones, for a while. */
export interface WakeTrial {
  /** The settings for the ears. */
  settings(): Settings;
  has(phrase: string): boolean;
  /** Resolves with its length in seconds, once the ears listen for it. No phrase ends it. */
  set(phrase: string | undefined): Promise<number>;
  onEarsUp(): void;
  close(): void;
}

export function createWakeTrial(settings: () => Settings, clock: Clock, restartEars: () => void): WakeTrial {
  let tried: string | undefined;
  let cancel = (): void => {};
  let up = Promise.withResolvers<boolean>();
  const phrases = (): string[] => [...new Set([...settings()["wake.phrases"], ...(tried ? [tried] : [])])];

  async function set(phrase: string | undefined): Promise<number> {
    const before = String(phrases());
    tried = phrase;
    cancel();
    if (phrase) cancel = clock.after(1000 * TRIAL_SECONDS, () => void set(undefined));
    if (String(phrases()) === before) return TRIAL_SECONDS;
    const { promise } = up;
    restartEars();
    if (!phrase) return 0;
    const stopWaiting = clock.after(RESTART_MS, () => onEars(false));
    if (!(await promise.finally(stopWaiting))) throw new Fault("It cannot listen just now. The health page says why.");
    return TRIAL_SECONDS;
  }

  function onEars(listening: boolean): void {
    up.resolve(listening);
    up = Promise.withResolvers();
  }

  return {
    settings: () => ({ ...settings(), "wake.phrases": phrases() }),
    has: (phrase) => phrase === tried,
    set,
    onEarsUp: () => onEars(true),
    close: () => cancel(),
  };
}
