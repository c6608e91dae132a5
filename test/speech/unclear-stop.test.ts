import { expect, test } from "vitest";
import { FRAME_SAMPLES } from "../../src/core/audio.ts";
import { createListener } from "../../src/speech/hearing/listener.ts";
import { kitchen } from "../support/kitchen.ts";

const language = kitchen().household.language();
const frame = (level) => ({
  mic: new Float32Array(FRAME_SAMPLES).fill(level),
  reference: new Float32Array(FRAME_SAMPLES),
});

test.each([
  ["Stop!", true, "stopWord"],
  ["Stop!", false, "nothing"],
  ["Shop.", true, "nothing"],
])("an unclear %s after the wake phrase, with ringing %s, gives %s", async (text, ringing, type) => {
  const verdict = { kind: "unclear", heard: { text }, meaning: "", ending: "unknown", clear: false, doubt: "none" };
  const parts = {
    language,
    phrases: ["jarvis"],
    vad: { probabilities: async (frames) => frames.map(([sample]) => Number(sample > 0)) },
    recogniser: { recognise: async () => ({ verdict, second: async () => verdict }) },
  };
  const sent = [];
  const listener = createListener(parts, (message) => sent.push(message));
  listener.tell({ type: "sounding", ringing });
  listener.tell({ type: "listen", turn: 1, opening: "wake", expecting: {} });
  for (let n = 0; n < 300 && listener.capturing(); n++) await listener.hear([frame(n < 30 ? 0.1 : 0)]);
  expect(sent.at(-1).type).toBe(type);
});
