import type { CalendarTrouble } from "../../core/calendars.ts";
import type { Finding } from "../../core/ports.ts";
import { ConsentNeeded } from "../../core/reach.ts";
import type { Account } from "./caldav.ts";
import { troubleOf } from "./fetching.ts";
import type { Keeper } from "./keeper.ts";
import { errandOf, MAX_MEGABYTES, type Source } from "./source.ts";

const PART = "calendar";
const CHECK_ADDRESS = "Check the address. A secret link stops working when it is reset.";

const TROUBLES: Partial<Record<CalendarTrouble, [detail: string, mend: string]>> = {
  login: ["refused the login", "Check calendar.user and calendar.password. Many servers need an app password."],
  noCalendars: ["has no calendars there", "Check calendar.url. An iCal link goes in calendar.links."],
  unknownName: ["has no calendar of that name", "Unset calendar.only and calendar.addTo to see the names here."],
  readOnly: ["has no calendar that takes new events", "Check calendar.addTo, and the account's rights."],
  garbled: ["did not send a whole calendar", "Use the link to the .ics file, not to a web page."],
  tooBig: [`has more than 30 calendars, or one of over ${MAX_MEGABYTES} MB`, "Choose fewer with calendar.only."],
  rejected: ["turned the request down", CHECK_ADDRESS],
  badAddress: ["leads to another host, or out of TLS", "Set the address that it leads to, if you trust it."],
  intoHome: ["leads into the home network", "Set the address that it leads to, if you trust it."],
  busy: ["is busy or out of order", "Try again later."],
  slow: ["took too long", "Try again later."],
};

function findingOf({ label }: Source, error: unknown): Finding {
  if (error instanceof ConsentNeeded || troubleOf(error) === "forbidden") {
    const detail = `${label} is outside the home, so it was not tried and is not read ahead.`;
    return { part: PART, status: "warn", detail, mend: "To allow it: skillet config set consent.calendar always" };
  }
  const [what, mend] = TROUBLES[troubleOf(error)] ?? ["cannot be reached", "Check the address and the network."];
  return { part: PART, status: "fail", detail: `${label} ${what}.`, mend };
}

export async function examineSource(source: Source | Account, keeper: Keeper): Promise<Finding> {
  const { snapshot, error } = await keeper.refresh(source, []);
  if (!snapshot) return findingOf(source, error);
  let detail = `${source.label} has ${snapshot.events.length} events from last month to a year ahead.`;
  try {
    if ("target" in source) {
      const errand = errandOf({ consented: [], signal: new AbortController().signal });
      const names = (await source.calendars(errand)).map(({ name }) => name);
      detail += ` It reads ${names.join(", ")}, and adds to ${(await source.target(errand)).name}.`;
    }
  } catch (refusal) {
    const finding = findingOf(source, refusal);
    return { ...finding, status: "warn", detail: `${detail} ${finding.detail}` };
  }
  if (!snapshot.skipped) return { part: PART, status: "ok", detail };
  const mend = "Look for events with no start, or that repeat many times a day.";
  return { part: PART, status: "warn", detail: `${detail} Entries left out: ${snapshot.skipped}.`, mend };
}
