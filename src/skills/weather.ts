import { asking, defineAction, done, failed, type Outcome, reaching } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";
import { optional, type SlotValues } from "../core/slots.ts";
import { localOf } from "../language/time/zone.ts";
import { explained } from "./common/network-failure.ts";
import { type Asker, askerFor, FORECAST_DAYS, findPlace, forecastFor } from "./weather/open-meteo.ts";
import { periodOf } from "./weather/period.ts";
import { report, type Topic } from "./weather/report.ts";
import { unitsOf } from "./weather/units.ts";

/** With no time given, these are asked of this moment, and the others of the rest of the day. */
const OF_THE_MOMENT: (Topic | undefined)[] = [undefined, "temperature", "wind", "humidity", "warnings"];

const slots = {
  place: optional("town"),
  /** The answer to where the speaker is, which is remembered once it has been found. */
  home: optional("town"),
  when: optional("when"),
  /** How many days, from today. */
  days: optional("number"),
  now: optional("flag"),
  topic: optional("weatherTopic"),
  scale: optional("weatherScale"),
};

async function answer(asked: SlotValues<typeof slots>, town: string, asker: Asker): Promise<Outcome> {
  const { place, home, when, days, now, topic, scale } = asked;
  const found = await findPlace(town, asker);
  if (!found) return failed(place || home ? "weather.unknownPlace" : "weather.unknownHome", { town });
  const forecast = await forecastFor(found, asker);
  const nowMs = localOf(asker.context.nowMs, forecast.timeZone);
  const period = periodOf(when ?? {}, days && Math.min(FORECAST_DAYS, Math.round(days)), nowMs);
  const assumed = !when && !days && !now;
  const present = !when && !days && (now ?? OF_THE_MOMENT.includes(topic));
  const units = unitsOf(asker.context, scale);
  const lines = report(topic, { forecast, period, assumed, present, units, nowMs });
  if (!lines.length)
    return failed(period.untilMs <= nowMs ? "weather.past" : "weather.tooFar", { most: FORECAST_DAYS });
  // The place that was found is said, since many towns share a name.
  const where =
    found.name && (place || home) ? { key: place ? "weather.in" : "weather.inHome", data: { ...found } } : [];
  return { ok: true, lines: [where, lines].flat(), subject: { kind: "weather", slots: { place, when, topic, scale } } };
}

const forecast = defineAction({
  id: "weather.forecast",
  description: "Tell the weather or one side of it, here or in a town, now or on the coming days",
  risk: "read",
  slots,
  tool: { description: "Weather now or forecast", slots: { place: "only if not here", when: "" }, sends: true },
  run(asked, { settings }) {
    const town = asked.place ?? asked.home ?? settings["weather.place"];
    if (!town) return asking("weather.where", {}, "weather.where");
    return reaching(async (reach, context) => {
      const outcome = await answer(asked, town, askerFor(town, reach, context)).catch(explained);
      if (outcome.ok && asked.home) reach.setSetting("weather.place", asked.home);
      return outcome;
    });
  },
});

const place = defineAction({
  id: "weather.place",
  description: "Remember where the speaker is, or with no town, forget it",
  risk: "change",
  slots: { home: optional("town") },
  run: ({ home }, { settings }) =>
    reaching(async ({ setSetting }) => {
      setSetting("weather.place", home ?? "");
      const undo = { id: "weather.place", slots: { home: settings["weather.place"] } };
      return { ...done("weather.placed", { home }), undo };
    }),
});

export const weather: Skill = { name: "weather", actions: [forecast, place] };
