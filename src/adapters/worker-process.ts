import { fork } from "node:child_process";
import type { FromWorkerEnvelope, ToWorkerEnvelope } from "../core/channel.ts";
import type { Clock } from "../core/ports.ts";

/** Time is counted in beats rather than read off the clock, so a pause of the parent is not blamed on the worker. */
const BEAT_MS = 1000;
/** Loading takes a second or two on a PC. This leaves room for a small board with a slow card. */
const START_LIMIT_BEATS = 120;
/** Eight seconds of microphone frames. */
const MAX_QUEUED = 250;
const STDERR_KEPT_CHARS = 4000;

interface Options<FromWorker> {
  entry: URL;
  first: unknown;
  clock: Clock;
  hangMs: number;
  onUp(): void;
  onMessage(message: FromWorker): void;
  /** Called once, unless `kill` came first. */
  onEnd(cause: string): void;
}

export interface WorkerProcess<ToWorker> {
  pid: number | undefined;
  send(message: ToWorker): boolean;
  kill(): Promise<void>;
}

/** One life of a worker, from its fork until it dies, hangs or is killed. */
export function forkWorker<ToWorker, FromWorker>(options: Options<FromWorker>): WorkerProcess<ToWorker> {
  const { clock, hangMs } = options;
  const child = fork(options.entry, { serialization: "advanced", stdio: ["ignore", "ignore", "pipe", "ipc"] });
  const gone = new Promise<void>((resolve) => child.once("close", () => resolve()));
  let phase: "starting" | "up" | "over" = "starting";
  let queued = 0;
  let silentBeats = 0;
  let stderr = "";
  let cancelBeat = clock.after(BEAT_MS, beat);

  function post(envelope: ToWorkerEnvelope<unknown, ToWorker>): void {
    if (envelope.kind !== "start") queued += 1;
    // A write fails only when the process has gone, and `close` reports that with its cause.
    if (child.connected) child.send(envelope, () => {});
  }

  function kill(): Promise<void> {
    phase = "over";
    cancelBeat();
    child.kill("SIGKILL");
    return gone;
  }

  function end(cause: string): void {
    if (phase === "over") return;
    void kill();
    options.onEnd(cause);
  }

  function beat(): void {
    cancelBeat = clock.after(BEAT_MS, beat);
    silentBeats += 1;
    const silence = `${(silentBeats * BEAT_MS) / 1000} s`;
    if (phase === "starting") {
      if (silentBeats >= START_LIMIT_BEATS) end(`it was not ready after ${silence}`);
    } else if (queued === 0) post({ kind: "ping" });
    else if (silentBeats * BEAT_MS >= hangMs) end(`it did not answer for ${silence}`);
  }

  child.on("message", (envelope: FromWorkerEnvelope<FromWorker>) => {
    if (phase === "over") return;
    if (envelope.kind === "message") return options.onMessage(envelope.body);
    if (envelope.kind === "failed") return end(envelope.cause);
    silentBeats = 0;
    if (envelope.kind === "done") queued -= 1;
    else {
      phase = "up";
      options.onUp();
    }
  });
  child.stderr?.setEncoding("utf8").on("data", (text: string) => {
    stderr = (stderr + text).slice(-STDERR_KEPT_CHARS);
  });
  child.on("error", (error) => end(error.message));
  child.on("close", (code, signal) => {
    // A module that cannot be loaded fails before the worker can speak, so Node's own report is all there is.
    const reported = /^\w*Error\b.*/m.exec(stderr)?.[0];
    end(signal ? `it was ended by ${signal}` : (reported ?? `it exited with code ${code}`));
  });
  post({ kind: "start", body: options.first });

  return {
    pid: child.pid,
    kill,
    send(body) {
      if (phase !== "up" || queued >= MAX_QUEUED) return false;
      post({ kind: "message", body });
      return true;
    },
  };
}
