import type { Reading, ReadingJob, ToReader } from "../core/calendars.ts";
import { readCalendars } from "./calendar/read.ts";
import { serve } from "./serve.ts";

serve<ToReader, Reading | boolean, ReadingJob>(async (job, send) => async (message) => {
  if (message === "read") return send(await readCalendars(job).catch(() => false));
  job.bodies[message.body]!.push(...message.chunks);
  send(true);
});
