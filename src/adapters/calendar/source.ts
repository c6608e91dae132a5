import { CalendarFailure, type Days, type Permission, type ReadingJob } from "../../core/calendars.ts";
import type { Line } from "../../core/line.ts";
import type { Errand } from "../../core/network.ts";
import { atMost } from "../network/at-most.ts";

export const MAX_MEGABYTES = 20;
/** A server makes a long feed afresh for each request. */
const PATIENCE_MS = 20_000;

interface Download extends Omit<ReadingJob, "days"> {
  etag?: string;
}

/** A CalDAV account or an iCal link. */
export interface Source {
  /** Differs if it could hold other events. It may contain a secret. */
  identity: string;
  /** Safe to show. */
  label: string;
  /** Undefined if it still has that ETag. */
  download(days: Days, etag: string | undefined, errand: Errand): Promise<Download | undefined>;
}

export function errandOf({ consented, signal }: Permission, question?: Line): Errand {
  question ??= { key: "consent.calendar", data: {} };
  return { service: "calendar", question, consented, signal, patienceMs: PATIENCE_MS };
}

export async function refusalOf(response: Response): Promise<CalendarFailure> {
  const { status } = response;
  await response.body?.cancel();
  return new CalendarFailure(status === 401 ? "login" : status === 429 || status >= 500 ? "busy" : "rejected");
}

/** The body as it came. Making text of several megabytes is left to the process that reads them. */
export async function chunksOf(response: Response): Promise<Uint8Array[]> {
  if (!response.ok) throw await refusalOf(response);
  return Array.fromAsync(atMost(MAX_MEGABYTES * 1e6, response.body ?? [], () => new CalendarFailure("tooBig")));
}
