import type { Line } from "../../core/line.ts";
import { openingOf, speakable } from "../common/text.ts";
import { type Job, titleOf } from "./stored.ts";

/** Two or three sentences. */
const BRIEF_TOKENS = 90;

/** How a job ended. A short result is said whole. */
export function announcementOf(job: Job): Line[] {
  const { task, product, failure } = job;
  if (!product) return [{ key: "job.failed", data: titleOf(job) }, failure!];
  const short = !task.saveAs && openingOf(product.text, BRIEF_TOKENS) === product.text;
  return [
    {
      key: "job.ready",
      data: { ...titleOf(job), forFile: !!task.saveAs, text: short && speakable(product.text, true) },
    },
  ];
}
