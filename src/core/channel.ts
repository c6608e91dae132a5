/** What a supervisor sends. The worker answers each `message` and `ping` with `done`, which is also its heartbeat. */
export type ToWorkerEnvelope<Start, Message> =
  { kind: "start"; body: Start } | { kind: "message"; body: Message } | { kind: "ping" };

export type FromWorkerEnvelope<Message> =
  { kind: "up" } | { kind: "done" } | { kind: "message"; body: Message } | { kind: "failed"; cause: string };

export interface SupervisedWorker<Message> {
  /** False if the message was dropped, because the worker is down or too far behind. */
  send(message: Message): boolean;
  /** The outcome of the current start, or of the next while the worker is down. It is tried again either way. */
  readonly ready: Promise<void>;
  /** Replaces the process at once, with a new first message. */
  restart(): void;
  readonly pid: number | undefined;
  close(): Promise<void>;
}
