import type { Context } from "../../core/action.ts";
import { systemFor } from "../../language/kitchen/units.ts";

const KM_PER_MILE = 1.609_344;

export interface Units {
  degrees(celsius: number): number;
  speed(kmPerHour: number): { speed: number; miles: boolean };
}

export function unitsOf({ settings, pack }: Context, scale: "celsius" | "fahrenheit" | undefined): Units {
  const { timeZone, "weather.units": chosen } = settings;
  const system = chosen === "auto" ? systemFor(timeZone, pack.locale) : chosen;
  const fahrenheit = scale ? scale === "fahrenheit" : system === "us";
  const miles = system === "us" || system === "uk";
  return {
    degrees: (celsius) => Math.round(fahrenheit ? celsius * 1.8 + 32 : celsius),
    speed: (kmPerHour) => ({ speed: Math.round(miles ? kmPerHour / KM_PER_MILE : kmPerHour), miles }),
  };
}
