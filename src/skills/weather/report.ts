import type { z } from "zod";
import type { Data, Line } from "../../core/line.ts";
import type { mediaSlotTypes } from "../../core/slot-types/media.ts";
import { dayOf, minuteOf } from "../../language/time/calendar.ts";
import type { Conditions, Forecast } from "./open-meteo.ts";
import { dayWords, type Period } from "./period.ts";
import type { Units } from "./units.ts";

export type Topic = z.infer<typeof mediaSlotTypes.weatherTopic>;

/** The first WMO weather code of each kind of sky. */
// biome-ignore format: tables read better in rows
const SKIES = [
  [0, "clear"], [2, "partlyCloudy"], [3, "overcast"], [45, "fog"], [51, "drizzle"], [56, "freezingRain"], [61, "rain"],
  [66, "freezingRain"], [71, "snow"], [80, "showers"], [85, "snow"], [95, "storm"],
] as const;
const skyOf = ({ code }: Conditions) => SKIES.findLast(([first]) => code >= first)?.[1] ?? "clear";
const OVERCAST = 3;
const DRIZZLE = 51;

const LIKELY_PERCENT = 50;
const POSSIBLE_PERCENT = 20;
const DAYTIME_MINUTES = { from: 8 * 60, until: 19 * 60 };
const DAYS_NAMED = 4;

const isSnow = (hour: Conditions): boolean => skyOf(hour) === "snow";
const HAPPENS = {
  rain: (hour: Conditions) => (hour.code >= DRIZZLE || hour.chance >= LIKELY_PERCENT) && !isSnow(hour),
  snow: isSnow,
  storm: (hour: Conditions) => skyOf(hour) === "storm",
  fog: (hour: Conditions) => skyOf(hour) === "fog",
  frost: (hour: Conditions) => hour.temperature <= 0,
};

/** The worst that lasts a while by day, or else the middling amount of cloud. */
function skyOver(hours: Conditions[]): string {
  const byDay = hours.filter(({ ms }) => minuteOf(ms) >= DAYTIME_MINUTES.from && minuteOf(ms) < DAYTIME_MINUTES.until);
  const sorted = (hours.length > 12 ? byDay : hours).toSorted((a, b) => b.code - a.code);
  const lasting = sorted[Math.floor(sorted.length / 5)] ?? hours[0]!;
  return skyOf(lasting.code > OVERCAST ? lasting : (sorted[Math.floor(sorted.length / 2)] ?? lasting));
}

export interface Outlook {
  forecast: Forecast;
  period: Period;
  /** Nothing said when. */
  assumed: boolean;
  /** The question is about this moment. */
  present: boolean;
  units: Units;
  nowMs: number;
}

/** The answer, or nothing if the forecast does not cover the period. */
export function report(topic: Topic | undefined, outlook: Outlook): Line[] {
  const { forecast, period, present, units, nowMs } = outlook;
  const ahead = forecast.hours.filter(({ ms }) => ms >= period.fromMs && ms < period.untilMs);
  const hours = present ? [forecast.now] : ahead;
  if (!hours.length) return [];
  const line = (key: string, data: Data = {}): Line => ({
    key: `weather.${key}`,
    data: { when: !present && period.said, present, ...data },
  });
  /** For a line that follows one which has given the time. */
  const brief = ({ key, data }: Line): Line => ({ key, data: { ...data, when: false } });
  const most = (of: (hour: Conditions) => number, among = hours): number => Math.max(...among.map(of));

  function temperatures(among = hours): Data {
    const high = units.degrees(most((hour) => hour.temperature, among));
    const low = units.degrees(-most((hour) => -hour.temperature, among));
    return { high, low, range: low < high };
  }

  function whether(what: keyof typeof HAPPENS): Line {
    const matching = hours.filter(HAPPENS[what]);
    if (present) return line(matching.length ? "happening" : "notHappening", { what });
    const wettest = what === "rain" ? Math.round(most((hour) => (isSnow(hour) ? 0 : hour.chance))) : 0;
    const chance = wettest >= POSSIBLE_PERCENT && wettest;
    if (!matching.length) return line(chance ? "possible" : "unexpected", { what, chance });
    if (period.days === 1)
      return line("expected", { what, chance, fromMs: matching[0] !== hours[0] && matching[0]!.ms });
    const days = [...new Set(matching.map(({ ms }) => dayOf(ms)))].map((day) => dayWords(day, nowMs));
    return line("expectedOn", { what, days: days.length <= DAYS_NAMED && days, count: days.length });
  }

  const matters = ({ key }: Line): boolean => key !== "weather.unexpected";
  const falls = (): Line[] => [whether("snow"), whether("rain")].filter(matters).map(brief);

  function summary(): Line[] {
    if (present) {
      const later = outlook.assumed && ahead.length > 2 ? report("clothes", { ...outlook, present: false }) : [];
      return [line("now", { ...temperatures(), sky: skyOver(hours) }), ...later.filter(matters)];
    }
    if (period.days > 2) return report("clothes", outlook);
    const days = period.days > 1 ? [...Map.groupBy(hours, ({ ms }) => dayOf(ms))] : [[undefined, hours] as const];
    const each = days.map(([day, among]) =>
      line("summary", { sky: skyOver(among), ...temperatures(among), ...(day && { when: dayWords(day, nowMs) }) }),
    );
    return period.days > 1 ? each : [...each, ...falls()];
  }

  const days = forecast.days.filter(({ day }) => day >= dayOf(period.fromMs));
  switch (topic) {
    case undefined:
      return summary();
    case "warnings":
      return [line("noWarnings"), ...summary()];
    case "temperature":
    case "high":
    case "low":
      return [line(present ? "temperature" : topic, temperatures())];
    case "clothes":
      return [line("temperature", temperatures()), ...(falls().length ? falls() : [brief(whether("rain"))])];
    case "sun":
    case "cloud":
      return [line("sky", { sky: skyOver(hours) })];
    case "wind":
      return [line("wind", units.speed(most((hour) => hour.wind)))];
    case "humidity":
      return [
        line("humidity", { humidity: Math.round(hours.reduce((sum, hour) => sum + hour.humidity, 0) / hours.length) }),
      ];
    case "uv": {
      const known = days.slice(0, period.days).flatMap(({ uv }) => uv ?? []);
      const when = period.days > 1 ? period.said : dayWords(dayOf(period.fromMs), nowMs);
      return known.length ? [line("uv", { uv: Math.round(Math.max(...known)), when })] : [];
    }
    case "sunrise":
    case "sunset": {
      const ms = days[Number(outlook.assumed && (days[0]?.[topic] ?? 0) < nowMs)]?.[topic];
      if (ms === undefined) return [line("noSun")];
      return [line(topic, { ms, over: ms < nowMs, when: dayWords(dayOf(ms), nowMs) })];
    }
    default:
      return [whether(topic)];
  }
}
