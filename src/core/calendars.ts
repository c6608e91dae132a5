import type { FailureReason } from "./network.ts";
import type { Settings } from "./settings.ts";

/** The days around today that are kept at hand. Any other day is fetched when it is asked for. */
export const DAYS_BACK = 31;
export const DAYS_AHEAD = 370;
export const MAX_TITLE_LENGTH = 120;

/** One occurrence. Its times are by the speaker's clocks, with no zone, and its end is not part of it. */
export interface CalendarEvent {
  title: string;
  place?: string;
  startMs: number;
  endMs: number;
  allDay?: true;
  /** It takes up nobody's time, as a birthday does not. */
  free?: true;
}

/** Days since 1970 in a zone, both ends included. */
export interface Days {
  first: number;
  last: number;
  zone: string;
}

export type CalendarTrouble = FailureReason | "login" | "noCalendars" | "unknownName" | "readOnly" | "unconfirmed";

export class CalendarFailure extends Error {
  readonly reason: CalendarTrouble;

  constructor(reason: CalendarTrouble) {
    super(`The calendar failed: ${reason}`);
    this.reason = reason;
  }
}

export interface Agenda {
  /** Soonest first. There may be some from outside the days that were asked for. */
  events: CalendarEvent[];
  /** How many sources these are from. */
  seen: number;
  /** Why nothing is known of each of the others. */
  unseen: CalendarTrouble[];
  /** When the oldest source was last read, if it was due to be read again and could not be. */
  staleSinceMs?: number;
  /** Entries that made no sense, or were past a limit. */
  skipped: number;
  /** The hosts that were left alone for want of a yes. */
  unasked: string[];
}

export interface Permission {
  consented: string[];
  signal: AbortSignal;
}

export interface NewEvent extends CalendarEvent {
  /** The instants, unless it lasts all day. */
  instants?: [startMs: number, endMs: number];
}

export interface Calendars {
  /** It never throws for a source that fails. With `patienceMs`, a running speaker waits no longer for any. */
  read(days: Days, permission: Permission, patienceMs?: number): Promise<Agenda>;
  /** Resolves once the server has stored it. It names the calendar if there was a choice. */
  add(event: NewEvent, permission: Permission): Promise<{ url: string; calendar?: string }>;
  remove(url: string, event: CalendarEvent, permission: Permission): Promise<void>;
}

/** What the process that reads calendars is given: iCalendar files, or CalDAV reports that hold them. */
export interface ReadingJob {
  kind: "feed" | "report";
  bodies: Uint8Array[][];
  days: Days;
}

/** The bodies follow the job in pieces, as copying megabytes at once would hold up the sound. */
export type ToReader = { body: number; chunks: Uint8Array[] } | "read";

export interface Reading {
  events: CalendarEvent[];
  skipped: number;
}

export const hasCalendar = (settings: Settings): boolean => !!(settings["calendar.url"] ?? settings["calendar.links"]);

/** The same for one event that is in two calendars. */
export const eventKey = ({ title, startMs, endMs }: CalendarEvent): string =>
  `${startMs} ${endMs} ${title.toLowerCase()}`;
