import * as fc from "fast-check";
import { expect, test } from "vitest";
import { actionsOf } from "../../src/assistant/household.ts";
import { strayCalls } from "../../src/assistant/llm/stray-calls.ts";
import { callOf, toolName } from "../../src/assistant/llm/tools.ts";
import { slotTypes } from "../../src/core/slots.ts";
import { kitchen } from "../support/kitchen.ts";
import { scriptedLlm } from "../support/scripted-llm.ts";
import { runs } from "./runs.ts";

const { household } = kitchen();
const offered = actionsOf(household).filter(({ tool }) => tool);
const names = offered.map(({ id }) => toolName(id));

const PIECES = [
  "{",
  "}",
  "[",
  "]",
  '"',
  ":",
  ",",
  '"name"',
  '"arguments"',
  '"timer_start"',
  "<tool_call>",
  "</tool_call>",
];
const WORDS = ["```", "<think>", "\n", " ", ". ", "? ", "I've set it", "Sure", "**", "seconds", "60", "\ud83c"];
const debris = fc.array(fc.constantFrom(...PIECES, ...WORDS), { size: "large" }).map((all) => all.join(""));
const value = fc.oneof(
  fc.jsonValue({ maxDepth: 2 }),
  fc.constantFrom("1e999", "9".repeat(400), "in 2 hours", "2027-02-30", "2027-03-28T02:30", "9999-12-31T23:59+99:99"),
  fc.constantFrom("0000-01-01T00:00Z", "2027-03-11T07:00:61.5-0500", "true", "-0", "1/0", "__proto__", "ten minutes"),
);

test("a call written as text is read back, and nothing else throws", async () => {
  const wrapped = fc.constantFrom(["", ""], ["<tool_call>", "</tool_call>"], ["```json\n", "\n```"], ["[", "]"]);
  const slots = fc.dictionary(fc.constantFrom("seconds", "name"), fc.oneof(fc.nat(), fc.string()), {
    noNullPrototype: true,
  });
  await fc.assert(
    fc.property(fc.constantFrom(...names), slots, wrapped, debris, (name, given, [before, after], text) => {
      const call = { name, arguments: given };
      expect(strayCalls(before + JSON.stringify(call) + after, names)).toEqual([call]);
      for (const found of strayCalls(text, names)) expect(found.name).toBeTypeOf("string");
    }),
    runs(200),
  );
});

test("any arguments give a call whose slots are valid, or words for the model", async () => {
  const proposals = fc
    .constantFrom(...offered)
    .chain((action) =>
      fc.tuple(
        fc.constant(action.id),
        fc.dictionary(fc.constantFrom("__proto__", ...Object.keys(action.tool.slots)), value),
      ),
    );
  await fc.assert(
    fc.property(proposals, ([id, given]) => {
      const action = offered.find((each) => each.id === id);
      const now = { nowMs: household.clock.wallMs(), timeZone: "Europe/Rome" };
      const call = callOf({ id: "", name: toolName(action.id), arguments: given }, offered, household.language(), now);
      if (typeof call === "string") return;
      expect(call.id).toBe(action.id);
      for (const [name, { type }] of Object.entries(action.slots)) slotTypes[type].optional().parse(call.slots[name]);
    }),
    runs(300),
  );
});

async function answerTo(pieces) {
  const home = kitchen({ world: { llm: scriptedLlm(pieces) } });
  const text = "why is the sky blue?";
  const { reply } = await home.ask(text, { calls: [{ id: "chat.ask", slots: { text } }] });
  expect(home.log.lines).toEqual([]);
  return reply;
}

test("any text from a model ends in a reply", () =>
  fc.assert(
    fc.property(fc.array(debris), async (pieces) => void expect(await answerTo(pieces)).not.toBe("")),
    runs(40),
  ));

test.each(["{", "[ ", ".", "a", "*", "I've set it, "])("an answer of %j without end is given up", async (piece) => {
  expect((await answerTo([`${piece.repeat(200_000)}x}`])).length).toBeLessThan(9000);
});
