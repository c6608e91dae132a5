import { describe, expect, it } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { perform } from "../../src/assistant/perform.ts";
import { done, reaching } from "../../src/core/action.ts";
import { kitchen } from "../support/kitchen.ts";

/** Carries out calls of one made-up action, and gives the keys of the reply. */
async function performed({ household, log }, run, times = 1) {
  const skills = [{ name: "made up", actions: [{ id: "try", risk: "change", slots: {}, run }] }];
  const calls = Array(times).fill({ id: "try", slots: {} });
  const performance = { household: { ...household, skills }, context: contextOf(household), log, real: true };
  return (await perform({ kind: "calls", calls }, performance)).done.lines.map(({ key }) => key);
}

describe("with a full disk", () => {
  it("runs no effect whose own change was refused", async () => {
    const home = kitchen();
    home.store.full = true;
    let ran = false;
    const keys = await performed(home, (_, { data }) => {
      data.add({ name: "things" }, {});
      return reaching(async () => {
        ran = true;
        return done("tried");
      });
    });
    expect([keys, ran]).toEqual([["notSaved"], false]);
  });

  it("owns up to an effect that took place, though it cannot be undone", async () => {
    const { store, ask, household } = kitchen();
    store.full = true;
    expect((await ask("set the volume to 3")).actions).toMatchObject([{ ok: true }]);
    expect(household.settings().volume).toBe(3);
  });

  it("says which part of a sentence was stored", async () => {
    const setSetting = () => {
      throw new Error("no space left on device");
    };
    const { reply, actions } = await kitchen({ world: { setSetting } }).ask("add milk and set the volume to 3");
    expect(reply).toBe("Added milk. I couldn't save the rest. The storage may be full.");
    expect(actions.map(({ ok }) => ok)).toEqual([true, false]);
  });
});

describe("a request is over before its turn's limit", () => {
  it.each([
    ["never ends", () => new Promise(() => {}), ["trouble"]],
    [
      "waits for its signal, twice",
      ({ signal }) => new Promise((resolve) => signal.addEventListener("abort", () => resolve(done("late")))),
      ["late", "late"],
    ],
  ])("when an effect %s", async (_, effect, expected) => {
    const home = kitchen();
    let keys = [];
    void performed(home, () => reaching(effect), 2).then((given) => (keys = given));
    await home.clock.advance(14_000);
    expect(keys).toEqual(expected);
  });
});

it("a button's yes is for the very call that was asked about", async () => {
  const { ask, reply } = kitchen();
  await ask("add milk and eggs to the shopping list");
  await ask("add rope and pegs to the camping list");
  expect((await ask("", { calls: [{ id: "list.clear", slots: { list: "camping" } }] })).decisions).toEqual([
    "yes",
    "no",
  ]);
  await ask("", { decision: "yes" });
  expect(await reply("read the shopping list")).toMatch(/milk/);
  expect(await reply("read the camping list")).not.toMatch(/rope/);
  expect((await ask("", { decision: "yes" })).reply).toMatch(/no longer open/);
});
