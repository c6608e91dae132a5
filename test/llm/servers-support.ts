import { onTestFinished } from "vitest";
import { createNetwork } from "../../src/adapters/network/network.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { openLlm } from "../../src/wiring/llm.ts";
import { llmServer } from "../support/llm-server.ts";
import { manualClock } from "../support/manual-clock.ts";

export const TIMER_TOOL = {
  name: "timer_start",
  description: "Start a timer",
  parameters: {
    type: "object",
    properties: { seconds: { type: "integer" }, name: { type: "string" } },
    required: ["seconds"],
  },
};

export const textOf = (pieces) => pieces.map((piece) => piece.text ?? "").join("");

export async function scripted(options) {
  const server = await llmServer(options);
  onTestFinished(server.close);
  return server;
}

/** The real part and the real network, with nothing else of the speaker. */
export function llmPart(
  given,
  { wires = systemWires, clock = manualClock(), running = false, until = onTestFinished } = {},
) {
  const now = { ...defaultSettings(), ...given };
  const settings = () => now;
  const logged = [];
  const log = { debug() {}, info() {}, warn: (line) => logged.push(line), error: (line) => logged.push(line) };
  const part = openLlm({ settings, clock, log, running, network: createNetwork({ settings, clock, wires }) });
  until(() => part.close());
  const chat = (more) =>
    part.port.chat({
      messages: [{ role: "user", content: "Hello" }],
      maxTokens: 50,
      consented: [],
      signal: new AbortController().signal,
      ...more,
    });
  const pieces = (more) => Array.fromAsync(chat(more));
  return {
    ...part,
    clock,
    logged,
    chat,
    pieces,
    text: async (more) => textOf(await pieces(more)),
    trouble: (more) =>
      pieces(more).then(
        () => "no trouble",
        (error) => error.reason ?? error,
      ),
    set(key, value) {
      now[key] = value;
      part.adjust(key);
    },
  };
}
