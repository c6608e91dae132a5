import { expect, test } from "vitest";
import { LlmFailure } from "../../src/core/llm.ts";
import { STALL, scriptedLlm, tool } from "../support/scripted-llm.ts";
import { fakeSpeaker, SPEAKING_MS } from "../support/speaker.ts";

const QUESTION = "why is the sky blue";

function talking(...answers) {
  const llm = scriptedLlm(...answers);
  const home = fakeSpeaker({ world: { llm } });
  /** Understanding uses the real sentence model, which takes real time. */
  async function put(text) {
    const before = llm.chats.length;
    await home.wake();
    await home.hear(text);
    await expect.poll(() => llm.chats.length, { timeout: 30_000 }).toBeGreaterThan(before);
    await home.clock.advance(0);
  }
  return { ...home, llm, put, texts: () => home.said.map(({ text }) => text) };
}

test("speech starts on the first clause, and the reply is reported whole", async () => {
  const rest = Promise.withResolvers();
  const home = talking(["Air scatters light,", () => rest.promise, " and blue most of all."]);
  await home.put(QUESTION);
  expect(home.texts()).toEqual(["Air scatters light,"]);
  rest.resolve();
  await home.clock.advance(2 * SPEAKING_MS);
  expect(home.texts()).toEqual(["Air scatters light,", "and blue most of all."]);
  expect(home.events("reply")).toMatchObject([{ text: "Air scatters light, and blue most of all." }]);
  expect(home.listens().at(-1).opening).toBe("followUp");
});

test("the model's question is listened for without the wake phrase", async () => {
  const home = talking("Which sky do you mean?");
  await home.put(QUESTION);
  await home.clock.advance(SPEAKING_MS);
  expect(home.listens().at(-1)).toMatchObject({ opening: "answer", expecting: { model: true } });
});

test("barge-in cancels the request, and history holds only what was said", async () => {
  const home = talking(
    ["Air scatters light. Blue goes furthest. Red does not.", STALL, tool("timer_start", { seconds: 5 })],
    "Yes.",
  );
  await home.put("tell me about the sky");
  await home.clock.advance(SPEAKING_MS + 10);
  await home.put("is that so on Mars");
  expect(home.llm.chats[0].signal.aborted).toBe(true);
  expect(home.llm.chats[1].messages.at(-2)).toEqual({ role: "assistant", content: "Air scatters light." });
  await home.clock.advance(SPEAKING_MS);
  expect(home.texts()).toEqual(["Air scatters light.", "Blue goes furthest.", "Yes."]);
  expect(home.exported().timers).toEqual([]);
});

test("going on with the sentence replaces the request", async () => {
  const home = talking(STALL, "Dust.");
  await home.put(QUESTION);
  await home.fromEars({ type: "resumed" });
  await home.hear(`${QUESTION} at sunset on Mars`);
  await expect.poll(() => home.texts()).toEqual(["Dust."]);
  expect(home.llm.chats[0].signal.aborted).toBe(true);
  expect(home.llm.chats[1].messages).toHaveLength(2);
});

test("R37: a server that stalls for 50 s gets a cue within 2 s, and a timer rings meanwhile", async () => {
  const home = talking([() => new Promise((resolve) => home.clock.after(50_000, resolve)), "Scattering."]);
  await home.speaker.ask({ text: "set a timer for 20 seconds" });
  await home.put(QUESTION);
  await home.clock.advance(1500);
  expect(home.texts()).toEqual(["One moment."]);
  await home.clock.advance(19_000);
  expect(home.mixer.state.ringing).toBe(true);
  await home.clock.advance(30_000);
  expect(home.events("reply").map(({ text }) => text)).toContain("Scattering.");
  expect(home.llm.opening().tools).toEqual(home.llm.chats[0].tools);
});

test("a server that never answers is given up, and stop ends the wait", async () => {
  const home = talking(STALL, STALL);
  await home.put(QUESTION);
  await home.clock.advance(65_000);
  expect(home.texts()).toEqual(["One moment.", "The language model took too long, so I gave up."]);
  await home.put(QUESTION);
  await home.clock.advance(5000);
  await home.stopWord();
  expect([home.llm.chats[1].signal.aborted, home.hub.status().phase]).toEqual([true, "idle"]);
});

test("R10: with the server dead, a timer rings on time and a new one can be set", async () => {
  const home = talking(new LlmFailure("unreachable"));
  await home.turn("set a timer for one minute");
  await home.put(QUESTION);
  expect(home.texts().at(-1)).toMatch(/can't reach the language model/);
  await home.clock.advance(60_000 - SPEAKING_MS);
  expect(home.events("ring")).toHaveLength(1);
  await home.stopWord();
  expect(await home.turn("set a timer for two minutes")).toBe("Timer set for 2 minutes.");
});
