import { describe, expect, onTestFinished, test, vi } from "vitest";
import { vcalendar, WEEK } from "../support/ical.ts";
import { fakeInternet } from "../support/internet.ts";
import { manualClock } from "../support/manual-clock.ts";
import { fakeSpeaker } from "../support/speaker.ts";

const MINUTE_MS = 60_000;
const HOURS = Array.from({ length: 48 }, (_, n) => n);
const measures = (of) => ({
  temperature_2m: of(9),
  weather_code: of(0),
  wind_speed_10m: of(5),
  relative_humidity_2m: of(50),
});
const FORECAST = {
  timezone: "Europe/Rome",
  utc_offset_seconds: 3600,
  current: { time: "2027-03-11T07:00", ...measures((value) => value) },
  hourly: {
    time: HOURS.map((n) => new Date(Date.UTC(2027, 2, 11, n)).toISOString().slice(0, 16)),
    ...measures((value) => HOURS.map(() => value)),
    precipitation_probability: HOURS.map(() => 0),
  },
  daily: { time: [], sunrise: [], sunset: [], uv_index_max: [] },
};
const HELLO = "Good morning. It's Thursday, March 11.";
const WEATHER = "Today it will be clear, and 9 degrees.";
const QUIET_DAY = "You have no reminders today.";
const PLACE = { "weather.place": "41.9,12.5" };
const ALL = {
  ...PLACE,
  "consent.weather": "always",
  "calendar.links": "https://feed.example/a",
  "consent.calendar": "always",
};

async function morning(settings, { silent = false, clock = manualClock("2027-03-11T07:00:00+01:00"), store } = {}) {
  const internet = await fakeInternet(({ host }, response) => {
    if (!silent) response.end(host === "feed.example" ? vcalendar(...WEEK) : JSON.stringify(FORECAST));
  });
  const home = fakeSpeaker({ settings, clock, store, wires: internet.wires, running: true });
  onTestFinished(() => home.parts.close());
  home.parts.attend(home.hub);
  return { ...home, ...internet };
}

test("it is prepared ahead, and needs no network when it is asked for", async () => {
  const { reply, parts, store, sent } = await morning(ALL);
  await parts.examine("calendars");
  await vi.waitFor(() => expect(store.read("cache: weather").size).toBe(1));
  for (const text of [
    "remind me at 8 pm to take my pills",
    "remind me tomorrow at 9 to call Sam",
    "set an alarm for 8 am",
    "add milk and eggs to the shopping list",
    "add call the plumber to my to do list",
  ])
    await reply(text);
  sent.length = 0;
  expect(await reply("good morning")).toBe(
    `${HELLO} ${WEATHER} Today you have Dentist at 9:30 AM and Swimming at 6:00 PM. One reminder. At 8:00 PM, take your pills. An alarm rings at 8:00 AM. To do: call the plumber. The shopping list has 2 things.`,
  );
  expect(await reply("what about tomorrow")).toMatch(/^Here's your briefing for tomorrow\..*Sam's birthday.*call Sam/);
  expect(sent).toEqual([]);
});

test("it waits a second for a silent network, and says what it lacks", async () => {
  const { reply, clock, requests } = await morning(ALL, { silent: true });
  const said = reply("what's my day like");
  await vi.waitFor(() => expect(requests).toHaveLength(3));
  await clock.advance(1000);
  expect(await said).toBe(`${HELLO} ${QUIET_DAY} I couldn't get the weather or the calendar just now.`);
});

test("at ask, the rest comes first and the weather is offered; at never, it is left out", async () => {
  const { reply, sent, clock } = await morning(PLACE);
  await clock.advance(60 * MINUTE_MS);
  expect(await reply("give me my briefing")).toContain(`${HELLO} ${QUIET_DAY} For the weather, I'd send the place`);
  expect(sent).toEqual([]);
  expect(await reply("yes")).toBe(WEATHER);
  const never = await morning({ ...PLACE, "consent.weather": "never" });
  expect(await never.reply("good morning")).toBe(`${HELLO} ${QUIET_DAY}`);
});

describe("at a set time", () => {
  const AT = { "briefing.at": "07:30" };
  const spoken = ({ said }) => said.map(({ text }) => text);

  test("it is said once a day, even across a restart, and asks nothing", async () => {
    const home = await morning({ ...AT, ...PLACE });
    await home.clock.advance(29 * MINUTE_MS);
    expect(spoken(home)).toEqual([]);
    await home.clock.advance(2 * MINUTE_MS);
    expect(spoken(home)).toEqual([`${HELLO} ${QUIET_DAY} Ask me if you'd like the weather.`]);
    home.clock.reboot(MINUTE_MS);
    const again = await morning(AT, { clock: home.clock, store: home.store });
    await again.clock.advance(24 * 60 * MINUTE_MS);
    expect(spoken(again)).toEqual([`Good morning. It's Friday, March 12. ${QUIET_DAY}`]);
  });

  test.each([{}, { ...AT, muted: true }, { ...AT, "briefing.days": "weekends" }, { "briefing.at": "06:30" }])(
    "nothing is said with %o",
    async (settings) => {
      const home = await morning(settings);
      await home.clock.advance(60 * MINUTE_MS);
      expect(spoken(home)).toEqual([]);
    },
  );

  test("it waits for an alarm to be stopped, and keeps to the quiet volume", async () => {
    const home = await morning({ ...AT, "quiet.hours": "22:00-08:00" });
    await home.turn("set an alarm for 7:30 am");
    await home.clock.advance(31 * MINUTE_MS);
    expect(spoken(home).join()).not.toContain(HELLO);
    await home.stopWord();
    await home.clock.advance(10_000);
    expect(spoken(home).at(-1)).toContain(HELLO);
    expect(home.mixer.state.volume).toBe(3);
  });
});
