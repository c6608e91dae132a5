import { failed, type Outcome } from "../../core/action.ts";
import { CalendarFailure, type CalendarTrouble } from "../../core/calendars.ts";
import { explained } from "../common/network-failure.ts";

const OWN: CalendarTrouble[] = ["login", "noCalendars", "unknownName", "readOnly", "unconfirmed"];

export const troubled = (reason: CalendarTrouble): Outcome =>
  failed(OWN.includes(reason) ? `calendar.${reason}` : `network.${reason}`, { service: "calendar" });

/** Says why a change failed. Any other error is thrown on. */
export const refused = (error: unknown): Outcome =>
  error instanceof CalendarFailure ? troubled(error.reason) : explained(error);
