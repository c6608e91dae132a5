import { expect, test } from "vitest";
import { toolName } from "../../src/assistant/llm/tools.ts";
import { skills } from "../../src/skills/index.ts";
import { benchOutput } from "../support/simulation/program.ts";
import { TOOLS } from "./orders.ts";

test("the model tries every tool", () => {
  const offered = skills.flatMap(({ actions }) => actions.flatMap(({ id, tool }) => (tool ? toolName(id) : [])));
  expect(TOOLS.map(([name]) => name)).toEqual(expect.arrayContaining(offered));
});

test("in any order of events, muted never listens, nothing runs unconfirmed or leaves without consent, and ducking ends", async () => {
  const output = await benchOutput("invariants", "--orders", 15);
  expect(output).toContain("broke no rule");
  for (const met of ["listening", "being muted", "unlocking", "contacting weather"]) expect(output).toContain(met);
});
