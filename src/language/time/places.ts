import { onceEach } from "../../core/once-each.ts";
import type { Pack } from "../../core/pack.ts";
import { prefixesOf, textsOf } from "../words.ts";
import { localOf } from "./zone.ts";

interface Places {
  has(texts: string[]): boolean;
  knows(word: string): boolean;
  knowsStart(prefix: string): boolean;
  /** `city` is where the time is told for, if the place has more than one time. */
  find(place: string, nowMs: number): { zone: string; city?: string } | undefined;
}

const cityOf = (zone: string): string => zone.split("/").at(-1)!.replaceAll("_", " ");

/** The zones of every city that names one, every country, and the pack's own places. */
export const placesOf = onceEach(createPlaces);

function createPlaces({ locale, time, numbers }: Pack): Places {
  const table = new Map<string, () => string[]>();
  const add = (name: string, zones: () => string[]): unknown => table.set(textsOf(name).join(" "), zones);
  for (const zone of Intl.supportedValuesOf("timeZone")) add(cityOf(zone), () => [zone]);
  const regions = new Intl.DisplayNames(locale, { type: "region", fallback: "none" });
  const letters = [..."ABCDEFGHIJKLMNOPQRSTUVWXYZ"];
  for (const region of letters.flatMap((first) => letters.map((second) => first + second))) {
    const name = regions.of(region);
    if (!name) continue;
    const zones = (): string[] => new Intl.Locale("und", { region }).getTimeZones() ?? [];
    const plain = name.replace(/ \(.*/, "");
    // "Trinidad & Tobago" is also either of its halves.
    const forms = [plain, plain.replace("&", numbers.and), ...plain.split(" & ")];
    for (const each of [...forms, ...(time.countries[region] ?? [])]) add(each, zones);
  }
  for (const [zone, names] of Object.entries(time.places)) for (const name of names) add(name, () => [zone]);
  const words = new Set([...table.keys()].flatMap((name) => name.split(" ")));
  const prefixes = prefixesOf(words);

  return {
    has: (texts) => table.has(texts.join(" ")),
    knows: (word) => words.has(word),
    knowsStart: (prefix) => prefixes.has(prefix),
    find(place, nowMs) {
      const texts = textsOf(place);
      const zonesOf = (from: number, to?: number): string[] => table.get(texts.slice(from, to).join(" "))?.() ?? [];
      // The last name counts, as in "Paris, Texas". One before it can narrow it, as in "Perth, Australia".
      const from = texts.findIndex((_, n) => zonesOf(n).length);
      if (from < 0) return undefined;
      const zones = zonesOf(from);
      const [within] = zonesOf(0, from);
      if (within && zones.includes(within)) return { zone: within };
      const zone = zones.find((each) => time.mainZones.includes(each)) ?? zones[0]!;
      const several = zones.some((other) => localOf(nowMs, other) !== localOf(nowMs, zone));
      return several ? { zone, city: cityOf(zone) } : { zone };
    },
  };
}
