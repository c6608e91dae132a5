import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { parseSetting } from "../../src/core/settings.ts";
import { timed, vcalendar, WEEK } from "../support/ical.ts";
import { fakeInternet } from "../support/internet.ts";
import { fakeSpeaker } from "../support/speaker.ts";

const MINUTE_MS = 60_000;
const TOMORROW = "what's on my calendar tomorrow";
const EVENTS = "Tomorrow you have Dentist at 9:30 AM and Swimming at 6:00 PM.";

async function withLinks(settings = {}, options = {}) {
  const server = { file: vcalendar(...WEEK), status: 200, statuses: [] };
  const internet = await fakeInternet(({ host }, response, { headers }) => {
    const etag = `"${server.file.length}"`;
    const status =
      host === "gone.example" ? 404 : headers["if-none-match"] === etag && server.status === 200 ? 304 : server.status;
    server.statuses.push(status);
    if (status) response.writeHead(status, { etag }).end(server.file);
  });
  const usual = { "calendar.links": "webcal://feed.example/private-123.ics", "consent.calendar": "always" };
  const home = fakeSpeaker({ settings: { ...usual, ...settings }, wires: internet.wires, running: true, ...options });
  onTestFinished(() => home.parts.close());
  home.parts.attend(home.hub);
  /** Waits for the reading that is under way. */
  const settled = () => home.parts.examine("calendars");
  return { ...home, ...internet, server, settled };
}

test("a running speaker reads ahead, asks by ETag, and takes up a change", async () => {
  const { reply, server, clock, settled } = await withLinks();
  await settled();
  expect(await reply(TOMORROW)).toBe(EVENTS);
  expect(server.statuses).toEqual([200]);
  await clock.advance(10 * MINUTE_MS);
  await vi.waitFor(() => expect(server.statuses).toEqual([200, 304]));
  await settled();
  server.file = vcalendar(timed("Vet", "20270311T0800", "20270311T0900"));
  await clock.advance(10 * MINUTE_MS);
  await settled();
  expect(await reply(TOMORROW)).toBe("Tomorrow you have Vet at 8:00 AM.");
});

test("old events are said to be old, also after a restart, and go with their link", async () => {
  const first = await withLinks();
  await first.settled();
  await first.parts.close();
  first.clock.reboot(60 * MINUTE_MS);
  const { reply, server, settled, log, folder, household } = await withLinks(
    {},
    { folder: first.folder, clock: first.clock },
  );
  server.status = 503;
  const findings = await settled();
  const stale = "I last managed to read the calendar today at 3:00 PM, so it may have changed.";
  expect(await reply(TOMORROW)).toBe(`${EVENTS} ${stale}`);
  expect(await reply("am I free on Saturday")).toBe(`As far as I can see, you're free on Saturday. ${stale}`);
  expect(findings).toMatchObject([{ status: "fail" }]);
  const file = join(folder, "calendars.json");
  expect(JSON.stringify([findings, log.lines, readFileSync(file, "utf8")])).not.toContain("private-123");
  household.outside.setSetting("calendar.links", "");
  await vi.waitFor(() => expect(existsSync(file)).toBe(false));
});

test("a source that fails is never an empty one", async () => {
  const alone = await withLinks({ "calendar.links": "https://gone.example/a" });
  expect(await alone.ask(TOMORROW)).toMatchObject({
    reply: "The calendar server turned the request down.",
    actions: [{ ok: false }],
  });
  expect(await alone.reply("good morning")).toMatch(/I couldn't get the calendar just now\.$/);
  const { reply } = await withLinks({
    "calendar.links": "https://a.example/1,2.ics, https://b.example/a,https://gone.example/a",
  });
  const partly = "I couldn't check one of your calendars, so there may be more.";
  expect(await reply(TOMORROW)).toBe(`${EVENTS} ${partly}`);
  expect(await reply("what's on my calendar on Saturday")).toBe(
    `I can see nothing on the calendar on Saturday. ${partly}`,
  );
});

test("without always, nothing is fetched ahead or before a yes", async () => {
  const { reply, sent, clock } = await withLinks({ "consent.calendar": "ask" });
  await clock.advance(30 * MINUTE_MS);
  expect(await reply(TOMORROW)).toMatch(/^To read your calendar, I'd contact feed.example, on the internet/);
  expect(sent).toEqual([]);
  expect(await reply("yes")).toBe(EVENTS);
  const never = await withLinks({ "consent.calendar": "never" });
  expect(await never.reply(TOMORROW)).toMatch(/^I'm set never to contact the calendar server/);
  expect(never.sent).toEqual([]);
});

test("a day that is not kept at hand is fetched, and a link cannot be added to", async () => {
  const { reply } = await withLinks();
  expect(await reply("what's on my calendar on January 6th 2033")).toMatch(/2033 you have Swimming at 6:00 PM\.$/);
  expect(await reply("add tea to my calendar tomorrow at 4")).toMatch(/^I can only read a calendar link/);
});

test("a feed past the limit is refused", async () => {
  const { reply, server } = await withLinks({ "consent.calendar": "ask" });
  server.file = "x".repeat(21e6);
  await reply(TOMORROW);
  expect(await reply("yes")).toMatch(/sent far more than it should/);
});

test.each([
  ["calendar.links", "calendar.example/private-123"],
  ["calendar.url", "https://me:private-123@dav.example"],
  ["briefing.at", "25:00"],
])("a bad %s is refused without showing a secret", (key, value) => {
  expect(() => parseSetting(key, value)).toThrow(/^(?!.*private-123).* cannot be /);
});
