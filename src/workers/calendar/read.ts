import { legacyHookDecode } from "@exodus/bytes/encoding.js";
import type { CalendarEvent, Reading, ReadingJob } from "../../core/calendars.ts";
import { entryOf } from "./entry.ts";
import { occurrencesOf } from "./occurrences.ts";
import { zonesOf } from "./zones.ts";

const MAX_EVENTS = 20_000;

/** Some servers fold a line in the middle of a character, which has to be mended before the bytes become text. */
function feedOf(bytes: Buffer): string {
  const mended = Buffer.from(bytes.toString("latin1").replace(/\r?\n[ \t](?=[\x80-\xBF])/g, ""), "latin1");
  return legacyHookDecode(mended, "utf-8");
}

/** The lines of each event and zone. The file is not parsed whole, or one malformed entry would lose them all. */
function blocksOf(file: string): Record<"VEVENT" | "VTIMEZONE", string[][]> {
  const blocks = { VEVENT: [] as string[][], VTIMEZONE: [] as string[][] };
  let open: string[] | undefined;
  let inAlarm = false;
  for (const line of file
    .replace(/[\r\n]+/g, "\n")
    .replace(/\n[ \t]/g, "")
    .split("\n")) {
    const [, edge, name] = /^(BEGIN|END):(VEVENT|VTIMEZONE|VALARM)\s*$/.exec(line.slice(0, 80).toUpperCase()) ?? [];
    if (name) inAlarm = name === "VALARM" && edge === "BEGIN";
    else if (!inAlarm) open?.push(line.trimEnd());
    if (name !== "VEVENT" && name !== "VTIMEZONE") continue;
    open = edge === "BEGIN" ? [] : undefined;
    if (open) blocks[name].push(open);
  }
  return blocks;
}

async function filesInReport(bytes: Buffer): Promise<string[]> {
  const { davRequest } = await import("tsdav");
  // tsdav reads an answer only as part of a request, so it is handed the one that has already come.
  const fetch = async () => new Response(bytes.toString(), { headers: { "content-type": "text/xml" } });
  const answers = await davRequest({ url: "", init: { method: "REPORT", body: undefined }, fetch });
  if (answers[0]?.raw?.multistatus === undefined) throw new Error("not a CalDAV report");
  return answers.flatMap(({ props, href, status }) => {
    const file = props?.calendarData?._cdata ?? props?.calendarData;
    if (typeof file === "string") return file;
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
    const { VEVENT, VTIMEZONE } = blocksOf(file);
    const zoneNamed = zonesOf(VTIMEZONE, days.zone);
    const entries = VEVENT.flatMap((lines) => orSkipped(() => [entryOf(lines, zoneNamed)]));
    for (const series of Map.groupBy(entries, (entry, n) => entry.uid ?? n).values()) {
      if (events.length < MAX_EVENTS) events.push(...orSkipped(() => occurrencesOf(series, days)));
      else skipped += 1;
    }
  }
  return { events, skipped };
}
