import { describe, expect, test } from "vitest";
import { importInto } from "../../src/assistant/import.ts";
import { kitchen } from "../support/kitchen.ts";

const [MINUTE, HOUR, DAY] = [60_000, 3_600_000, 86_400_000];

/** Gives the last reply. A number is time that passes. */
async function after(home, ...turns) {
  let reply = "";
  for (const turn of turns) {
    if (typeof turn === "number") home.clock.skip(turn);
    else reply = await home.reply(turn);
  }
  return reply;
}

describe("undo", () => {
  test("gives a recurring alarm whose old time has gone by its next one", async () => {
    const home = kitchen();
    const reply = await after(home, "set an alarm for 7 am every day", "make it 7:30", 16 * HOUR + 31 * MINUTE, "undo");
    expect(reply).toContain("Undone. The alarm is as it was.");
    expect(home.exported().alarms.map(({ at }) => at)).toEqual(["2027-03-12T07:00:00+01:00"]);
  });

  test.each([
    ["set an alarm for 4 pm", "cancel my alarm"],
    ["remind me at 4 pm to call Sam", "move it to 9 pm"],
    ["set a timer for ten minutes", "cancel the timer"],
  ])("is too late two hours after %j and %j", async (...turns) => {
    expect(await after(kitchen(), ...turns, 2 * HOUR, "undo")).toBe("It's too late to undo that.");
  });

  test.each([0, 1])("stops at an announcement that %i other speakers took, and says so", async (took) => {
    const neighbours = { announce: async () => ({ here: true, broker: "up", took, missed: 0 }) };
    const home = kitchen({ world: { neighbours } });
    await after(home, "set a timer for ten minutes", "announce dinner is ready");
    const { reply, actions } = await home.ask("undo");
    expect([reply, actions.map(({ ok }) => ok)]).toEqual(["That can't be taken back.", [false]]);
    expect(home.exported().timers).toHaveLength(1);

    const calls = [
      { id: "list.add", slots: { items: ["milk"] } },
      { id: "announce.send", slots: { text: "hello" } },
    ];
    await home.ask("", { calls });
    expect(await home.reply("undo")).toBe("Undone. I took milk off the list. That can't be taken back.");
  });
});

describe("a recurring alarm", () => {
  test.each(["on weekdays", "every day"])("%s keeps its other days when Friday's is moved", async (days) => {
    const home = kitchen();
    await after(home, `set an alarm for 7 am ${days}`, "move my alarm to 8 on friday");
    expect(home.exported().alarms.map(({ at, skips }) => [at.slice(5, 16), skips])).toEqual([
      ["03-11T07:00", ["2027-03-12"]],
      ["03-12T08:00", []],
    ]);
  });

  test.each([
    ["every year on march 1st", "every year on the last day of February"],
    ["every year on march 20th", "every year on the 19th of March"],
    ["on the 1st of every month", "every month on the last day"],
    ["every monday", "every Sunday"],
  ])("%s, moved back past midnight, is for %s", async (rule, moved) => {
    const reply = await after(kitchen(), `set an alarm for 1 am ${rule}`, "move it 2 hours earlier");
    expect(reply).toBe(`The alarm is now set for ${moved} at 11:00 PM.`);
  });

  test("is the one that an answer of its days means", async () => {
    const turns = ["set an alarm for 7 on weekdays", "set an alarm for 6 pm", "cancel my alarm", "the weekday one"];
    expect(await after(kitchen(), ...turns)).toBe("Cancelled the alarm for every weekday at 7:00 AM.");
  });

  test("can be skipped twice for one day, which is once", async () => {
    const reply = await after(kitchen(), "set an alarm for 7 every day", "skip the next one", "skip tomorrow");
    expect(reply).toBe("The alarm won't ring tomorrow. It next rings Friday at 7:00 AM.");
  });
});

describe("a list", () => {
  const READ = "what's on the list";

  test.each([
    [[READ, "remove the first one"], "Removed apples."],
    [[READ, "remove the last one"], "Removed milk."],
    [["remove the last item"], "Removed apples."],
    [["add rice and tea", "remove the first one"], "Removed rice."],
    [["add 12 eggs", "remove half the eggs"], "That leaves 6 eggs."],
    [["add 2 liters of juice", "remove half the juice"], "That leaves 1 liter of juice."],
    [["add 1 kg of rice", "remove 2 cups of rice"], "Do you mean 1 kilo of rice, on the shopping list?"],
    [["I got the milk", "did I get the milk"], "You ticked off milk today at 3:00 PM."],
  ])("after %j says %j", async (turns, reply) => {
    expect(await after(kitchen(), "add milk", "add apples", ...turns)).toBe(reply);
  });

  test("that is only ever ticked by its buttons does not grow", async () => {
    const home = kitchen();
    for (let week = 1; week <= 20; week++) {
      await home.ask("", { calls: [{ id: "list.add", slots: { list: "todo", items: [`plan week ${week}`] } }] });
      const id = Math.max(...home.store.read("items").keys());
      await home.ask("", { calls: [{ id: "list.tick", slots: { id } }] });
      home.clock.skip(7 * DAY);
    }
    expect(home.store.read("items").size).toBe(5);
  });
});

test.each([
  ["what's 10 to the power of minus 12", "0.000000000001"],
  ["what's 0.1 plus 0.2 minus 0.3", "0"],
])("%j is %s", async (request, answer) => {
  expect((await kitchen().reply(request)).split(" is ")[1]).toBe(`${answer}.`);
});

test("imports stop at the limits, and results do not pile up", () => {
  const { household, exported } = kitchen();
  const many = (count, make) => Array.from({ length: count }, (_, n) => make(n));
  const take = (data) => importInto(household, { ...exported(), ...data });
  const stations = (word) => many(150, (n) => ({ name: `${word} ${n}`, url: `https://radio.example/${word}${n}` }));
  take({ stations: stations("jazz") });
  expect(() => take({ stations: stations("rock") })).toThrow("more than 200 stations");
  expect(() => take({ devices: many(5001, (n) => ({ device: `d${n}`, aliases: ["lamp"] })) })).toThrow("5000 devices");
  for (const word of ["plan", "menu"])
    take({ jobs: many(15, (n) => ({ about: word, setAt: "2027-03-01T00:00:00Z", result: word + n })) });
  expect(exported().jobs).toHaveLength(20);
});
