import { getPriority, setPriority } from "node:os";
import type { Reading, ReadingJob } from "../core/calendars.ts";
import { readCalendars } from "./calendar/read.ts";
import { serve } from "./serve.ts";

/** Hearing and the voice come first. */
const NICENESS = 10;

serve<never, Reading, ReadingJob>(async (job, send) => {
  setPriority(Math.max(NICENESS, getPriority()));
  send(await readCalendars(job));
  return () => {};
});
