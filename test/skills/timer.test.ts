import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { kitchen } from "../support/kitchen.ts";

const SMALL =
  "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen sixteen seventeen eighteen nineteen".split(
    " ",
  );
const TENS = "twenty thirty forty fifty sixty seventy eighty ninety".split(" ");
function inWords(n) {
  if (n >= 100) return n > 100 ? `a hundred and ${inWords(n - 100)}` : "a hundred";
  return n < 20 ? SMALL[n] : TENS[Math.floor(n / 10) - 2] + (n % 10 ? `-${SMALL[n % 10]}` : "");
}
const counted = (n, unit) => (n ? [`${n} ${unit}${n > 1 ? "s" : ""}`] : []);

async function withTimers(...requests) {
  const home = kitchen();
  for (const request of requests) await home.ask(`set ${request}`);
  return { ...home, left: () => home.exported().timers.map(({ name, secondsLeft }) => [name, secondsLeft]) };
}

describe("starting", () => {
  it("R1: every length from 1 to 120 minutes is exact, and is said back", async () => {
    for (let n = 1; n <= 120; n++) {
      for (const amount of [n, inWords(n)]) {
        const { reply, actions } = await kitchen().ask(`Set a timer for ${amount} minutes.`);
        expect(actions).toEqual([{ id: "timer.start", slots: { seconds: n * 60 }, ok: true }]);
        const length = [...counted(Math.floor(n / 60), "hour"), ...counted(n % 60, "minute")].join(" and ");
        expect(reply).toBe(`Timer set for ${length}.`);
      }
    }
  });

  it.each(["Set a one hour timer", "1-hour timer", "timer for an hour"])("R4: %s lasts an hour", async (text) => {
    expect((await kitchen().ask(text)).actions).toEqual([{ id: "timer.start", slots: { seconds: 3600 }, ok: true }]);
  });

  it("asks for a length that is missing, and keeps the name", async () => {
    const { reply } = kitchen();
    expect(await reply("start a rice timer")).toBe("For how long?");
    expect(await reply("twelve minutes")).toBe("Rice timer set for 12 minutes.");
  });

  it.each([
    ["0 minutes", "A timer has to be at least one second long."],
    ["8 days", "A timer can be at most 7 days long."],
  ])("refuses %s", async (length, refusal) => {
    const { reply, exported } = kitchen();
    expect(await reply(`set a timer for ${length}`)).toBe(refusal);
    expect(exported().timers).toEqual([]);
  });

  it("never replaces a timer of the same name", async () => {
    const { left } = await withTimers("a pasta timer for 9 minutes", "a pasta timer for 2 minutes");
    expect(left()).toEqual([
      ["pasta", 540],
      ["pasta", 120],
    ]);
  });
});

describe("choosing", () => {
  it("R8: asks which of two alike timers, and all means both", async () => {
    const { ask, reply, clock, left } = await withTimers("a one hour timer");
    await clock.advance(600_000);
    await ask("set a one hour timer");
    const asked = await ask("cancel the one hour timer");
    expect(asked.reply).toBe("Which one: the first with 50 minutes left or the second with 1 hour left?");
    expect(asked.actions).toMatchObject([{ id: "timer.cancel", ok: false }]);
    await ask("the first one");
    expect(left()).toEqual([[null, 3600]]);
    await ask("set a one hour timer");
    expect(await reply("cancel all timers")).toBe("Cancelled 2 timers.");
    expect(left()).toEqual([]);
  });

  it.each([
    ["the rice", ["pasta"]],
    ["the nine minute one", ["rice"]],
    ["the last one", ["pasta"]],
    ["both", []],
    ["never mind", ["pasta", "rice"]],
  ])("takes %s for an answer", async (answer, names) => {
    const { reply, left } = await withTimers("a pasta timer for 9 minutes", "a rice timer for 20 minutes");
    expect(await reply("cancel the timer")).toBe("Which one: the pasta timer or the rice timer?");
    await reply(answer);
    expect(left().map(([name]) => name)).toEqual(names);
  });

  it("never takes another timer for one that is not there", async () => {
    const { ask, left } = await withTimers("a pasta timer for 9 minutes");
    expect(await ask("cancel the rice timer")).toMatchObject({
      reply: "There's no rice timer. You have the pasta timer.",
      actions: [{ ok: false }],
    });
    expect(left()).toHaveLength(1);
  });

  it("knows the eggs timer as the egg timer", async () => {
    const { reply } = kitchen();
    await reply("time the eggs for six minutes");
    expect(await reply("how long is left on the egg timer")).toBe("6 minutes left on the eggs timer.");
  });
});

describe("changing", () => {
  it("pauses, resumes, adjusts and restarts", async () => {
    const { reply, clock, left } = await withTimers("a pasta timer for 9 minutes");
    await clock.advance(60_000);
    expect(await reply("pause the timer")).toBe("Paused the pasta timer, with 8 minutes left.");
    await clock.advance(3_600_000);
    expect(await reply("add 30 seconds to the timer")).toBe(
      "Added 30 seconds. The pasta timer has 8 minutes and 30 seconds left.",
    );
    await reply("resume the timer");
    await clock.advance(30_000);
    await reply("take one minute off the timer");
    expect(left()).toEqual([["pasta", 420]]);
    expect(await reply("take ten minutes off the timer")).toMatch(/has only 7 minutes left/);
    expect(await reply("restart the timer")).toBe("Restarted the pasta timer for 9 minutes.");
    expect(left()).toEqual([["pasta", 540]]);
  });

  it("brings a cancelled timer back with its own deadline", async () => {
    const { reply, clock, left } = await withTimers("a pasta timer for 9 minutes");
    await reply("cancel it");
    await clock.advance(60_000);
    expect(await reply("undo that")).toBe("Undone. The pasta timer is back.");
    expect(left()).toEqual([["pasta", 480]]);
  });

  it("undoes any run of changes, one by one, back to how things stood", async () => {
    const requests = [
      "set a tea timer for 3 minutes",
      "set a timer for an hour and add milk to the list",
      "pause all timers",
      "resume the tea timer",
      "add a minute to the tea timer",
      "restart the first timer",
      "cancel all timers",
      "add eggs and rice to the shopping list",
      "remove milk from the list",
    ];
    await fc.assert(
      fc.asyncProperty(fc.array(fc.constantFrom(...requests), { maxLength: 12 }), async (texts) => {
        const { ask, exported, store } = kitchen();
        const states = [];
        for (const text of texts) {
          const [before, steps] = [exported(), store.read("history").size];
          await ask(text);
          if (store.read("history").size > steps) states.push(before);
          else expect(exported()).toEqual(before);
        }
        for (const state of states.reverse()) {
          await ask("undo that");
          expect(exported()).toEqual(state);
        }
      }),
      { seed: 3, numRuns: 40 },
    );
  });
});

it("forgets a question after two minutes, so a stray yes clears nothing", async () => {
  const { reply, clock, exported } = kitchen();
  await reply("add milk");
  await reply("clear the shopping list");
  await clock.advance(120_000);
  await reply("yes");
  expect(exported().lists.shopping).toHaveLength(1);
});

it("repeats its last reply, and leaves a question open", async () => {
  const { reply } = kitchen();
  expect(await reply("say that again")).toBe("I haven't said anything yet.");
  await reply("set a timer");
  expect(await reply("say that again")).toBe("For how long?");
  expect(await reply("five minutes")).toBe("Timer set for 5 minutes.");
});

it.each([
  "set two timers one for 3 minutes and one for 8",
  "set timers for 3 minutes and 8 minutes",
  "set a timer for 3 minutes and one for 8",
])("starts both in %s", async (text) => {
  expect(await kitchen().reply(text)).toBe("Timer set for 3 minutes. Timer set for 8 minutes.");
});
