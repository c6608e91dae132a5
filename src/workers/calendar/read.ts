import ICAL from "ical.js";
import type { CalendarEvent, Reading, ReadingJob } from "../../core/calendars.ts";
import { type Entry, entryOf } from "./entry.ts";
import { occurrencesOf } from "./occurrences.ts";
import { zonesOf } from "./zones.ts";

const MAX_EVENTS = 20_000;
/** The bulk of a feed, and most of what is malformed in one, is in the other properties. */
const WANTED =
  /^(UID|SUMMARY|LOCATION|STATUS|TRANSP|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|X-MICROSOFT-CDO-(ALLDAYEVENT|BUSYSTATUS))[;:].*/gim;

const blocksOf = (name: string): RegExp => new RegExp(`^BEGIN:${name}\\s*$[^]*?^END:${name}`, "gim");
const unfolded = (text: string): string => text.replace(/\r?\n[ \t]/g, "");

/** Some servers fold a line in the middle of a character, so the folds go before the bytes become text. */
const feedOf = (bytes: Buffer): string => Buffer.from(unfolded(bytes.toString("latin1")), "latin1").toString();

async function filesInReport(bytes: Buffer): Promise<string[]> {
  const { davRequest } = await import("tsdav");
  // tsdav reads an answer only as part of a request, so it is handed the one that has already come.
  const fetch = async () => new Response(bytes.toString(), { headers: { "content-type": "text/xml" } });
  const answers = await davRequest({ url: "", init: { method: "REPORT", body: undefined }, fetch });
  if (answers[0]?.raw?.multistatus === undefined) throw new Error("not a CalDAV report");
  return answers.flatMap(({ props, href, status }) => {
    const file = props?.calendarData?._cdata ?? props?.calendarData;
    if (typeof file === "string") return unfolded(file);
    // iCloud lists the calendar itself among its events.
    if (!href || href.endsWith("/") || status === 404) return [];
    throw new Error("an event was withheld");
  });
}

/** The occurrences in the job's days. It throws on what is no whole calendar, and counts single entries that it skips. */
export async function readCalendars({ kind, bodies, days }: ReadingJob): Promise<Reading> {
  const whole = bodies.map((chunks) => Buffer.concat(chunks));
  const files = kind === "feed" ? whole.map(feedOf) : (await Promise.all(whole.map(filesInReport))).flat();
  let skipped = 0;
  function orSkipped<Result>(work: () => Result[]): Result[] {
    try {
      return work();
    } catch {
      skipped += 1;
      return [];
    }
  }

  const events: CalendarEvent[] = [];
  for (const file of files) {
    if (!/^\s*BEGIN:VCALENDAR/i.test(file) || !/^END:VCALENDAR/im.test(file)) throw new Error("not a whole calendar");
    const zoneNamed = zonesOf(file.match(blocksOf("VTIMEZONE")) ?? [], days.zone);
    const entries = (file.match(blocksOf("VEVENT")) ?? []).flatMap((block) =>
      orSkipped((): Entry[] => {
        const lines = block.replace(blocksOf("VALARM"), "").match(WANTED) ?? [];
        return [entryOf(ICAL.Component.fromString(["BEGIN:VEVENT", ...lines, "END:VEVENT"].join("\r\n")), zoneNamed)];
      }),
    );
    for (const series of Map.groupBy(entries, (entry, n) => entry.uid ?? n).values()) {
      if (events.length < MAX_EVENTS) events.push(...orSkipped(() => occurrencesOf(series, days)));
      else skipped += 1;
    }
  }
  return { events, skipped };
}
