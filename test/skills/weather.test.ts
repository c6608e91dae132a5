import { expect, test } from "vitest";
import { createNetwork } from "../../src/adapters/network/network.ts";
import { fakeInternet } from "../support/internet.ts";
import { kitchen } from "../support/kitchen.ts";

const town = (name, admin1, country, latitude) => ({ name, admin1, country, latitude, longitude: 12.51133 });
const TOWNS = [
  town("Rome", "Lazio", "Italy", 41.89193),
  town("Paris", "Île-de-France", "France", 48.85),
  town("Paris", "Texas", "United States", 33.66),
  town("Paris", "Tennessee", "United States", 36.3),
  town("Tokyo", "Tokyo", "Japan", 35.69),
];

/** From Wednesday 10 March: as many degrees as the hour, rain on Thursday from 3 to 7 PM, and snow on Sunday. */
function forecast(timezone, offsetHours) {
  const hours = Array.from({ length: 16 * 24 }, (_, n) => ({ n, day: Math.floor(n / 24), hour: n % 24 }));
  const time = ({ n }) => new Date(Date.UTC(2027, 2, 10, n)).toISOString().slice(0, 16);
  const rains = ({ day, hour }) => day === 1 && hour >= 15 && hour < 19;
  const dates = hours.filter(({ hour }) => !hour).map((hour) => time(hour).slice(0, 10));
  return {
    timezone,
    utc_offset_seconds: offsetHours * 3600,
    current: {
      time: "2027-03-10T15:00",
      temperature_2m: 14.6,
      weather_code: 2,
      wind_speed_10m: 16,
      relative_humidity_2m: 55,
    },
    hourly: {
      time: hours.map(time),
      temperature_2m: hours.map(({ day, hour }) => (day === 15 ? null : hour)),
      weather_code: hours.map((hour) => (rains(hour) ? 63 : hour.day === 4 ? 73 : 0)),
      wind_speed_10m: hours.map(({ hour }) => hour * 2),
      relative_humidity_2m: hours.map(() => 60),
      precipitation_probability: hours.map((hour) => (rains(hour) ? 80 : hour.day === 2 ? 30 : null)),
    },
    daily: {
      time: dates,
      sunrise: dates.map((date) => `${date}T06:30`),
      sunset: dates.map((date) => `${date}T18:10`),
      uv_index_max: dates.map(() => 3.6),
    },
  };
}

function openMeteo({ pathname, searchParams }, response) {
  const results = TOWNS.filter(({ name }) => name.toLowerCase() === searchParams.get("name")?.toLowerCase());
  const weather = searchParams.get("latitude") === "35.69" ? forecast("Asia/Tokyo", 9) : forecast("Europe/Rome", 1);
  response.end(JSON.stringify(pathname === "/v1/forecast" ? weather : results.length ? { results } : {}));
}

const SET_UP = { "consent.weather": "always", "weather.place": "Rome" };

async function withWeather(settings = SET_UP, answer = openMeteo) {
  const internet = await fakeInternet(answer);
  const home = kitchen({ settings });
  home.household.outside.network = createNetwork({ ...home.household, wires: internet.wires });
  return { ...home, ...internet };
}

test.each([
  ["what's the weather", "It's 15 degrees and partly cloudy. It will be 15 to 23 degrees today."],
  [
    "what's the weather tomorrow",
    "Tomorrow it will be rainy, and 0 to 23 degrees. Expect rain from about 3:00 PM. The chance is 80 percent.",
  ],
  ["will it rain", "No rain is expected today."],
  ["is it raining", "It isn't raining at the moment."],
  ["will it rain tomorrow morning", "No rain is expected tomorrow morning."],
  ["do I need an umbrella on Friday", "The chance of rain on Friday is 30 percent."],
  ["will it snow this week", "Expect snow on Sunday."],
  ["when will it rain", "Expect rain tomorrow."],
  [
    "weather this weekend",
    "On Saturday it will be clear, and 0 to 23 degrees. On Sunday it will be snowy, and 0 to 23 degrees.",
  ],
  [
    "five day forecast",
    "It will be 0 to 23 degrees over the next 5 days. Expect snow on Sunday. Expect rain tomorrow.",
  ],
  ["what's the temperature in fahrenheit", "It's 58 degrees."],
  ["how warm will it be at six", "It will be 18 degrees today at 6:00 PM."],
  ["what's the low tonight", "The low tonight will be 0 degrees."],
  ["how windy is it", "The wind is 16 kilometers an hour."],
  ["what's the humidity", "The humidity is 55 percent."],
  ["what's the UV index", "The UV index peaks at 4 today."],
  ["when is sunrise", "The sun rises at 6:30 AM tomorrow."],
  ["when does the sun set", "The sun sets at 6:10 PM today."],
  ["what's the temperature in Paris", "For Paris, France: It's 15 degrees."],
  ["is it snowing in paris texas", "For Paris, Texas: It isn't snowing at the moment."],
  ["when is sunset in Tokyo", "For Tokyo, Japan: The sun sets at 6:10 PM tomorrow."],
  ["what's the weather in Nowhereton", "I couldn't find a place called Nowhereton."],
  ["weather for June 5th", "The forecast only goes 16 days ahead."],
  ["what was the weather yesterday", "I only have forecasts, not past weather."],
])("%s", async (request, reply) => {
  expect(await (await withWeather()).reply(request)).toBe(reply);
});

test("asks where it is and whether it may, sends nothing before the yes, and remembers the place", async () => {
  const home = await withWeather({});
  expect(await home.reply("will it rain tomorrow")).toBe("Which town are we in?");
  expect(await home.reply("Rome")).toMatch(/send the place, Rome, to Open-Meteo/);
  expect(home.sent).toEqual([]);
  expect(await home.reply("yes")).toMatch(/^I'll remember that we're in Rome, Italy. Expect rain tomorrow/);
  expect(home.requests.at(-1).searchParams.get("latitude")).toBe("41.89");
  expect(await home.reply("what about Saturday")).toBe("No rain is expected on Saturday.");
  expect(home.requests).toHaveLength(2);

  await home.clock.advance(601_000);
  expect(await home.reply("what's the weather")).toMatch(/Open-Meteo/);
  await home.ask("no");
  await home.ask("what's the weather");
  await home.ask("never");
  expect(await home.reply("what's the weather")).toMatch(/skillet config set consent.weather ask/);
  expect(home.requests).toHaveLength(2);
});

test("the place can be coordinates, changed by voice, and put back", async () => {
  const home = await withWeather({ ...SET_UP, "weather.place": "41.9,12.5", "weather.units": "us" });
  expect(await home.reply("how windy is it")).toBe("The wind is 10 miles an hour.");
  expect(home.requests).toHaveLength(1);
  expect(await home.reply("set my location to New York")).toBe("I'll give the weather for New York from now on.");
  await home.ask("undo that");
  expect(home.household.settings()["weather.place"]).toBe("41.9,12.5");
});

test.each([
  [(_, response) => response.writeHead(503).end(), "The weather service is busy or out of order. Try again later."],
  [(_, response) => response.end('{"results":7}'), "I couldn't make sense of what the weather service sent."],
  [(_, response) => response.destroy(), "I couldn't reach the weather service. The network may be down."],
])("a failure says why (%#)", async (answer, reply) => {
  const home = await withWeather(SET_UP, answer);
  expect(await home.ask("what's the weather")).toMatchObject({ reply, actions: [{ ok: false }] });
});
