import { createRequire } from "node:module";
import type { Temporal } from "temporal-polyfill";

let loaded: typeof Temporal | undefined;

/** Loaded on first use, since it would add about 40 ms to the start of every command. */
function temporal(): typeof Temporal {
  loaded ??= createRequire(import.meta.url)("temporal-polyfill").Temporal as typeof Temporal;
  return loaded;
}

const zoned = (ms: number, timeZone: string): Temporal.ZonedDateTime =>
  temporal().Instant.fromEpochMilliseconds(Math.round(ms)).toZonedDateTimeISO(timeZone);

/** What the zone's clocks show at that instant. */
export function localOf(ms: number, timeZone: string): number {
  return Math.round(ms) + zoned(ms, timeZone).offsetNanoseconds / 1e6;
}

/** A time that the clocks skip comes as much later as they skip. Of one that comes twice, it is the first. */
export function instantOf(localMs: number, timeZone: string): number {
  return zoned(localMs, "UTC").toPlainDateTime().toZonedDateTime(timeZone).epochMilliseconds;
}

export function isoOf(ms: number, timeZone: string): string {
  return zoned(ms, timeZone).toString({ timeZoneName: "never", smallestUnit: "second" });
}
