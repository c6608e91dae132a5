import type { Context } from "../../core/action.ts";
import type { Line } from "../../core/line.ts";
import type { Reach } from "../../core/reach.ts";
import { localOf } from "../../language/time/zone.ts";
import { todayOf } from "../common/now.ts";
import { askerFor, findPlace, forecastFor } from "../weather/open-meteo.ts";
import { periodOf } from "../weather/period.ts";
import { report } from "../weather/report.ts";
import { unitsOf } from "../weather/units.ts";

/** A day's weather at home, from a forecast that is at most `keepMs` old. There are no lines if it has none. */
export async function weatherOn(
  day: number,
  town: string,
  keepMs: number,
  reach: Reach,
  context: Context,
): Promise<Line[]> {
  const asker = askerFor(town, reach, context);
  const place = await findPlace(town, asker);
  if (!place) return [];
  const forecast = await forecastFor(place, asker, keepMs);
  const nowMs = localOf(context.nowMs, forecast.timeZone);
  const period = periodOf({ days: day - todayOf(context) }, undefined, nowMs);
  const units = unitsOf(context, undefined);
  return report(undefined, { forecast, period, assumed: false, present: false, units, nowMs });
}
