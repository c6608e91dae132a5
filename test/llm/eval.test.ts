import { expect, onTestFinished, test } from "vitest";
import { toolName } from "../../src/assistant/llm/tools.ts";
import { trials } from "../../src/packs/en/trials.ts";
import { runTrials } from "../../src/wiring/trials.ts";
import { llmServer } from "../support/llm-server.ts";
import { scratchFolder } from "../support/scratch.ts";

async function scored(answer) {
  const server = await llmServer({
    answer: ({ said }) => answer(trials.find(({ request }) => said.startsWith(request))),
  });
  onTestFinished(server.close);
  return Array.fromAsync(runTrials({ folder: scratchFolder(), overrides: server.settings }));
}

test("a model that makes the expected calls passes every task that wants them", async () => {
  const results = await scored(({ calls = {} }) =>
    Object.entries(calls).map(([id, args]) => ({
      call: toolName(id),
      args: id === "search.web" ? { query: "football" } : args,
    })),
  );
  expect(results).toHaveLength(50);
  expect(results.filter(({ calls, passed }) => Boolean(calls) !== passed)).toEqual([]);
});

test("a model that only says that it is done passes none", async () => {
  const results = await scored(() => "Done, I've set that up.");
  expect(results.filter(({ passed, falseClaim }) => passed || !falseClaim)).toEqual([]);
});

test("with no model, it says how to add one", async () => {
  await expect(Array.fromAsync(runTrials({ folder: scratchFolder(), overrides: {} }))).rejects.toThrow(/To add one/);
});
