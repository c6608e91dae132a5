import { describe, expect, test } from "vitest";
import { kitchen } from "../support/kitchen.ts";

/** Each case is a conversation, with its turns between bars, and the last reply. */
const endsWith = (cases) =>
  test.each(cases)("%s", async (turns, last) => {
    const { reply } = kitchen();
    let said = "";
    for (const turn of turns.split(" | ")) said = await reply(turn);
    expect(said).toBe(last);
  });

const THREE = "egg timer for 3 minutes | toast timer for 2 minutes | rice timer for 9 minutes";

describe("a timer", () => {
  endsWith([
    ["set a 10 minute timer no make it 12", "Timer set for 12 minutes."],
    ["set a pasta timer no a noodle timer for 4 minutes", "Noodle timer set for 4 minutes."],
    ["set a timer for 3 minutes | no wait five", "Restarted the timer for 5 minutes."],
    ["set a timer for 6.30", "For how long?"],
    ["set a timer for minus five minutes", "For how long?"],
    ["set a timer until 4 pm", "Alarm set for today at 4:00 PM."],
    ["set a timer for 5 minutes | call it tea | what time will it be done", "5 minutes left on the tea timer."],
    ["egg timer for 3 minutes | rename the timer to custard | undo that", "Undone. It's the egg timer again."],
    [`${THREE} | pause the rice`, "Paused the rice timer, with 9 minutes left."],
    [`${THREE} | cancel the egg and toast timers | how long is left`, "9 minutes left on the rice timer."],
    [`${THREE} | cancel the egg timer and the rice timer | how long is left`, "2 minutes left on the toast timer."],
    [`${THREE} | cancel all timers except the egg | how long is left`, "3 minutes left on the egg timer."],
    [
      `${THREE} | cancel all timers except the soup`,
      "There's no soup timer. You have the egg timer, the toast timer, and the rice timer.",
    ],
    ["egg timer for 3 minutes | cancel all timers but the egg", "There are no other timers."],
  ]);
});

describe("an alarm or a reminder", () => {
  endsWith([
    ["set an alarm for seven thirty to morrow", "Alarm set for tomorrow at 7:30 AM."],
    ["remind me to take the bins out to night | 8", "Reminder set for today at 8:00 PM: take the bins out."],
    ["remind me at 4 that the dentist is at 5", "Reminder set for today at 4:00 PM: the dentist is at 5."],
    [
      "remind me tomorrow at 9 to book the vet for Monday",
      "Reminder set for tomorrow at 9:00 AM: book the vet for Monday.",
    ],
    [
      "remind me in an hour to book a table for tomorrow",
      "Reminder set for 1 hour from now: book a table for tomorrow.",
    ],
    ["remind me tomorrow to call Jo at 5", "Reminder set for tomorrow at 5:00 PM: call Jo."],
    ["remind me every week to pay Jo on Friday at 5", "Reminder set for every Friday at 5:00 PM: pay Jo."],
    ["remind me not to eat the cake at 4", "Reminder set for today at 4:00 PM: not to eat the cake."],
    ["remind me at lunchtime to ring the bank", "Reminder set for tomorrow at 12:00 PM: ring the bank."],
    ["remind me in 20 minutes to stir | make that 10", "The reminder is now for today at 3:10 PM: stir."],
    ["remind me in two hours to baste | no three", "The reminder is now for today at 6:00 PM: baste."],
    ["wake me up in 20 minutes | make that 10", "The alarm is now set for today at 3:10 PM."],
    ["wake me at 7 every day | skip tomorrow", "The alarm won't ring tomorrow. It next rings Friday at 7:00 AM."],
    ["tell me when it's 4 o'clock", "Alarm set for today at 4:00 PM."],
    [
      "remind me tomorrow at 9 to call Tom and at 10 to feed the dog",
      "Reminder set for tomorrow at 9:00 AM: call Tom. Reminder set for tomorrow at 10:00 AM: feed the dog.",
    ],
    ["remind me at 7 to buy salt and pepper", "Reminder set for today at 7:00 PM: buy salt and pepper."],
    [
      "remind me at 9 that it is open between 10 and 4",
      "Reminder set for today at 9:00 PM: it is open between 10 and 4.",
    ],
  ]);
});

describe("a list", () => {
  endsWith([
    ["add half and half", "Added half and half."],
    ["add milk eggs butter cheese", "Added milk, eggs, butter, and cheese."],
    ["add rice wine vinegar", "Added rice wine vinegar."],
    ["add cheese and butter | cross off the cheese and the butter", "Ticked off cheese and butter."],
    ["add peas | I got the peas | put peas back on the list", "Added peas."],
    ["add three lemons | make that five", "Changed 3 lemons to 5 lemons."],
    ["add 2 pints of milk | no 6 pints", "Changed 2 pints of milk to 6 pints of milk."],
    ["add lemons | actually limes", "Changed lemons to limes."],
    ["add milk and eggs | change milk to oat milk", "Changed milk to oat milk."],
    ["add butter | can I swap butter for oil | read the list", "You have 1 item on the shopping list: butter."],
    [
      "add 5 lemons | move lemons to the market list | read the market list",
      "You have 1 item on the market list: 5 lemons.",
    ],
    ["add lemons | move lemons to the market list | read the shopping list", "The shopping list is empty."],
    ["add lemons | move lemons to the market list | undo that", "Undone. I put lemons back on the shopping list."],
    [
      "add peas to the shopping list and clean the oven to my to do list | what do I have to do today",
      "You have 1 item on the to-do list: clean the oven.",
    ],
    ["don't forget to buy coffee | do we need coffee", "Yes, you have coffee on the shopping list."],
  ]);
});

describe("other requests", () => {
  endsWith([
    ["what time is it in London | and Tokyo", "It's 11:00 PM in Tokyo."],
    ["set my location to Portland, Oregon", "I'll give the weather for Portland, Oregon from now on."],
    ["make a note to ring Bob", "Noted: ring Bob."],
    ["good night", "Goodbye."],
  ]);

  test.each(["run hard", "activate water", "what is three hundred and fifty"])("%s is no request", async (text) => {
    const { ask, household } = kitchen();
    expect(household.language().match(text, {})).toBeUndefined();
    expect(await ask(text)).toMatchObject({ actions: [], reply: expect.stringMatching(/^(Sorry|Did you mean)/) });
  });
});

test.each(["<b>ham</b>", '"big" eggs (large)', "{count} [x|y]"])("keeps %s just as it was typed", async (item) => {
  expect(await kitchen().reply(`add ${item} to the shopping list`)).toBe(`Added ${item}.`);
});

test("still knows what it is after a sentence that it did not understand", async () => {
  const { reply } = kitchen();
  await reply("set a rice timer for ten minutes");
  await reply("why does bread rise");
  expect(await reply("cancel it")).toBe("Cancelled the rice timer.");
});
