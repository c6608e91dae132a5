import ICAL from "ical.js";
import { findIana } from "windows-iana";
import { slotTypes } from "../../core/slots.ts";
import { instantOf } from "../../language/time/zone.ts";

/** Gives the instant at which a zone's clocks show a time. */
export type Zone = (localMs: number) => number;

const known = new Map<string, boolean>();
const isIana = (name: string): boolean =>
  known.get(name) ?? known.set(name, slotTypes.zone.safeParse(name).success).get(name)!;

export const floating = (localMs: number): ICAL.Time =>
  ICAL.Time.fromDateTimeString(new Date(localMs).toISOString().slice(0, 19));

/** Finds a zone by a file's name for it. A time with no zone, or an unknown one, is the speaker's own. */
export function zonesOf(definitions: string[], own: string): (name: string | undefined) => Zone {
  function find(name: string): Zone {
    // Thunderbird and Evolution put a path before the name. The system's rules are newer than a file's.
    const parts = name.split("/");
    const iana = parts.map((_, n) => parts.slice(n).join("/")).find((ending) => ending && isIana(ending));
    const defined =
      name &&
      !iana &&
      definitions
        .map((text) => new ICAL.Timezone(ICAL.Component.fromString(text)))
        .find(({ tzid }) => tzid.replaceAll("\\", "") === name);
    if (defined) return (localMs) => localMs - defined.utcOffset(floating(localMs)) * 1000;
    const zone = iana ?? findIana(name, "001")?.[0] ?? own;
    return (localMs) => instantOf(localMs, zone);
  }
  const found = new Map<string, Zone>();
  return (name = "") => found.get(name) ?? found.set(name, find(name)).get(name)!;
}
