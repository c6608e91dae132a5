import ICAL from "ical.js";
import { MAX_TITLE_LENGTH } from "../../core/calendars.ts";
import { DAY_MS } from "../../language/time/calendar.ts";
import { offsetZone, type Zone } from "./zones.ts";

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

/** The bulk of a feed, and most of what is malformed in one, is in the other properties. */
const WANTED =
  /^(UID|SUMMARY|LOCATION|STATUS|TRANSP|DTSTART|DTEND|DURATION|RRULE|RDATE|EXDATE|RECURRENCE-ID|X-MICROSOFT-CDO-(ALLDAYEVENT|BUSYSTATUS))[;:]/i;
/** Leaves all but text as it is written, since ical.js misreads a time that is not exactly in the standard's form. */
const AS_WRITTEN = { ...ICAL.design.icalendar, value: { text: ICAL.design.icalendar.value.text } };
const TIME = /^(\d{4})-?(\d\d)-?(\d\d)(?:T(\d\d):?(\d\d):?(\d\d)?(?:\.\d+)?)?(Z|[+-]\d\d:?\d\d)?(?:\/|$)/;

type Property = [name: string, parameters: Record<string, string>, type: string, ...values: string[]];

const code = (text: string): string => text.replace(/\s/g, "").toUpperCase();

/** Without links, pictures and control characters, which cannot be said. */
function sayable(text: string): string {
  const words = text.replace(/\bhttps?:\/\/\S+|[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{RI}\p{C}]|\uFE0F/gu, " ");
  return words
    .replace(/\s+/g, " ")
    .slice(0, MAX_TITLE_LENGTH)
    .replace(/^ |[\s.,;:]+$/g, "");
}

/** It throws if the times make no sense. */
export function entryOf(lines: string[], zoneNamed: (name: string | undefined) => Zone): Entry {
  const parsed = lines
    .filter((line) => WANTED.test(line))
    .map((line) => ICAL.parse.property(line, AS_WRITTEN) as Property);
  const all = (wanted: string): Property[] => parsed.filter(([name, , , first]) => name === wanted && first);
  const value = (name: string): string => all(name)[0]?.[3] ?? "";
  const is = (name: string, wanted: string): boolean => code(value(name)) === wanted;
  // Outlook writes some whole days as running from midnight to midnight in the organiser's zone.
  const wholeDays =
    (is("x-microsoft-cdo-alldayevent", "TRUE") || all("dtstart")[0]?.[2] === "date") &&
    /T000000$/.test(value("dtstart"));

  function stampOf(text: string, zone: () => Zone): Stamp {
    const [, year, month, day, hour, minute = "00", second = "00", offset] = TIME.exec(code(text)) ?? [];
    const localMs = Date.parse(`${year}-${month}-${day}T${hour ?? "00"}:${minute}:${second}Z`);
    if (Number.isNaN(localMs)) throw new Error("not a time");
    return { localMs, zone: !hour || wholeDays ? undefined : offset ? offsetZone(offset) : zone() };
  }
  const stamps = (name: string): Stamp[] =>
    all(name).flatMap(([, { tzid }, , ...texts]) =>
      texts.filter(Boolean).map((text) => stampOf(text, () => zoneNamed(tzid))),
    );

  const [start] = stamps("dtstart");
  if (!start) throw new Error("no start");
  const duration = code(value("duration"));
  return {
    uid: value("uid") || undefined,
    title: sayable(value("summary")),
    place: sayable(value("location").split("\n")[0]!) || undefined,
    free: is("transp", "TRANSPARENT") || is("x-microsoft-cdo-busystatus", "FREE"),
    cancelled: is("status", "CANCELLED"),
    start,
    end: stamps("dtend")[0],
    lastsMs: duration ? ICAL.Duration.fromString(duration).toSeconds() * 1000 : start.zone ? 0 : DAY_MS,
    rules: all("rrule").map(([, , , text]) => {
      const parts = code(text!).split(";");
      const until = parts.find((part) => part.startsWith("UNTIL="));
      return {
        rule: ICAL.Recur.fromString(parts.filter((part) => part && part !== until).join(";")),
        until: until ? stampOf(until.slice("UNTIL=".length), () => start.zone ?? offsetZone("Z")) : undefined,
      };
    }),
    also: stamps("rdate"),
    except: stamps("exdate"),
    replaces: stamps("recurrence-id")[0],
    onward: all("recurrence-id")[0]?.[1].range === "THISANDFUTURE",
  };
}
