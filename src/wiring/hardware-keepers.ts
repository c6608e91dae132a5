import type { Keeping } from "../adapters/hardware/program.ts";
import { messageOf } from "../core/fault.ts";
import type { Clock, Finding, Log } from "../core/ports.ts";

/** One piece of hardware to look after. It is started afresh when its `detail` changes. */
export interface Job {
  part: string;
  /** What doctor says of it while it works. */
  detail: string;
  run(keeping: Keeping): Promise<void>;
}

export interface Keepers {
  /** Starts those that are new, and ends those that are left out. */
  keep(jobs: Job[]): void;
  findings(): Finding[];
  close(): Promise<void>;
}

interface Kept {
  job: Job;
  end: AbortController;
  ended: Promise<void>;
  trouble?: string;
}

export function createKeepers(clock: Clock, log: Log): Keepers {
  let kept: Kept[] = [];
  /** A line that goes from one job to another has to be let go first. */
  let ending: Promise<unknown> = Promise.resolve();
  let closed = false;
  const same = (a: Job, b: Job): boolean => a.part === b.part && a.detail === b.detail;

  function start(job: Job): Kept {
    const end = new AbortController();
    function onTrouble(trouble?: string): void {
      if (trouble && trouble !== own.trouble && !end.signal.aborted) log.warn(`${job.part}: ${trouble}`);
      own.trouble = trouble;
    }
    const run = (): Promise<void> => job.run({ clock, signal: end.signal, onTrouble });
    const own: Kept = { job, end, ended: ending.then(run).catch((error: unknown) => onTrouble(messageOf(error))) };
    return own;
  }

  function keep(jobs: Job[]): void {
    if (closed) return;
    const gone = kept.filter(({ job }) => !jobs.some((other) => same(job, other)));
    for (const { end } of gone) end.abort();
    ending = Promise.all([ending, ...gone.map(({ ended }) => ended)]);
    kept = jobs.map((job) => kept.find((other) => same(job, other.job)) ?? start(job));
  }

  return {
    keep,
    findings: () =>
      kept.map(({ job: { part, detail }, trouble }) => ({
        part,
        status: trouble ? "fail" : "ok",
        detail: trouble ?? detail,
      })),
    async close() {
      keep([]);
      closed = true;
      await ending;
    },
  };
}
