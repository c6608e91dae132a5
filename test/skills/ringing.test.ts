import * as fc from "fast-check";
import { Temporal } from "temporal-polyfill";
import { expect, test } from "vitest";
import { createAssistant } from "../../src/assistant/assistant.ts";
import { contextOf, duesOf } from "../../src/assistant/household.ts";
import { createRinger } from "../../src/assistant/ringer.ts";
import { kitchen } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** The assistant and the ringer, joined as the speaker joins them. */
function speaker(home = kitchen()) {
  const { household, log, clock } = home;
  const local = () =>
    Temporal.Instant.fromEpochMilliseconds(clock.wallMs()).toZonedDateTimeISO(household.settings().timeZone);
  const seen = { rings: [], said: [], ringing: false };
  const ringer = createRinger({
    household,
    log,
    onStart: () => seen.rings.push(local().toString().slice(5, 16)),
    onRinging: (ringing) => Object.assign(seen, { ringing }),
    announce(lines) {
      const { timeZone } = household.settings();
      seen.said.push(household.language().replies.say(lines, { nowMs: clock.wallMs(), timeZone }));
    },
  });
  const assistant = createAssistant({ household, log, missed: ringer.missed });
  ringer.check();
  return {
    home,
    clock,
    seen,
    async say(text) {
      const { reply, hush } = await assistant.answer({ text });
      if (hush) ringer.silence();
      else ringer.check();
      return reply;
    },
    /** Lets time pass without the ticks in between, which would take a test too long. */
    pass(ms, stepMs = ms) {
      for (let passed = 0; passed < ms; passed += stepMs) {
        ringer.close();
        clock.skip(stepMs);
        ringer.check();
      }
    },
  };
}
const at = (iso, settings) => speaker(kitchen({ clock: manualClock(iso), settings }));

test("R7: 07:00 on every weekday across a change of the clocks, with nobody there to stop it", async () => {
  const { say, pass, seen } = at("2027-03-21T12:00:00+01:00");
  await say("set an alarm for 7 am every weekday");
  pass(14 * DAY, HOUR / 2);
  const days = ["03-22", "03-23", "03-24", "03-25", "03-26", "03-29", "03-30", "03-31", "04-01", "04-02"];
  expect(seen.rings).toEqual(days.map((day) => `${day}T07:00`));
});

test.each([
  ["skip", "2027-03-27T12:00:00+01:00", ["03-28T03:30", "03-29T02:30"]],
  ["repeat", "2027-10-30T12:00:00+02:00", ["10-31T02:30", "11-01T02:30"]],
])("a time that the clocks %s rings once", async (_, start, rings) => {
  const { say, pass, seen } = at(start);
  await say("set an alarm for 2:30 am every day");
  pass(2 * DAY, HOUR / 2);
  expect(seen.rings).toEqual(rings);
});

test.each([HOUR, -HOUR])("R12: twenty minutes last twenty minutes when the clock steps by %s ms", async (ms) => {
  const { say, pass, seen, clock } = speaker();
  await say("remind me in twenty minutes to check my bread");
  clock.jump(ms);
  pass(20 * MINUTE - 2000);
  expect(seen.said).toEqual([]);
  await clock.advance(2000);
  expect(seen.said).toEqual(["Reminder: check your bread."]);
});

test("R12: a step forward brings no burst of old alarms, and a step back to the truth loses none", async () => {
  const { say, pass, seen, clock } = speaker();
  for (const time of ["6 am every day", "7 am", "8 am"]) await say(`set an alarm for ${time}`);
  clock.jump(30 * DAY);
  await clock.advance(3000);
  expect(seen).toEqual({
    rings: [],
    ringing: false,
    said: ["You missed your alarm for today at 6:00 AM, and 2 before it."],
  });
  clock.jump(-30 * DAY - 3000);
  pass(DAY, HOUR);
  expect(seen.rings).toEqual(["03-11T06:00"]);
});

test.each(["stop", "what time is it"])("R12: stepping the clock back after %s does not ring it again", async (text) => {
  const { say, pass, seen, clock } = speaker();
  await say("set an alarm for 4 pm every day");
  pass(HOUR);
  await say(text);
  clock.jump(-HOUR);
  pass(2 * HOUR, 10 * MINUTE);
  expect(seen.rings).toEqual(["03-10T16:00"]);
});

test("R11: what fell due while the power was off is announced once", async () => {
  const { say, home, clock } = speaker();
  await say("remind me to call my mum at four");
  clock.reboot(3 * HOUR);
  const after = speaker(home);
  expect(after.seen.said).toEqual(["You missed a reminder for today at 4:00 PM: call your mum."]);
  expect(after.seen.ringing).toBe(false);
  expect(await after.say("what time is it")).toBe("It's 6:00 PM.");
  clock.reboot(MINUTE);
  expect(speaker(home).seen.said).toEqual([]);
});

test("an alarm that rang unheard is mentioned at the next request", async () => {
  const { say, pass } = speaker();
  await say("set an alarm for four");
  pass(2 * HOUR, HOUR);
  expect(await say("what time is it")).toBe("You missed your alarm for today at 4:00 PM. It's 5:00 PM.");
  expect(await say("what time is it")).toBe("It's 5:00 PM.");
});

test.each(["stop", undefined])("a recurrence ends on its last day, with %s said to each ring", async (text) => {
  const { say, pass, seen, home } = speaker();
  expect(await say("remind me to take a pill at 4 pm every day for three days")).toContain("4:00 PM until Friday");
  for (let hours = 0; hours < 5 * 24; hours++) {
    pass(HOUR);
    if (text && seen.ringing) await say(text);
  }
  expect(seen.rings).toEqual(["03-10T16:00", "03-11T16:00", "03-12T16:00"]);
  await say("what time is it");
  expect(home.exported().reminders).toEqual([]);
});

test("a new time zone keeps the time on the clock, and the length of a wait", async () => {
  const { say, pass, seen, home } = speaker();
  await say("set an alarm for 7 am every day");
  await say("remind me to stir it in two hours");
  home.household.outside.setSetting("timeZone", "America/New_York");
  pass(DAY, HOUR);
  expect(seen.rings).toEqual(["03-10T11:00", "03-11T07:00"]);
});

test.each([["snooze"], ["stop", "snooze"]])("%s rings again, and leaves the next day alone", async (...words) => {
  const { say, pass, seen } = speaker();
  await say("set an alarm for 4 pm every day");
  pass(HOUR);
  expect(seen.said).toEqual(["It's 4:00 PM. This is your alarm."]);
  const replies = [];
  for (const text of words) replies.push(await say(text));
  expect([replies.at(-1), seen.ringing]).toEqual(["Snoozed for 10 minutes.", false]);
  expect(await say("snooze")).toBe("Nothing is ringing.");
  pass(DAY, 10 * MINUTE);
  expect(seen.rings).toEqual(["03-10T16:00", "03-10T16:10", "03-11T16:00"]);
});

test("a ringing reminder or timer can be snoozed", async () => {
  const { say, pass, seen } = speaker();
  await say("remind me in a minute to stir the soup");
  await say("set a timer for two minutes");
  pass(MINUTE);
  expect(await say("remind me again in five minutes")).toBe("Snoozed for 5 minutes.");
  pass(MINUTE);
  expect(await say("snooze for an hour")).toContain("1 hour left");
  pass(4 * MINUTE);
  expect(seen.said.at(-1)).toBe("Reminder: stir the soup.");
});

test.each(["set an alarm for 4 pm", "set a timer for an hour"])(
  "turning off the ring of %s spares other alarms",
  async (text) => {
    const { say, pass, seen, home } = speaker();
    await say("wake me at seven every day");
    await say(text);
    pass(HOUR);
    expect([await say("turn off the alarm"), seen.ringing]).toEqual(["", false]);
    expect(home.exported().alarms).toMatchObject([{ at: "2027-03-11T07:00:00+01:00" }]);
  },
);

test("a recurring alarm rings on just the days that a calendar gives, at its own time", () => {
  const rules = [
    ["every other day", (day, first) => first.until(day).days % 2 === 0],
    ["every three weeks on Sunday", (day, first) => first.until(day).days % 21 === 0],
    ["on Tuesdays and Saturdays", (day) => [2, 6].includes(day.dayOfWeek)],
    ["on the 31st of every month", (day) => day.day === day.daysInMonth],
    ["on the second Monday of every month", (day) => day.dayOfWeek === 1 && day.day > 7 && day.day <= 14],
  ];
  const zones = fc.constantFrom("Europe/Rome", "America/Santiago", "Australia/Lord_Howe", "Asia/Tokyo");
  const ranges = [fc.integer({ min: 0, max: 730 }), fc.integer({ min: 13, max: 23 })];
  const property = fc.asyncProperty(
    fc.constantFrom(...rules),
    zones,
    ...ranges,
    async ([words, due], timeZone, start, hour) => {
      const clock = manualClock(new Date(Date.UTC(2027, 0, 1 + start)).toISOString());
      const { ask, household, store } = kitchen({ clock, settings: { timeZone } });
      const first = Temporal.PlainDate.from((await ask(`set an alarm for ${hour}:15 ${words}`)).actions[0].slots.at);
      for (let day = first, rung = 0; rung < 8; day = day.add({ days: 1 })) {
        if (!due(day, first)) continue;
        clock.skip(duesOf(household, contextOf(household))[0].inMs);
        expect(clock.wallMs()).toBe(day.toZonedDateTime({ timeZone, plainTime: `${hour}:15` }).epochMilliseconds);
        const context = contextOf(household);
        duesOf(household, context)[0].dismiss(context);
        store.commit(context.data.changes());
        rung++;
      }
    },
  );
  return fc.assert(property, { seed: 7, numRuns: 40 });
});
