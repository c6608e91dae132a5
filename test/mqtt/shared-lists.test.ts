import * as fc from "fast-check";
import { expect, test } from "vitest";
import { contextOf } from "../../src/assistant/household.ts";
import { shareLists } from "../../src/skills/list/shared/sharing.ts";
import { kitchen } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";

function replica(id, year) {
  const home = kitchen({ clock: manualClock(`${year}-01-01T00:00:00Z`) });
  async function call(action, slots = {}) {
    const { decisions } = await home.ask("", { calls: [{ id: action, slots }] });
    if (decisions.length) await home.ask("", { decision: "yes" });
  }
  const lists = () =>
    Object.fromEntries(
      Object.entries(home.exported().lists).map(([name, items]) => [
        name,
        items.map(({ text, tickedAt }) => (tickedAt ? `(${text})` : text)).sort(),
      ]),
    );
  return { ...home, ...shareLists(home.store, id, () => contextOf(home.household)), call, lists };
}

/** Gives `to` what it lacks, in pieces of `size`, and no more than `most` entries. */
function pass(from, to, size = 250, most = Infinity) {
  for (const each of [from, to]) each.merge([]);
  const entries = JSON.parse(JSON.stringify(from.beyond(to.summary()))).slice(0, most);
  for (let at = 0; at < entries.length; at += size) to.merge(entries.slice(at, at + size));
}

function meet(all, size) {
  for (let round = 0; round < 4; round++) for (const from of all) for (const to of all) pass(from, to, size);
  for (const each of all) expect([each.lists(), each.summary()]).toEqual([all[0].lists(), all[0].summary()]);
  return all[0].lists();
}

const add = (list, ...items) => ["list.add", { list, items }];
const remove = (list, ...items) => ["list.remove", { list, items }];
const tick = (list, ...items) => ["list.remove", { list, items, tick: true }];
const clear = (list, drop) => ["list.clear", { list, drop }];
const rename = (list, name) => ["list.rename", { list, name }];
const undo = ["undo"];
const S = "shopping";
const START = { shopping: ["2 lemons", "milk"], todo: [], camping: ["tent"] };

test.each([
  ["add and add", [add(S, "tea")], [add(S, "jam")], { shopping: ["2 lemons", "jam", "milk", "tea"] }],
  ["the same on both", [add(S, "eggs")], [add(S, "6 eggs")], { shopping: ["2 lemons", "6 eggs", "milk"] }],
  ["more of it and remove", [add(S, "3 lemons")], [remove(S, "lemons", "milk")], { shopping: ["5 lemons"] }],
  ["more on both", [add(S, "9 lemons")], [add(S, "3 lemons")], { shopping: ["11 lemons", "milk"] }],
  [
    "tick and add again",
    [tick(S, "milk")],
    [remove(S, "milk"), add(S, "milk")],
    { shopping: ["(milk)", "2 lemons", "milk"] },
  ],
  ["clear and add", [clear(S)], [add(S, "jam")], { shopping: ["jam"] }],
  ["clear and undo", [clear(S), undo], [tick(S, "milk")], { shopping: ["(milk)", "2 lemons"] }],
  [
    "rename and change",
    [rename("camping", "holiday")],
    [add("camping", "pegs"), remove("camping", "tent")],
    { camping: undefined, holiday: ["pegs"] },
  ],
  ["delete a list and add to it", [clear("camping", true)], [add("camping", "pegs")], { camping: ["pegs"] }],
  ["delete a list", [clear("camping", true)], [], { camping: undefined }],
  [
    "make one list twice",
    [add("party", "cake", "hats")],
    [add("party", "cake", "ice")],
    { party: ["cake", "hats", "ice"] },
  ],
])("%s, with clocks years apart and either way round", async (_, one, other, expected) => {
  for (const [scripts, size] of [
    [[one, other], 1],
    [[other, one], 250],
  ]) {
    const both = [replica("a", 2027), replica("b", 2015)];
    for (const call of [add(S, "milk", "2 lemons"), add("camping", "tent")]) await both[0].call(...call);
    expect(meet(both)).toEqual(START);
    for (const [n, script] of scripts.entries()) for (const call of script) await both[n].call(...call);
    expect(meet(both, size)).toEqual({ ...START, ...expected });
  }
});

test("an undo reaches the others, and spares what they have added since", async () => {
  const both = [replica("a", 2027), replica("b", 2027)];
  const steps = [
    [0, add("party", "cake"), { party: ["cake"] }],
    [0, clear("party"), { party: [] }],
    [0, undo, { party: ["cake"] }],
    [0, rename("party", "wedding"), { wedding: ["cake"] }],
    [1, add("wedding", "rice"), { wedding: ["cake", "rice"] }],
    [0, undo, { party: ["cake", "rice"] }],
    [0, undo, { party: ["rice"] }],
  ];
  for (const [who, call, expected] of steps) {
    await both[who].call(...call);
    expect(meet(both)).toEqual({ shopping: [], todo: [], ...expected });
  }
});

test("three speakers end alike whatever happens, and what nobody took away is kept", { timeout: 60_000 }, async () => {
  const list = fc.constantFrom(S, "party", "camping");
  const thing = fc.constantFrom("milk", "2 lemons", "lemons", "3 lemons", "rice");
  const call = fc.oneof(
    ...[add, add, remove, tick].map((make) => fc.tuple(list, thing).map((given) => make(...given))),
    fc.tuple(fc.constantFrom("party", "camping"), fc.boolean()).map((given) => clear(...given)),
    fc.tuple(list, list).map((given) => rename(...given)),
    fc.constant(undo),
  );
  const step = fc.record({
    who: fc.nat(2),
    call,
    to: fc.nat(5),
    most: fc.nat(12),
    size: fc.integer({ min: 1, max: 5 }),
  });
  const property = fc.asyncProperty(fc.array(step, { minLength: 10, maxLength: 40, size: "max" }), async (steps) => {
    const all = [replica("a", 1971), replica("b", 2027), replica("c", 2080)];
    for (const { who, call, to, most, size } of steps) {
      await all[who].call(...call);
      if (all[to]) pass(all[who], all[to], size, most);
    }
    for (const [n, each] of all.entries()) await each.call(...add(["party", "camping", S][n], `thing ${"xyz"[n]}`));
    const kept = Object.values(meet(all, 3)).flat();
    expect(kept.filter((text) => text.startsWith("thing")).sort()).toEqual(["thing x", "thing y", "thing z"]);
  });
  await fc.assert(property, { seed: 6, numRuns: 60 });
});

test("5,000 items that both hold are not doubled, and one change sends a small part", { timeout: 60_000 }, async () => {
  const both = [replica("a", 2027), replica("b", 2027)];
  for (const { store } of both) {
    const item = (n) => ({ list: S, text: `part ${n}`, addedMs: n });
    store.commit(Array.from({ length: 5000 }, (_, n) => ({ collection: "items", id: store.newId(), after: item(n) })));
  }
  pass(both[0], both[1], 2500);
  pass(both[1], both[0], 2500);
  expect(both.map((each) => each.lists().shopping.length)).toEqual([5000, 5000]);
  await both[0].call(...add(S, "milk"));
  expect(both[0].merge([])).toHaveLength(1);
  expect(both[0].beyond(both[1].summary()).length).toBeLessThan(250);
});
