import { convert } from "convert";
import type { Unit } from "../../core/slot-types/kitchen.ts";

export type System = "us" | "uk" | "au" | "metric";
export type Kind = "volume" | "weight" | "length";

const ml = (unit: "teaspoon" | "tablespoon" | "cup" | "US fluid ounce" | "imperial fluid ounce"): number =>
  convert(1, unit).to("ml");
const US_OUNCE_ML = ml("US fluid ounce");
const UK_OUNCE_ML = ml("imperial fluid ounce");
export const US_CUP_ML = ml("cup");

/** In millilitres, grams and millimetres. */
// biome-ignore format: tables read better in rows
const SIZES: Record<Kind, Partial<Record<Unit, number>>> = {
  volume: {
    teaspoon: ml("teaspoon"), dessertspoon: 2 * ml("teaspoon"), tablespoon: ml("tablespoon"), cup: US_CUP_ML,
    usCup: US_CUP_ML, metricCup: 250, usFluidOunce: US_OUNCE_ML, ukFluidOunce: UK_OUNCE_ML, usPint: 16 * US_OUNCE_ML,
    ukPint: 20 * UK_OUNCE_ML, quart: 32 * US_OUNCE_ML, usGallon: 128 * US_OUNCE_ML, ukGallon: 160 * UK_OUNCE_ML,
    fluidOunce: US_OUNCE_ML, pint: 16 * US_OUNCE_ML, gallon: 128 * US_OUNCE_ML,
    millilitre: 1, spiceMeasure: 1, centilitre: 10, decilitre: 100, litre: 1000, stick: US_CUP_ML / 2,
  },
  weight: {
    milligram: 0.001, gram: 1, hectogram: 100, kilogram: 1000, ounce: convert(1, "ounce").to("g"), pound: convert(1, "pound").to("g"),
    stone: convert(1, "stone").to("g"),
  },
  length: {
    millimetre: 1, centimetre: 10, metre: 1000, kilometre: 1e6, inch: convert(1, "inch").to("mm"),
    foot: convert(1, "foot").to("mm"), yard: convert(1, "yard").to("mm"), mile: convert(1, "mile").to("mm"),
  },
};

const METRIC_SPOONS = { teaspoon: 5, dessertspoon: 10, tablespoon: 15, cup: 250 };
const IMPERIAL = {
  fluidOunce: UK_OUNCE_ML,
  pint: 20 * UK_OUNCE_ML,
  quart: 40 * UK_OUNCE_ML,
  gallon: 160 * UK_OUNCE_ML,
};
/** Where a country's measures differ from those of the US. A metric kitchen meets pints in American recipes. */
const LOCAL: Record<System, Partial<Record<Unit, number>>> = {
  us: {},
  metric: METRIC_SPOONS,
  uk: { ...METRIC_SPOONS, ...IMPERIAL },
  au: { ...METRIC_SPOONS, ...IMPERIAL, tablespoon: 20 },
};

export function kindOf(unit: Unit): Kind | undefined {
  return (Object.keys(SIZES) as Kind[]).find((kind) => unit in SIZES[kind]);
}

export function sizeOf(unit: Unit, system: System = "us"): number {
  return LOCAL[system][unit] ?? SIZES[kindOf(unit)!][unit]!;
}

const REGIONS: Record<string, System> = { US: "us", PR: "us", GB: "uk", IE: "uk", AU: "au" };
type Zoned = Intl.Locale & { getTimeZones(): string[] | undefined };

/** A zone that names no place, such as UTC, leaves it to the language's own country. */
export function systemFor(timeZone: string, locale: string): System {
  const region = /^(?!Etc)\w+\//.test(timeZone)
    ? Object.keys(REGIONS).find((each) => (new Intl.Locale(`und-${each}`) as Zoned).getTimeZones()?.includes(timeZone))
    : new Intl.Locale(locale).region;
  return REGIONS[region ?? ""] ?? "metric";
}
