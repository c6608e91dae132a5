import { contextOf } from "../assistant/household.ts";
import type { Hub } from "../assistant/hub.ts";
import { createDraft, edit, type Stored } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import type { Line } from "../core/line.ts";
import { LlmFailure } from "../core/llm.ts";
import type { Log } from "../core/ports.ts";
import { isQuiet } from "../core/quiet-hours.ts";
import { ConsentNeeded } from "../core/reach.ts";
import { pause } from "../core/within.ts";
import { wholeAnswer } from "../skills/common/whole-answer.ts";
import { announcementOf } from "../skills/job/announcement.ts";
import { isOver, type Job, jobs } from "../skills/job/stored.ts";
import { type Ask, troubleLine } from "../skills/workspace/model.ts";
import { produce } from "../skills/workspace/tasks.ts";

/** A request that is not answered by then is taken to be waiting for the model. A built-in one costs the job nothing. */
const GIVE_WAY_MS = 150;
/** For a follow-up, before the job takes the model again. */
const RESUME_MS = 3000;
/** In case the end of a request is never reported. */
const LONGEST_REQUEST_MS = 120_000;
const LONGEST_ANSWER_MS = 1_800_000;
/** After a power cut the server may be slower to start than the speaker. */
const RETRIES_MS = [10_000, 30_000];
const PASSING = ["none", "unreachable", "busy"];
const LOOK_AGAIN_MS = 60_000;

/** Works through the stored jobs, one at a time, and announces how each ended. It returns how to stop. */
export function attendJobs(hub: Hub, log: Log): () => void {
  const { household } = hub;
  const { store, clock, outside } = household;
  const stored = (): Stored<Job>[] => createDraft(store).all(jobs);
  let closed = false;
  let working: { id: number; stop: AbortController } | undefined;
  /** Aborts while a person needs the model, and is replaced once it is free. */
  let turn = new AbortController();
  let free = Promise.withResolvers<void>();
  let cancels: (() => void)[] = [];
  let cancelLook = (): void => {};
  let announced: string | undefined;

  function plan(...steps: [ms: number, step: () => void][]): void {
    for (const cancel of cancels) cancel();
    cancels = steps.map(([ms, step]) => clock.after(ms, step));
  }

  function resume(): void {
    if (!turn.signal.aborted) return;
    turn = new AbortController();
    free.resolve();
    free = Promise.withResolvers();
  }

  function update(id: number, more: Partial<Job>): boolean {
    const job = stored().find((each) => each.id === id);
    try {
      if (job) edit(store, (data) => data.put(jobs, { ...job, ...more }));
      return true;
    } catch (error) {
      log.error(`Could not store a job: ${messageOf(error)}`);
      return false;
    }
  }

  /** Only the answer that was under way is lost to a person's question. The pieces before it are kept. */
  const askFor =
    ({ consent }: Job, stopped: AbortSignal): Ask =>
    async (prompt) => {
      for (let tries = 0; ; ) {
        if (turn.signal.aborted) await free.promise;
        stopped.throwIfAborted();
        const [mine, late] = [turn.signal, new AbortController()];
        const cancel = clock.after(LONGEST_ANSWER_MS, () => late.abort(new LlmFailure("slow")));
        const consented = consent && consent.url === household.settings()["llm.url"] ? consent.services : [];
        const signal = AbortSignal.any([stopped, mine, late.signal]);
        try {
          return await wholeAnswer(outside.llm, { ...prompt, large: true, consented, signal }).finally(cancel);
        } catch (error) {
          if (mine.aborted) continue;
          const waitMs =
            error instanceof LlmFailure && PASSING.includes(error.reason) ? RETRIES_MS[tries++] : undefined;
          if (!waitMs) throw error;
          await pause(clock, waitMs, stopped);
        }
      }
    };

  function failureOf(error: unknown): Line {
    const line = error instanceof ConsentNeeded ? { key: "llm.forbidden", data: {} } : troubleLine(error);
    if (!line) log.error(`A job failed: ${messageOf(error)}`);
    return line ?? { key: "job.broke", data: {} };
  }

  async function work(job: Stored<Job>): Promise<void> {
    const stop = new AbortController();
    working = { id: job.id, stop };
    const end = await produce(job.task, askFor(job, stop.signal), outside.workspace, contextOf(household).pack).then(
      (product) => ({ product }),
      (error: unknown) => (stop.signal.aborted ? {} : { failure: failureOf(error) }),
    );
    // With a full disk the result waits here, and is not worked out again and again.
    const keep = (): void => {
      if (!stop.signal.aborted && !update(job.id, { ...end, untold: true })) {
        stop.signal.addEventListener("abort", clock.after(LOOK_AGAIN_MS, keep));
        stop.signal.addEventListener("abort", keep);
        return;
      }
      working = undefined;
      look();
    };
    keep();
  }

  function look(): void {
    cancelLook();
    if (closed) return;
    const all = stored();
    if (working && !all.some((job) => job.id === working!.id)) working.stop.abort();
    const next = working ? undefined : all.find((job) => !isOver(job));
    if (next) work(next).catch((error: unknown) => log.error(`A job failed: ${messageOf(error)}`));

    const untold = all.find((job) => job.untold);
    if (!untold) return;
    if (isQuiet(clock.wallMs(), household.settings()) || !update(untold.id, { untold: false })) {
      cancelLook = clock.after(LOOK_AGAIN_MS, look);
      return;
    }
    announced = hub.worded(announcementOf(untold));
    hub.say(announced);
  }

  /** Keeps "that" pointing at a result for just as long as its announcement is the last thing said. */
  function noteReply(text: string | undefined): void {
    for (const job of stored()) {
      const fresh = text === announced && isOver(job) && text === hub.worded(announcementOf(job));
      if (fresh !== !!job.fresh) update(job.id, { fresh });
    }
  }

  const stops = [
    hub.onChange((changes) => {
      if (changes.some(({ collection }) => collection === jobs.name)) queueMicrotask(look);
    }),
    hub.onEvent((event) => {
      if (event.event === "heard") plan([GIVE_WAY_MS, () => turn.abort()], [LONGEST_REQUEST_MS, resume]);
      if (event.event === "reply" || event.event === "idle") plan([RESUME_MS, resume]);
      if (event.event === "reply") noteReply(event.text);
    }),
  ];
  noteReply(undefined);
  look();
  return () => {
    closed = true;
    noteReply(undefined);
    for (const stop of [...stops, cancelLook]) stop();
    plan();
    working?.stop.abort();
  };
}
