import { expect, test } from "vitest";
import { volumeAt } from "../../src/core/quiet-hours.ts";
import { defaultSettings, parseSetting } from "../../src/core/settings.ts";
import { kitchen } from "../support/kitchen.ts";

test.each([
  [6, "turn it up a bit", 7, "Volume 7."],
  [6, "turn the music down by two", 4, "Volume 4."],
  [6, "turn it up by 20 percent", 8, "Volume 8."],
  [6, "volume four", 4, "Volume 4."],
  [6, "set the volume to 80", 8, "Volume 8."],
  [6, "set the volume to 2 percent", 1, "Volume 1."],
  [6, "full volume", 10, "Volume 10."],
  [6, "volume eleven", 6, "The volume goes from 0 to 10."],
  [6, "volume 150 percent", 6, "The volume goes from 0 to 10."],
  [6, "what's the volume", 6, "The volume is 6 out of 10."],
  [1, "quieter", 1, "The volume is already at 1."],
  [10, "louder", 10, "The volume is already at 10."],
  [6, "mute", 0, "Muted. Timers will still ring."],
  [0, "unmute", 5, "Volume 5."],
])("at %i, %j leaves %i", async (volume, request, after, reply) => {
  const home = kitchen({ settings: { volume } });
  expect([await home.reply(request), home.household.settings().volume]).toEqual([reply, after]);
});

test("unmuting, stepping again and undoing each go by what was before", async () => {
  const home = kitchen({ settings: { volume: 8 } });
  const levels = [];
  for (const request of ["mute", "unmute", "turn it down", "a bit more", "undo that", "undo that", "undo that"]) {
    await home.ask(request);
    levels.push(home.household.settings().volume);
  }
  expect(levels).toEqual([0, 8, 7, 6, 7, 8, 0]);
});

test("quiet hours cap the volume, and the reply says so", async () => {
  const home = kitchen({ settings: { "quiet.hours": "14:00-16:00" } });
  expect(await home.reply("volume 9")).toBe("Volume 9. Quiet hours hold it at 3 for now.");
  expect(await home.reply("turn it down")).toBe("Volume 2.");
});

test("quiet hours run over midnight, by the speaker's own time zone", () => {
  const settings = { ...defaultSettings(), timeZone: "Europe/Rome", ...parseSetting("quiet.hours", "22:00 - 7:00") };
  const volumes = ["21:59", "22:00", "00:30", "06:59", "07:00"].map((time) =>
    volumeAt(Date.parse(`2027-07-01T${time}+02:00`), settings),
  );
  expect(volumes).toEqual([6, 3, 3, 3, 6]);
  for (const bad of ["night", "25:00-07:00", "07:00-07:00"])
    expect(() => parseSetting("quiet.hours", bad)).toThrow(/22:00-07:00/);
});
