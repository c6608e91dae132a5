import { expect, test } from "vitest";
import { loadPack } from "../../src/wiring/household.ts";
import { kitchen } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";

// It is 15:00 on Wednesday 10 March in Rome, six hours ahead of New York.
test.each([
  ["wake me at 7 am New York time", "Alarm set for tomorrow at 1:00 PM."],
  ["set an alarm for 11 am EST", "Alarm set for today at 5:00 PM."],
  ["set an alarm for Monday at 9 am eastern", "Alarm set for Monday at 2:00 PM."],
  ["remind me at 3 pm UTC to call Sam", "Reminder set for today at 4:00 PM: call Sam."],
  ["remind me to call Sam at 7 am Tokyo time", "Reminder set for today at 11:00 PM: call Sam."],
  ["wake me every weekday at 7 am Paris time", "Alarm set for every weekday at 7:00 AM."],
  ["remind me at 6 pm to check the New York time", "Reminder set for today at 6:00 PM: check the New York time."],
  ["wake me every weekday at 7 am London time", "For what time?"],
  ["set alarms for 6 am and 7 am London time", "For what time?"],
  ["wake me at 7 am UTC+3", "For what time?"],
])("%s", async (text, reply) => {
  expect(await kitchen().reply(text)).toBe(reply);
});

test("tomorrow is the speaker's own, though it has begun over there", async () => {
  const { ask } = kitchen({ clock: manualClock("2027-03-10T20:00:00+01:00") });
  const { actions } = await ask("set an alarm for tomorrow at 6 pm Tokyo time");
  expect(actions[0].slots.at).toBe("2027-03-11T10:00:00+01:00");
});

test("a recurrence keeps its days when the time is given again", async () => {
  const { reply } = kitchen();
  await reply("wake me every weekday at 7 am London time");
  expect(await reply("8 am")).toBe("Alarm set for every weekday at 8:00 AM.");
});

test.each([
  ["it", "svegliami alle 7 ora di Londra", "2027-03-11T08:00:00+01:00"],
  ["sv", "väck mig klockan 7 GMT", "2027-03-11T08:00:00+01:00"],
  ["id", "bangunkan saya jam 7 pagi WITA", "2027-03-11T00:00:00+01:00"],
])("in %s", async (language, text, at) => {
  const { actions } = await kitchen({ pack: await loadPack(language), settings: { language } }).ask(text);
  expect(actions).toMatchObject([{ id: "alarm.set", slots: { at } }]);
});
