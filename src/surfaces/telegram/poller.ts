import { setImmediate as breathe } from "node:timers/promises";
import { Fault, messageOf } from "../../core/fault.ts";
import { TelegramFailure } from "../../core/telegram.ts";
import { pause } from "../../core/within.ts";
import { type Desk, pauseAfter } from "./desk.ts";
import { troubleOf } from "./findings.ts";
import type { Inbox } from "./inbox.ts";

/** Telegram holds a request open for at most this long. */
const WAIT_SECONDS = 50;
/** Against a server that answers at once with nothing. */
const LEAST_ROUND_MS = 500;
/** Two programs with one token take turns to succeed, so one good round proves nothing. */
const RIVAL_SHOWN_MS = 180_000;
const STORE_RETRY_MS = 10_000;

export interface Poller {
  /** Begins again, as after a change to the settings. It rests for as long as `wanted` is false. */
  restart(): void;
  trouble(): TelegramFailure | undefined;
  close(): void;
}

export function createPoller(inbox: Inbox, wanted: () => boolean, onBack: () => void, desk: Desk): Poller {
  const { api, clock, log } = desk;
  let running = new AbortController();
  let trouble: { failure: TelegramFailure; atMs: number } | undefined;

  /** Gives the offset that tells Telegram how far it has come. */
  async function round(offset: number | undefined, quick: boolean, signal: AbortSignal): Promise<number | undefined> {
    const username = await api.username();
    const updates = await api.updates(offset, quick ? 0 : WAIT_SECONDS, signal);
    for (const update of updates) {
      if (signal.aborted) break;
      await inbox(update, username).catch((error: unknown) => {
        // What could not be stored has not been done, and is fetched again.
        if (error instanceof Fault) throw error;
        log.error(`A Telegram update was dropped: ${messageOf(error)}`);
      });
      await breathe();
    }
    return updates.length ? updates.at(-1)!.update_id + 1 : undefined;
  }

  async function poll(signal: AbortSignal): Promise<void> {
    let offset: number | undefined;
    let failures = 0;
    while (!signal.aborted && wanted()) {
      const beganMs = clock.steadyMs();
      let waitMs: number;
      try {
        // After a failure it does not wait for news, so that the outbox soon hears that Telegram is back.
        offset = await round(offset, failures > 0, signal);
        if (failures) onBack();
        failures = 0;
        if (trouble?.failure.reason !== "rival" || clock.steadyMs() - trouble.atMs > RIVAL_SHOWN_MS)
          trouble = undefined;
        waitMs = offset === undefined ? beganMs + LEAST_ROUND_MS - clock.steadyMs() : 0;
      } catch (error) {
        if (signal.aborted) return;
        if (error instanceof TelegramFailure) {
          if (error.reason !== trouble?.failure.reason) log.warn(troubleOf(error).detail);
          trouble = { failure: error, atMs: clock.steadyMs() };
        } else if (!failures) log.error(messageOf(error));
        failures++;
        waitMs = error instanceof TelegramFailure ? pauseAfter(error, failures) : STORE_RETRY_MS;
      }
      if (waitMs > 0 && !signal.aborted) await pause(clock, waitMs, signal);
    }
  }

  let polling = Promise.resolve();
  return {
    restart() {
      running.abort();
      running = new AbortController();
      trouble = undefined;
      const { signal } = running;
      polling = polling.then(() => poll(signal)).catch((error: unknown) => log.error(messageOf(error)));
    },
    trouble: () => trouble?.failure,
    close: () => running.abort(),
  };
}
