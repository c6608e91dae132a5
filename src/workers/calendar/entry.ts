import ICAL from "ical.js";
import { MAX_TITLE_LENGTH } from "../../core/calendars.ts";
import { DAY_MS } from "../../language/time/calendar.ts";
import type { Zone } from "./zones.ts";

/** A time as a file gives it. A bare date has no zone. */
export interface Stamp {
  localMs: number;
  zone: Zone | undefined;
}

/** One VEVENT. */
export interface Entry {
  uid: string | undefined;
  title: string;
  place: string | undefined;
  free: boolean;
  cancelled: boolean;
  start: Stamp;
  end: Stamp | undefined;
  /** Its length, if it has no end. */
  lastsMs: number;
  rules: { rule: ICAL.Recur; until: Stamp | undefined }[];
  also: Stamp[];
  except: Stamp[];
  /** The occurrence that it stands in for, and with `onward` all those after it too. */
  replaces: Stamp | undefined;
  onward: boolean;
}

const UTC: Zone = (localMs) => localMs;

/** Without links, pictures and control characters, which cannot be said. */
function sayable(text: string): string {
  const words = text.replace(/\bhttps?:\/\/\S+|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\p{C}]|\uFE0F/gu, " ");
  return words
    .replace(/\s+/g, " ")
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/^ |[\s.,;:]+$/g, "");
}

/** It throws if the times make no sense. */
export function entryOf(event: ICAL.Component, zoneNamed: (name: string | undefined) => Zone): Entry {
  const value = (name: string): string => String(event.getFirstPropertyValue(name) ?? "");
  const is = (name: string, wanted: string): boolean => value(name).trim().toUpperCase() === wanted;
  // Outlook writes some whole days as running from midnight to midnight in the organiser's zone.
  const wholeDays = is("x-microsoft-cdo-alldayevent", "TRUE") && /T00:00:00$/.test(value("dtstart"));

  function stampOf(text: string, zone: () => Zone): Stamp {
    const [, date, time, utc] = /^(\d{4}-\d\d-\d\d)(?:T(\d\d:\d\d:\d\d)(Z)?)?/.exec(text) ?? [];
    const localMs = Date.parse(`${date}T${time ?? "00:00:00"}Z`);
    if (Number.isNaN(localMs)) throw new Error("not a time");
    return { localMs, zone: !time || wholeDays ? undefined : utc ? UTC : zone() };
  }
  const stamps = (name: string): Stamp[] =>
    event.getAllProperties(name).flatMap((property) => {
      const zone = () => zoneNamed(property.getFirstParameter("tzid"));
      return property.jCal.slice(3).map((each: unknown) => stampOf(String(each), zone));
    });

  const [start] = stamps("dtstart");
  if (!start) throw new Error("no start");
  const duration = event.getFirstPropertyValue("duration");
  return {
    uid: value("uid") || undefined,
    title: sayable(value("summary")),
    place: sayable(value("location").split("\n")[0]!) || undefined,
    free: is("transp", "TRANSPARENT") || is("x-microsoft-cdo-busystatus", "FREE"),
    cancelled: is("status", "CANCELLED"),
    start,
    end: stamps("dtend")[0],
    lastsMs: duration instanceof ICAL.Duration ? duration.toSeconds() * 1000 : start.zone ? 0 : DAY_MS,
    rules: event.getAllProperties("rrule").map((property) => {
      const { until, ...rest } = property.jCal[3];
      return { rule: ICAL.Recur.fromData(rest), until: until && stampOf(until, () => start.zone ?? UTC) };
    }),
    also: stamps("rdate"),
    except: stamps("exdate"),
    replaces: stamps("recurrence-id")[0],
    onward: event.getFirstProperty("recurrence-id")?.getFirstParameter("range") === "THISANDFUTURE",
  };
}
