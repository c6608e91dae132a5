import type { Calendars } from "../core/calendars.ts";
import type { Part, PartOptions } from "./part.ts";

export function openCalendars(_options: PartOptions): Part<Calendars> {
  return { port: {} as Calendars };
}
