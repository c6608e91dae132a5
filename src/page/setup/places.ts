const LETTERS = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
const NO_COUNTRIES = ["EU", "EZ", "QO", "UN", "XA", "XB", "ZZ"];

/** Older browsers have a property where newer ones have a method. */
type Zoned = Intl.Locale & { getTimeZones?(): string[] | undefined; timeZones?: string[] };

const localeOf = (region: string): Zoned => new Intl.Locale(`und-${region}`);

/** As code and name, from the browser's own tables. */
export function countriesIn(language: string): [string, string][] {
  const names = new Intl.DisplayNames(language, { type: "region", fallback: "none" });
  return LETTERS.flatMap((first) => LETTERS.map((second) => first + second))
    .filter((code) => names.of(code) && localeOf(code).region === code && !NO_COUNTRIES.includes(code))
    .map((code): [string, string] => [code, names.of(code)!])
    .sort(([, a], [, b]) => a.localeCompare(b, language));
}

export const ownZone = new Intl.DateTimeFormat().resolvedOptions().timeZone;

export const zones = [...new Set([...Intl.supportedValuesOf("timeZone"), ownZone])]
  .sort()
  .map((zone): [string, string] => [zone, zone.replaceAll("_", " ")]);

/** The zone tells where a phone is. Its language does not: many are set to American English. */
export function countryOf(zone: string): string {
  const zonesOf = (locale: Zoned): string[] => locale.getTimeZones?.() ?? locale.timeZones ?? [];
  return countriesIn("en").find(([code]) => zonesOf(localeOf(code)).includes(zone))?.[0] ?? "";
}
