import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { messageOf } from "../core/fault.ts";
import type { Clock, Log } from "../core/ports.ts";

/** So that two beats can go missing. */
const BEATS = 4;
const USUAL_LIMIT_MS = 60_000;

interface Options {
  clock: Clock;
  log: Log;
  /** Rejects, or never settles, when the daemon is not doing its work. */
  check(): Promise<void>;
}

export interface Systemd {
  ready(): void;
  status(text: string): void;
  close(): void;
}

/** Does nothing unless systemd has asked to be told. */
export function openSystemd({ clock, log, check }: Options): Systemd {
  const limitMs = Number(process.env.WATCHDOG_USEC) / 1000 || USUAL_LIMIT_MS;
  let open = Boolean(process.env.NOTIFY_SOCKET);
  let ready = false;
  let status = "Starting";
  let cancelBeat = (): void => {};
  let sending = Promise.resolve();
  let lastTrouble: string | undefined;

  function complain(trouble: string): void {
    if (trouble !== lastTrouble) log.error(trouble);
    lastTrouble = trouble;
  }

  /** One at a time, each saying how things stand by then, so that none overtakes another and a lost one is made good. */
  function notify(...more: string[]): void {
    sending = sending
      .then(async () => {
        const fields = [...(ready ? ["READY=1"] : []), `STATUS=${status}`, ...more];
        if (open) await promisify(execFile)("systemd-notify", fields, { timeout: Math.round(limitMs / 2) });
      })
      .catch((error: unknown) => complain(`Could not tell systemd how it is doing: ${messageOf(error).trim()}`));
  }

  function beat(): void {
    cancelBeat = clock.after(limitMs / BEATS, beat);
    check().then(
      // Timers ring while the models are fetched, so a start may take as long as it needs.
      () => notify("WATCHDOG=1", ...(ready ? [] : [`EXTEND_TIMEOUT_USEC=${Math.round(limitMs * 1000)}`])),
      (error: unknown) => complain(`The watchdog is not being fed: ${messageOf(error)}`),
    );
  }

  if (open) cancelBeat = clock.after(0, beat);
  return {
    ready() {
      ready = true;
      notify();
    },
    status(text) {
      if (text === status) return;
      status = text;
      notify();
    },
    close() {
      open = false;
      cancelBeat();
    },
  };
}
