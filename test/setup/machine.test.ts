import * as fc from "fast-check";
import { expect, test } from "vitest";
import { HOTSPOT_MS, initialState, step } from "../../src/surfaces/setup/machine.ts";

const sight = fc.record({
  link: fc.constantFrom(
    undefined,
    undefined,
    { kind: "wifi", address: "10.0.0.2" },
    { kind: "cable", address: "10.0.0.3" },
  ),
  known: fc.boolean(),
  radio: fc.boolean(),
});
const typed = (...types) => fc.record({ type: fc.constantFrom(...types) });
const unasked = fc.oneof(
  { arbitrary: fc.record({ type: fc.constant("looked"), sight: fc.option(sight, { nil: undefined }) }), weight: 5 },
  typed("powerCut", "asked", "visited", "opened", "notOpened"),
  fc.record({ type: fc.constant("submitted"), wifi: fc.constantFrom(undefined, { ssid: "x" }) }),
  fc.record({ type: fc.constant("joined"), failure: fc.constantFrom(undefined, "password", "notFound") }),
);
const histories = (event) =>
  fc.array(fc.tuple(fc.constantFrom(0, 5000, 60_000, 660_000, 86_400_000), event), { maxLength: 60, size: "max" });

function* replay(start, history) {
  let [state, nowMs] = [start, 0];
  for (const [laterMs, event] of history) {
    nowMs += laterMs;
    const stepped =
      event.type === "powerCut" ? { state: initialState(state, nowMs), effects: [] } : step(state, { ...event, nowMs });
    yield { before: state, nowMs, ...stepped };
    state = stepped.state;
  }
}

test("once a network has worked, no order of outages, power cuts and requests opens the hotspot", () => {
  const closed = fc.property(fc.boolean(), histories(unasked), (answered, history) => {
    const online = { type: "looked", sight: { link: { kind: "wifi", address: "10.0.0.2" }, known: true, radio: true } };
    const steps = [...replay(initialState({ worked: false, answered }, 0), [[0, online], ...history])];
    expect(steps.flatMap(({ effects }) => effects).filter(({ type }) => type === "open")).toEqual([]);
  });
  return fc.assert(closed, { seed: 47, numRuns: 1000 });
});

test("from any state, a hotspot that is left alone closes, and the button opens one", () => {
  const bounded = fc.property(histories(fc.oneof(unasked, typed("held", "opened"))), (history) => {
    for (const { state, nowMs } of replay(initialState({ worked: false, answered: false }, 0), history)) {
      if (state.phase === "watching")
        expect(step(state, { type: "held", nowMs }).effects).toEqual([{ type: "open", scan: true }]);
      if (state.phase === "hotspot")
        expect(step(state, { type: "looked", sight: undefined, nowMs: nowMs + HOTSPOT_MS }).effects[0]).toEqual({
          type: "close",
        });
    }
  });
  return fc.assert(bounded, { seed: 46, numRuns: 200 });
});

test("a saved network that has never worked gets ten minutes before the hotspot opens", () => {
  const opens = (nowMs) =>
    step(initialState({ worked: false, answered: false }, 0), {
      type: "looked",
      sight: { known: true, radio: true },
      nowMs,
    }).state.phase;
  expect([opens(599_000), opens(600_000)]).toEqual(["watching", "opening"]);
});
