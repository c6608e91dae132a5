import { z } from "zod";
import { address, commaList, consent, number, oneOf, orNone, secret, setting, text, typedAs } from "./kinds.ts";

const MAX_LINKS = 10;

/** A comma can also be part of an address. */
export const linksIn = (value = ""): string[] => value.split(/\s*,\s*(?=\w+:\/\/)|\s+/).filter(Boolean);

const links = z
  .string()
  .max(5000, { abort: true })
  .refine(
    (value) => linksIn(value).every((link) => /^(https?|webcals?):\/\//i.test(link) && URL.canParse(link)),
    "must be addresses that begin with https:// or webcal://",
  )
  .refine((value) => linksIn(value).length <= MAX_LINKS, `can have at most ${MAX_LINKS} links`);
const optionalText = orNone(text);

export const calendarSettings = {
  "calendar.url": setting(
    "A CalDAV server, or one calendar on it",
    address(/^https?$/, "https://caldav.icloud.com").refine(
      (url) => !URL.parse(url ?? "")?.username,
      "the login goes in calendar.user and calendar.password",
    ),
  ),
  "calendar.user": setting("The user name on the CalDAV server", optionalText),
  "calendar.password": secret("The CalDAV password. iCloud and Fastmail need an app password"),
  "calendar.only": setting(
    "The names of the CalDAV calendars to read. All, unless set",
    typedAs(commaList, z.array(text).max(100).default([])),
  ),
  "calendar.addTo": setting("The name of the CalDAV calendar that gets new events", optionalText),
  "calendar.links": secret("iCal links to read, with commas between them", links),
  "calendar.refreshMinutes": setting("How often a running speaker reads calendars", number(1, 1440, true).default(10)),
  "consent.calendar": consent("contact a calendar server outside the home"),
  "briefing.at": setting(
    "When the briefing is said unasked, as 07:30. Never, unless set",
    typedAs(
      (value) => (value ? value.padStart(5, "0") : undefined),
      z.iso.time({ precision: -1, error: "must be a time like 07:30" }).optional(),
    ),
  ),
  "briefing.days": setting(
    "The days on which it is said unasked: all, weekdays or weekends",
    oneOf("all", "weekdays", "weekends"),
  ),
};
