import { expect, test } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { alarm } from "../../src/skills/alarm.ts";
import { reminder } from "../../src/skills/reminder.ts";
import { kitchen } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { converse } from "../support/talk.ts";

test.each([
  ["America/Los_Angeles", "-08:00"],
  ["Pacific/Auckland", "+13:00"],
])("R6: at 11:59 in %s, 1 pm is 61 minutes away", async (timeZone, offset) => {
  const home = kitchen({ settings: { timeZone }, clock: manualClock(`2027-03-10T11:59:00${offset}`) });
  expect((await home.ask("set an alarm for 1 pm")).actions[0].slots.at).toBe(`2027-03-10T13:00:00${offset}`);
  await converse("how long until my alarm > Your alarm rings in 1 hour and 1 minute, at 1:00 PM.", home);
});

test.each(
  Object.entries({
    "sets alarms, and the same one only once": `
      wake me up at six thirty tomorrow > Alarm set for tomorrow at 6:30 AM.
      set an alarm for 6:30 am > The alarm is already set for tomorrow at 6:30 AM.
      set a gym alarm for 6 on Mondays and Thursdays > Gym alarm set for every Monday and Thursday at 6:00 AM.
      set the alarm for midnight > Alarm set for midnight tonight.
      set alarms for 7 and 7:15 on Friday > Alarm set for Friday at 7:00 AM. Alarm set for Friday at 7:15 AM.
      what alarms do I have on Friday > You have 2 alarms for Friday. 7:00 AM. 7:15 AM.`,
    "asks for what is missing or doubtful": `
      set an alarm for tomorrow > For what time?
      five > Alarm set for tomorrow at 5:00 AM.
      set an alarm for 5/3 at nine > Do you mean May 3 or March 5?
      May > Alarm set for Monday, May 3 at 9:00 AM.`,
    "refuses the past and the far future": `
      set an alarm for nine this morning > Today at 9:00 AM has already passed.
      set an alarm for May 3 2050 at nine > That's too far off. I can go up to 10 years ahead.
      which alarms are set > There are no alarms.`,
    "asks which alarm, and before cancelling all": `
      set an alarm for 7 am
      set an alarm for 8 am
      set a gym alarm for 9 am
      cancel the gym alarm > Cancelled the gym alarm for tomorrow at 9:00 AM.
      cancel my alarm > Which one: tomorrow at 7:00 AM or tomorrow at 8:00 AM?
      the second one > Cancelled the alarm for tomorrow at 8:00 AM.
      undo that > Undone. The alarm for tomorrow at 8:00 AM is back.
      cancel all my alarms > Cancel all 2 alarms?
      yes > Cancelled 2 alarms.`,
    "a day of a recurring alarm is skipped or moved alone": `
      wake me at seven every weekday
      cancel tomorrow's alarm > The alarm won't ring tomorrow. It next rings Friday at 7:00 AM.
      change Friday's alarm to eight > The alarm is now set for Friday at 8:00 AM, just that once.
      what are my alarms > You have 2 alarms. Friday at 8:00 AM. Every weekday at 7:00 AM, next due Monday.
      cancel my weekday alarm > Cancelled the alarm for every weekday at 7:00 AM.`,
    "a change keeps what it does not mention": `
      wake me at six on Saturday
      make that seven > The alarm is now set for Saturday at 7:00 AM.
      move it to Sunday > The alarm is now set for Sunday at 7:00 AM.
      push it back ten minutes > The alarm is now set for Sunday at 7:10 AM.
      make it pm > The alarm is now set for Sunday at 7:10 PM.
      make it every week > The alarm is now set for every Sunday at 7:10 PM.
      call it bins > The bins alarm is now set for every Sunday at 7:10 PM.
      change my alarm > To when?
      eight > The bins alarm is now set for every Sunday at 8:00 PM.
      cancel it > Cancelled the bins alarm for every Sunday at 8:00 PM.`,
    "a reminder's time may be spread over the sentence": `
      On Friday remind me to pay my rent at nine > Reminder set for Friday at 9:00 AM: pay your rent.
      remind me to turn the oven on in twenty minutes > Reminder set for 20 minutes from now: turn the oven on.
      set a reminder to book a table for two > When should I remind you?
      tomorrow morning > At what time?
      ten > Reminder set for tomorrow at 10:00 AM: book a table for two.
      remind me at five > What should I remind you about?
      to call the bank > Reminder set for today at 5:00 PM: call the bank.`,
    "reminders are found by their words": `
      remind me to call my mum at six
      remind me to call the dentist at five
      cancel the reminder to call the bank > There's no such reminder. You have: call the dentist, today at 5:00 PM and call your mum, today at 6:00 PM.
      move the dentist reminder to tomorrow > The reminder is now for tomorrow at 5:00 PM: call the dentist.
      cancel my reminder to call mum > Cancelled the reminder for today at 6:00 PM: call your mum.
      what are my reminders > You have a reminder for tomorrow at 5:00 PM: call the dentist.`,
    "skipping one that recurs within the day leaves out one ring": `
      remind me to stretch every 30 minutes > Reminder set for every 30 minutes: stretch.
      skip it > I won't remind you next time. Next is today at 4:00 PM: stretch.`,
    "a monthly reminder that is moved stays monthly": `
      remind me to pay the rent on the first of every month at nine
      move it to the 2nd > The reminder is now for every month on the 2nd at 9:00 AM: pay the rent.`,
  }),
)("%s", (_, script) => converse(script));

function importInto(home, exported) {
  const context = contextOf(home.household);
  const counts = { ...alarm.import(exported, context), ...reminder.import(exported, context) };
  home.store.commit(context.data.changes());
  return counts;
}

test("an export is restored, and only once", async () => {
  const source = await converse(`
    set a gym alarm for 7 every weekday
    cancel my alarm for Friday
    remind me to call my mum in two hours`);
  const exported = JSON.parse(JSON.stringify(source.exported()));
  expect(exported.reminders).toMatchObject([{ text: "call my mum", at: "2027-03-10T17:00:00+01:00" }]);
  expect(exported.alarms[0].skips).toEqual(["2027-03-12"]);
  const home = kitchen();
  expect(importInto(home, exported)).toEqual({ alarms: 1, reminders: 1 });
  expect(importInto(home, exported)).toEqual({ alarms: 0, reminders: 0 });
  expect(home.exported()).toMatchObject({ alarms: exported.alarms, reminders: exported.reminders });

  const later = kitchen({ clock: manualClock("2027-06-05T12:00:00+02:00") });
  expect(importInto(later, exported)).toEqual({ alarms: 1, reminders: 0 });
  expect(later.exported().alarms[0].at).toBe("2027-06-07T07:00:00+02:00");
  expect(() => importInto(home, { alarms: [{ at: "soon" }] })).toThrow();
});

test("there is a limit to the number of alarms", async () => {
  const home = kitchen();
  const alarms = Array.from({ length: 500 }, (_, n) => ({ at: new Date(Date.UTC(2027, 4, 1, n)).toISOString() }));
  importInto(home, { alarms });
  await converse("set an alarm for seven > There are already 500 alarms. Cancel one first.", home);
});
