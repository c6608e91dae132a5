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

/** For `Z`, `+0530` or `-5`. */
export function offsetZone(offset: string): Zone {
  const [, sign = "", hours = 0, minutes = 0] = /([+-])(\d\d?):?(\d\d)?$/.exec(offset) ?? [];
  const aheadMs = Number(`${sign}1`) * (60 * Number(hours) + Number(minutes)) * 60_000;
  return (localMs) => localMs - aheadMs;
}

/** Outlook may give only what its menu shows: "(UTC+01:00) Amsterdam, Rome" or "(UTC-05:00) Eastern Time (US & Canada)". */
function labelled(name: string): string | undefined {
  const places = /^\((?:UTC|GMT)[^)]*\) ([^(]+)/.exec(name)?.[1]?.trim();
  if (!places) return undefined;
  const cities = places.split(", ").map((city) => `/${city.replaceAll(" ", "_")}`);
  const ofCity = Intl.supportedValuesOf("timeZone").find((zone) => cities.some((city) => zone.endsWith(city)));
  return ofCity ?? findIana(places.replace(/Time$/, "Standard Time"), "001")?.[0];
}

/** Finds a zone by a file's name for it. A time with no zone, or an unknown one, is the speaker's own. */
export function zonesOf(definitions: string[][], own: string): (name: string | undefined) => Zone {
  const idOf = (lines: string[]) => /^TZID[^:\n]*:(.*)/im.exec(lines.join("\n"))?.[1]?.replaceAll("\\", "");
  const byName = new Map(definitions.map((lines) => [idOf(lines), lines]));

  function find(name: string): Zone {
    // Thunderbird and Evolution put a path before the name. The system's rules are newer than a file's.
    const parts = name.split("/").slice(-3);
    const iana = parts.map((_, n) => parts.slice(n).join("/")).find((ending) => ending && isIana(ending));
    const lines = iana ? undefined : byName.get(name);
    if (lines) {
      const defined = new ICAL.Timezone(
        ICAL.Component.fromString(["BEGIN:VTIMEZONE", ...lines, "END:VTIMEZONE"].join("\r\n")),
      );
      return (localMs) => localMs - defined.utcOffset(floating(localMs)) * 1000;
    }
    if (!iana && /^(GMT|UTC) ?[+-][\d:]+$/.test(name)) return offsetZone(name);
    const zone = iana ?? findIana(name, "001")?.[0] ?? labelled(name) ?? own;
    return (localMs) => instantOf(localMs, zone);
  }
  const found = new Map<string, Zone>();
  return (name = "") => found.get(name) ?? found.set(name, find(name)).get(name)!;
}
