import { describe, expect, test } from "vitest";
import { readCalendars } from "../../src/workers/calendar/read.ts";
import { timed, vcalendar, WEEK } from "../support/ical.ts";
import { kitchen } from "../support/kitchen.ts";

function withEvents(parts = WEEK) {
  const calendars = {
    async read(days) {
      const read = await readCalendars({ kind: "feed", bodies: [[Buffer.from(vcalendar(...parts))]], days });
      read.events.sort((a, b) => a.startMs - b.startMs);
      return { ...read, seen: 1, unseen: [], unasked: [] };
    },
    add: async () => ({ url: "http://dav.lan/1.ics" }),
  };
  return kitchen({ settings: { "calendar.url": "http://dav.lan" }, world: { calendars } });
}

describe("on a Wednesday at three", () => {
  test.each([
    ["what's on my calendar", "Still to come today: School run at 4:00 PM."],
    ["what have I got on tomorrow morning", "Tomorrow morning you have Dentist at 9:30 AM."],
    ["what's on tonight", "There's nothing on the calendar tonight."],
    ["what was on my calendar yesterday", "There was nothing on the calendar yesterday."],
    ["what's on my calendar on March 17th", "On Wednesday, March 17 you have Trip to Turin."],
    ["what's on my calendar on March 18th", "On Thursday, March 18 you have Swimming at 6:00 PM."],
    [
      "what's on the calendar this week",
      "Today you have School run at 4:00 PM. Tomorrow, Dentist at 9:30 AM and Swimming at 6:00 PM. On Friday, Sam's birthday.",
    ],
    ["what's my next appointment", "Next is School run, today at 4:00 PM."],
    ["when is my dentist appointment", "Dentist is tomorrow at 9:30 AM. The place is Via Roma 1."],
    ["when is Sam's birthday", "Sam's birthday is on Friday."],
    ["when is the trip to Turin", "Trip to Turin is from Monday until Wednesday, March 17."],
    ["what time is the dentist tomorrow", "Dentist is tomorrow at 9:30 AM. The place is Via Roma 1."],
    ["when are we going to Turin", "Trip to Turin is from Monday until Wednesday, March 17."],
    ["am I free on Friday", "You're free on Friday. The calendar only has Sam's birthday."],
    ["am I free tomorrow at 2", "You're free tomorrow at 2:00 PM."],
    ["am I busy tomorrow at 10", "Tomorrow at 10:00 AM you have Dentist from 9:30 AM to 10:15 AM."],
  ])("%s", async (text, said) => expect(await withEvents().reply(text)).toBe(said));

  test.each([
    ["on Friday at 7 pm for two hours", "on Friday from 7:00 PM to 9:00 PM"],
    ["on Friday from 10 to 11", "on Friday from 10:00 AM to 11:00 AM"],
    ["on Friday from 7 to 9 pm", "on Friday from 7:00 PM to 9:00 PM"],
    ["on Friday from 11 to 1 pm", "on Friday from 11:00 AM to 1:00 PM"],
    ["on Friday between 2 and 4", "on Friday from 2:00 PM to 4:00 PM"],
    ["from 3 to 5 on Friday", "on Friday from 3:00 PM to 5:00 PM"],
    ["tomorrow from 11 pm to 1 am", "tomorrow from 11:00 PM to 1:00 AM"],
    ["on Friday at 2 until 4:30", "on Friday from 2:00 PM to 4:30 PM"],
    ["on Friday at ten to three", "on Friday from 2:50 PM to 3:50 PM"],
    ["on Friday at 3 pm to 5 pm", "on Friday from 3:00 PM to 5:00 PM"],
    ["on Friday all day", "on Friday, all day"],
    ["on Saturday for two days", "from Saturday until Sunday"],
    ["from Saturday to Monday", "from Saturday until Monday"],
    ["from March 20th to April 2nd", "from Saturday, March 20 until Friday, April 2"],
  ])("an event %s", async (time, said) => {
    expect(await withEvents([]).reply(`add fair to my calendar ${time}`)).toBe(`Added to the calendar: Fair, ${said}.`);
  });

  test.each([
    ["add yoga to my calendar every Tuesday at 6", /only add single events/],
    ["add yoga to my calendar yesterday at 6", /already passed/],
    ["add yoga to my calendar yesterday all day", /already passed/],
    ["add yoga to my calendar on February 30th at 6", /no such date/],
    [`add ${"yoga ".repeat(30)} to my calendar tomorrow at 6`, /too long/],
  ])("%s is not added", async (text, said) => expect(await withEvents().reply(text)).toMatch(said));
});

test("a question about something that is not on the calendar is left for others", async () => {
  const { actions } = await withEvents().ask("when is the next eclipse");
  expect(actions.map(({ id }) => id)).not.toContain("calendar.read");
});

test("it carries on to other days, later events and the rest of a long day", async () => {
  const { reply } = withEvents(
    Array.from({ length: 10 }, (_, n) => timed(`Call ${n}`, `20270405T1${n}00`, `20270405T1${n}30`)),
  );
  expect(await reply("what's on my calendar on 5/4")).toBe("Do you mean April 5 or May 4?");
  expect(await reply("April")).toMatch(/Call 7 at 5:00 PM\. And 2 more after that\.$/);
  expect(await reply("go on")).toBe("On Monday, April 5 you have Call 8 at 6:00 PM and Call 9 at 7:00 PM.");
  expect(await reply("what about Friday")).toBe("There's nothing on the calendar on Friday.");
  expect(await reply("what's next on my calendar")).toMatch(/^Next is Call 0/);
  expect(await reply("and after that")).toMatch(/^Call 1 is on Monday/);
});

test("with no calendar it says how to add one, and a loose question gets the reminders", async () => {
  const { reply } = kitchen();
  expect(await reply("what's on my calendar")).toMatch(/^No calendar is set up\. To add one/);
  expect(await reply("add tea to my calendar")).toMatch(/^No calendar is set up/);
  await reply("remind me tomorrow at 9 to call the bank");
  expect(await reply("what do I have tomorrow")).toBe("You have a reminder for tomorrow at 9:00 AM: call the bank.");
});
