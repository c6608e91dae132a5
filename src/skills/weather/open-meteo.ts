import { z } from "zod";
import type { Context } from "../../core/action.ts";
import { CACHE, type Collection } from "../../core/draft.ts";
import { type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import type { Reach } from "../../core/reach.ts";
import { slotTypes } from "../../core/slots.ts";
import { dayOf } from "../../language/time/calendar.ts";
import { localOf } from "../../language/time/zone.ts";
import { textsOf } from "../../language/words.ts";
import { addNewest } from "../common/newest.ts";

export const FORECAST_DAYS = 16;
const FORECAST_MS = 600_000;
const PLACE_MS = 30 * 86_400_000;
const ANSWERS_KEPT = 12;

interface Place {
  /** Undefined for bare coordinates. */
  name?: string;
  region?: string;
  latitude: number;
  longitude: number;
}

/** In Celsius, km/h and percent. */
export interface Conditions {
  /** By the clocks of the place, as are all times of a forecast. */
  ms: number;
  code: number;
  temperature: number;
  wind: number;
  humidity: number;
  /** Of rain or snow. */
  chance: number;
}

export interface Forecast {
  timeZone: string;
  now: Conditions;
  hours: Conditions[];
  days: { day: number; sunrise?: number; sunset?: number; uv?: number }[];
}

export interface Asker {
  network: Network;
  errand: Errand;
  context: Context;
}

export function askerFor(
  town: string,
  reach: Pick<Reach, "network" | "consented" | "signal">,
  context: Context,
): Asker {
  const { network, consented, signal } = reach;
  const question = { key: "consent.weather", data: { town } };
  return { network, errand: { service: "weather", question, consented, signal }, context };
}

const answers: Collection<{ url: string; atMs: number; body: unknown }> = { name: `${CACHE}weather` };

const time = z.string().regex(/^\d{4}-\d\d-\d\dT\d\d:\d\d$/);
const series = z.array(z.number().nullable());
const measures = <Type extends z.ZodType>(type: Type) => ({
  temperature_2m: type,
  weather_code: type,
  wind_speed_10m: type,
  relative_humidity_2m: type,
});
const current = measures(z.number());
const hourly = { ...measures(series), precipitation_probability: series };
const daily = { sunrise: z.array(time.nullable()), sunset: z.array(time.nullable()), uv_index_max: series };
const forecastAnswer = z.object({
  timezone: slotTypes.zone,
  utc_offset_seconds: z.number(),
  current: z.object({ time, ...current }),
  hourly: z.object({ time: z.array(time), ...hourly }),
  daily: z.object({ time: z.array(z.iso.date()), ...daily }),
});
const label = z.string().max(200);
const placesAnswer = z.object({
  results: z
    .array(
      z.object({
        name: label,
        latitude: z.number(),
        longitude: z.number(),
        admin1: label.optional(),
        country: label.optional(),
        country_code: label.optional(),
      }),
    )
    .default([]),
});

async function fetched<Body>(url: string, schema: z.ZodType<Body>, keepMs: number, asker: Asker): Promise<Body> {
  const { data, nowMs } = asker.context;
  const same = data.all(answers).find((answer) => answer.url === url);
  const cached = same && Math.abs(nowMs - same.atMs) < keepMs && schema.safeParse(same.body).data;
  if (cached) return cached;
  const { data: body } = schema.safeParse(await asker.network.json(url, asker.errand));
  if (!body) throw new NetworkFailure("garbled", "weather");
  if (same) data.remove(answers, same.id);
  addNewest(ANSWERS_KEPT, answers, { url, atMs: nowMs, body }, data);
  return body;
}

/** Nobody pronounces the comma in "Paris, Texas", so the last words are also tried as a region or country. */
export async function findPlace(said: string, asker: Asker): Promise<Place | undefined> {
  const [, latitude, longitude] = /^(-?\d+(?:\.\d+)?)\s*,\s*(-?\d+(?:\.\d+)?)$/.exec(said) ?? [];
  if (latitude) return { latitude: Number(latitude), longitude: Number(longitude) };
  const words = said.split(/[\s,]+/).filter(Boolean);
  const longest = said.includes(",") ? said.split(",")[0]!.trim().split(/\s+/).length : words.length;
  for (let length = longest; length > Math.max(0, longest - 3); length--) {
    const terms = { name: words.slice(0, length).join(" "), count: "20", language: asker.context.settings.language };
    const url = `https://geocoding-api.open-meteo.com/v1/search?${new URLSearchParams(terms)}`;
    const { results } = await fetched(url, placesAnswer, PLACE_MS, asker);
    const within = textsOf(words.slice(length).join(" "));
    const found = results.find(({ admin1, country, country_code: code }) => {
      const initials = [admin1, country].map((name = "") => name.replace(/\P{Lu}/gu, ""));
      const known = textsOf([admin1, country, code, ...initials].join(" "));
      return within.every((word) => known.includes(word));
    });
    if (!found) continue;
    // Where a country has several towns of the name, only the region tells them apart.
    const twin = results.some(
      (other) => other !== found && other.name === found.name && other.country === found.country,
    );
    const regions = twin ? [found.admin1, found.country] : [found.country];
    return { ...found, region: regions.find((region) => region && region !== found.name) };
  }
  return undefined;
}

/** One that is less than `keepMs` old is not fetched again. */
export async function forecastFor(
  { latitude, longitude }: Place,
  asker: Asker,
  keepMs = FORECAST_MS,
): Promise<Forecast> {
  const terms = new URLSearchParams({
    // About a kilometre, which is as fine as the forecast and does not give the house away.
    latitude: latitude.toFixed(2),
    longitude: longitude.toFixed(2),
    current: Object.keys(current).join(),
    hourly: Object.keys(hourly).join(),
    daily: Object.keys(daily).join(),
    timezone: "auto",
    forecast_days: String(FORECAST_DAYS),
  });
  const answer = await fetched(`https://api.open-meteo.com/v1/forecast?${terms}`, forecastAnswer, keepMs, asker);
  const { current: now, hourly: hours, daily: days } = answer;
  // All times come with one offset, even those after the clocks change.
  const msOf = (local: string): number =>
    localOf(Date.parse(`${local}Z`) - answer.utc_offset_seconds * 1000, answer.timezone);
  const conditions = (local: string, read: (name: keyof typeof current) => number | null | undefined, chance = 0) => ({
    ms: msOf(local),
    code: read("weather_code") ?? Number.NaN,
    temperature: read("temperature_2m") ?? Number.NaN,
    wind: read("wind_speed_10m") ?? Number.NaN,
    humidity: read("relative_humidity_2m") ?? Number.NaN,
    chance,
  });
  return {
    timeZone: answer.timezone,
    now: conditions(now.time, (name) => now[name]),
    hours: hours.time
      .map((local, n) => conditions(local, (name) => hours[name][n], hours.precipitation_probability[n] ?? 0))
      .filter((hour) => Object.values(hour).every(Number.isFinite)),
    days: days.time.map((date, n) => {
      const [sunrise, sunset] = [days.sunrise[n], days.sunset[n]].map((local) => (local ? msOf(local) : undefined));
      return { day: dayOf(Date.parse(date)), sunrise, sunset, uv: days.uv_index_max[n] ?? undefined };
    }),
  };
}
