import type { Context } from "../../core/action.ts";
import { type System, systemFor } from "../../language/kitchen/units.ts";

export function systemOf({ settings, pack }: Context): System {
  const { "kitchen.measures": chosen, timeZone } = settings;
  return chosen === "auto" ? systemFor(timeZone, pack.locale) : chosen;
}
