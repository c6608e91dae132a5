import { type Context, done, failed, type Outcome } from "../../core/action.ts";
import type { Collection, Draft } from "../../core/draft.ts";
import type { Data, Line } from "../../core/line.ts";
import { NetworkFailure } from "../../core/network.ts";
import type { Reach } from "../../core/reach.ts";
import type { Product, Task } from "../workspace/tasks.ts";

const MAX_WAITING = 10;
export const RESULTS_KEPT = 20;
const TITLE_WORDS = 12;

export interface Job {
  task: Task;
  setMs: number;
  /** A yes holds only for the server that it was given for. */
  consent?: { services: string[]; url: string | undefined };
  product?: Product;
  failure?: Line;
  /** Its end has yet to be announced. */
  untold?: boolean;
  /** Its announcement is the last thing that was said, so it is what "that" means. */
  fresh?: boolean;
}

export const jobs: Collection<Job> = { name: "jobs" };

export const isOver = ({ product, failure }: Job): boolean => !!(product ?? failure);

/** Leaves room for so many more. */
export function dropOldResults(data: Draft, room = 0): void {
  const results = data
    .all(jobs)
    .filter(isOver)
    .sort((a, b) => a.setMs - b.setMs);
  for (const { id } of results.slice(0, room - RESULTS_KEPT)) data.remove(jobs, id);
}

/** For the reply `job.title`. */
export function titleOf({ task }: Job): Data {
  const words = "about" in task ? task.about.replace(/[.?!]$/, "").split(/\s+/) : [];
  const file = "file" in task ? task.file : task.saveAs;
  return { [task.kind]: true, file, about: words.slice(0, TITLE_WORDS).join(" ") };
}

/** Stores a job. Nobody can be asked for consent in the background, so that is settled now. */
export async function setJob(
  task: Task,
  reach: Reach,
  { data, settings, nowMs }: Context,
  key: string,
): Promise<Outcome> {
  if (!reach.llm.present()) return failed("llm.none");
  const ahead = data.all(jobs).filter((job) => !isOver(job)).length;
  if (ahead >= MAX_WAITING) return failed("job.full", { most: MAX_WAITING });
  const { consented, signal } = reach;
  const url = settings["llm.url"];
  try {
    if (url)
      await reach.network.allow(url, { service: "llm", question: { key: "llm.consent", data: {} }, consented, signal });
  } catch (error) {
    if (!(error instanceof NetworkFailure)) throw error;
    return error.reason === "forbidden" ? failed("llm.forbidden") : failed("llm.unreachable");
  }
  dropOldResults(data, 1);
  const job = data.add(jobs, { task, setMs: nowMs, consent: { services: consented, url } });
  return done(reach.workspace.attended ? key : "job.unattended", { ...titleOf(job), ahead: ahead || false });
}
