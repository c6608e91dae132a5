import { expect, it, vi } from "vitest";
import { createWarmer } from "../../src/adapters/llm/warm.ts";
import { LlmFailure } from "../../src/core/llm.ts";
import { fakeInternet } from "../support/internet.ts";
import { manualClock } from "../support/manual-clock.ts";
import { llmPart, scripted, TIMER_TOOL } from "./servers-support.ts";

const opening = { messages: [{ role: "system", content: "Be brief." }], tools: [TIMER_TOOL] };

async function warmed(options) {
  const server = await scripted(options);
  const llm = llmPart({ ...server.settings, "llm.largeModel": "large" }, { running: true });
  llm.port.keepWarm(() => opening);
  // Time passes in steps far shorter than any request's limit.
  const primed = (count, by = server) =>
    vi.waitFor(
      async () => {
        await llm.clock.advance(250);
        expect(by.primings).toHaveLength(count);
      },
      { interval: 2, timeout: 20_000 },
    );
  await primed(1);
  return { server, llm, primed };
}

it("R37 primes the model just as it will be asked, and again after a large job and a restart", async () => {
  const { server, llm, primed } = await warmed({ models: [{ name: "small" }, { name: "large" }] });
  await llm.text({ ...opening, messages: [...opening.messages, { role: "user", content: "." }] });
  const { body } = server.chats[0];
  expect(server.primings[0].body).toEqual({ ...body, options: { ...body.options, num_predict: 1 } });

  await llm.text({ large: true });
  expect(server.chats[1].body).toMatchObject({ model: "large", keep_alive: 300, options: { num_ctx: 8192 } });
  await primed(2);
  expect(server.primings[1].body.model).toBe("small");

  await server.close();
  await primed(1, await scripted({ port: server.port, models: [{ name: "small" }] }));
});

it("primes the model that a changed setting names", async () => {
  const { server, llm, primed } = await warmed({ kind: "lmstudio", models: [{ name: "a" }, { name: "b" }] });
  llm.set("llm.model", "b");
  await primed(2);
  expect(server.primings[1].body.model).toBe("b");
});

it("a command that is over in a moment warms nothing", async () => {
  const server = await scripted();
  const llm = llmPart(server.settings);
  llm.port.keepWarm(() => opening);
  await llm.text();
  await llm.clock.advance(60_000);
  expect(server.primings).toEqual([]);
});

it("a hosted service is neither primed nor looked at again", async () => {
  const server = await scripted({ kind: "openai" });
  const { wires, ports } = await fakeInternet();
  ports["llm.example"] = server.port;
  const llm = llmPart({ "llm.url": "http://llm.example/v1", "consent.llm": "always" }, { wires, running: true });
  await llm.text();
  server.requests.length = 0;
  llm.port.keepWarm(() => opening);
  await llm.clock.advance(600_000);
  await llm.text();
  expect(server.requests).toEqual(["POST /v1/chat/completions"]);
});

function watched() {
  const model = { warmth: "cold", fails: false, asked: 0, opening };
  const engine = {
    look: async () => model.warmth,
    async *chat() {
      model.asked += 1;
      if (model.fails) throw new LlmFailure("broke");
      model.warmth = "warm";
      yield { type: "text", text: "Hi" };
    },
  };
  const clock = manualClock();
  const warmer = createWarmer({ engine, clock, log: { warn() {} } });
  warmer.watch(() => model.opening);
  const askedAfter = async (ms) => clock.advance(ms).then(() => model.asked);
  return { model, warmer, askedAfter };
}

it("leaves a warm model alone, until the opening changes or its time is to be renewed", async () => {
  const { model, warmer, askedAfter } = watched();
  expect(await askedAfter(3_600_000)).toBe(1);
  await Array.fromAsync(warmer.chat({ ...opening, signal: new AbortController().signal }));
  expect(await askedAfter(60_000)).toBe(2);
  model.opening = { ...opening, tools: [] };
  expect(await askedAfter(30_000)).toBe(3);
  expect(await askedAfter(6 * 3_600_000)).toBe(4);
  warmer.close();
  model.warmth = "cold";
  expect(await askedAfter(60_000)).toBe(4);
});

it("tries a model that will not load only every few minutes", async () => {
  const { model, askedAfter } = watched();
  model.fails = true;
  expect([await askedAfter(290_000), await askedAfter(20_000)]).toEqual([1, 2]);
});
