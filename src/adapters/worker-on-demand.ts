import { getPriority, setPriority } from "node:os";
import { messageOf } from "../core/fault.ts";
import type { Clock, Log } from "../core/ports.ts";
import { within } from "../core/within.ts";
import { forkWorker, type WorkerProcess } from "./worker-process.ts";

/** Hearing and the voice come first. */
const NICENESS = 10;
const HANG_MS = 10_000;
/** What a job may wait besides, for the process to start. */
const START_MS = 5000;

interface Options<News> {
  name: string;
  /** A module that calls `serve`, and sends one answer to each job. At any time it may also send `{ news }`. */
  entry: URL;
  /** Gives the first message, or a promise of it. */
  start(): unknown;
  /** With no job and no `wake` for this long it is ended, unless it is `busy`. */
  idleMs: number;
  busy?(): boolean;
  onNews?(news: News): void;
  niceness?: number;
  hangMs?: number;
  clock: Clock;
  log: Log;
}

export interface WorkerOnDemand<Job, Answer> {
  /** Starts it ahead of a job. */
  wake(): void;
  /** Undefined if the process fails, or takes longer than `patienceMs`. */
  ask(job: Job, patienceMs?: number): Promise<Answer | undefined>;
  /** The next job starts another, with a new first message. */
  stop(): Promise<void>;
  close(): Promise<void>;
}

interface Life<Job, Answer> {
  process?: WorkerProcess<Job>;
  started: PromiseWithResolvers<void>;
  up?: true;
  /** In the order that it takes the jobs. */
  answers: ((answer: Answer | undefined) => void)[];
}

/** A child process of low priority that runs only while there is work for it. After a crash, the next job starts it. */
export function workerOnDemand<Job, Answer, News = never>(options: Options<News>): WorkerOnDemand<Job, Answer> {
  const { name, entry, idleMs, niceness = NICENESS, hangMs = HANG_MS, clock, log } = options;
  let life: Life<Job, Answer> | undefined;
  let cancelIdle = (): void => {};
  let lastComplaint = "";
  let closed = false;

  async function stop(): Promise<void> {
    const ending = life;
    life = undefined;
    cancelIdle();
    ending?.started.resolve();
    for (const answer of ending?.answers ?? []) answer(undefined);
    await ending?.process?.kill();
  }

  function fail(own: Life<Job, Answer>, cause: string): void {
    if (life !== own) return;
    const complaint = `The ${name} process ${own.up ? "stopped" : "could not start"}: ${cause}`;
    if (own.up || complaint !== lastComplaint) log.warn(complaint);
    lastComplaint = complaint;
    void stop();
  }

  async function launch(own: Life<Job, Answer>): Promise<void> {
    const first = await options.start();
    if (life !== own) return;
    own.process = forkWorker<Job, Answer | { news: News }>({
      entry,
      first,
      clock,
      hangMs,
      onUp() {
        own.up = true;
        own.started.resolve();
      },
      onMessage(message) {
        if ("news" in Object(message)) options.onNews?.((message as { news: News }).news);
        else own.answers.shift()?.(message as Answer);
      },
      onEnd: (cause) => fail(own, cause),
    });
    // Threads take the priority that the process has when they are made, so it cannot wait until the worker runs.
    if (own.process.pid) setPriority(own.process.pid, Math.max(niceness, getPriority()));
  }

  function wake(): void {
    if (closed) return;
    cancelIdle();
    cancelIdle = clock.after(idleMs, () => (!life?.up || life.answers.length || options.busy?.() ? wake() : stop()));
    if (life) return;
    const own: Life<Job, Answer> = { started: Promise.withResolvers(), answers: [] };
    life = own;
    launch(own).catch((error: unknown) => fail(own, messageOf(error)));
  }

  async function answerOf(own: Life<Job, Answer>, job: Job): Promise<Answer | undefined> {
    await own.started.promise;
    return life === own && own.process?.send(job) ? new Promise((resolve) => own.answers.push(resolve)) : undefined;
  }

  return {
    wake,
    stop,
    async ask(job, patienceMs = Number.POSITIVE_INFINITY) {
      wake();
      return life && within(answerOf(life, job), patienceMs + (life.up ? 0 : START_MS), clock);
    },
    close() {
      closed = true;
      return stop();
    },
  };
}
