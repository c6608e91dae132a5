import { describe, expect, test } from "vitest";
import { framesOf, joined, silence } from "../../bench/scenes.ts";
import { FRAME_MS, FRAME_SAMPLES } from "../../src/core/audio.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { withLarger } from "../../src/speech/hearing/larger.ts";
import { createListener } from "../../src/speech/hearing/listener.ts";
import { earsSetup } from "../../src/wiring/ears.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { loadListenerParts } from "../../src/workers/load-listener.ts";
import { NEVER } from "../support/engines.ts";
import { models } from "../support/models.ts";
import { speech } from "../support/speech.ts";

const parts = await loadListenerParts(earsSetup(models, await loadPack("en"), defaultSettings()));

/** The larger recogniser answers `afterMs` of audio later. */
async function hear(clip, { opening = "wake", afterMs = 200, transcript } = {}) {
  const [asked, messages] = [[], []];
  let atMs = 0;
  const transcribe = (_, signal) => new Promise((resolve) => asked.push({ atMs, signal, resolve }));
  const recogniser = withLarger(parts.recogniser, transcribe, parts.language);
  parts.vad.reset();
  const listener = createListener({ ...parts, recogniser, spotter: undefined }, (each) =>
    messages.push({ ...each, atMs }),
  );
  if (opening) listener.tell({ type: "listen", turn: 1, opening, expecting: {} });
  for (const mic of framesOf(joined([await speech(clip), silence(3)]))) {
    atMs += FRAME_MS;
    for (const request of asked) if (atMs >= request.atMs + afterMs) request.resolve(transcript);
    await listener.hear([{ mic, reference: new Float32Array(FRAME_SAMPLES) }]);
  }
  return { asked, heard: messages.find(({ type }) => type === "heard") };
}

describe("in a turn", async () => {
  const alone = await hear("talk", { afterMs: 0 });
  const transcript = `${alone.heard.heard.text} Zürich`;

  test("open speech is asked about early, and gets its words with no added wait", async () => {
    const { asked, heard } = await hear("talk", { transcript });
    expect(heard).toMatchObject({ heard: { text: transcript }, atMs: alone.heard.atMs });
    expect(heard.atMs - asked.at(-1).atMs).toBeGreaterThan(800);
  });

  test("when it fails late, the device's own words are used as soon as that is known", async () => {
    const { asked, heard } = await hear("talk", { afterMs: 1500 });
    expect(heard.heard).toEqual(alone.heard.heard);
    expect(heard.atMs - asked.at(-1).atMs).toBeLessThan(1500 + 3 * FRAME_MS);
  });

  test("a plain command is not sent", async () => {
    const { asked, heard } = await hear("real-what-time");
    expect([asked, heard.heard.text]).toEqual([[], expect.stringMatching(/what time/i)]);
  });

  test.each([["followUp"], [null]])("talk that is not addressed to it is not sent (%s)", async (opening) => {
    expect((await hear("talk", { opening })).asked).toEqual([]);
  });
});

test.each([
  ["other", "who roat hamlet", "Hey Jarvus, who wrote Hamlet?", "other", "who wrote Hamlet?"],
  ["other", "who roat hamlet", "JARVIS WHO WROTE HAMLET", "other", "who wrote hamlet"],
  ["other", "who roat hamlet", "Who wrote Hamlet? [music]", "other", "Who wrote Hamlet?"],
  ["unclear", "said a dime for ten", "Set a timer for ten minutes.", "command", "Set a timer for ten minutes."],
  ["unclear", "mm", "Thanks for watching!", "unclear", "mm"],
  ["other", "go on", "go on ".repeat(5000), "other", "go on"],
  ["command", "add go to jang to the list", "Add gochujang to the list.", "command", "Add gochujang to the list."],
  [
    "command",
    "remind me to stir in 14 minutes",
    "Remind me to stir in 40 minutes",
    "command",
    "remind me to stir in 14 minutes",
  ],
  ["command", "add go to jang to the list", "A dog jumped on the list.", "command", "add go to jang to the list"],
])("%s %j is weighed against the larger recogniser (%#)", async (kind, text, transcript, newKind, newText) => {
  const recogniser = withLarger({ recognise: async () => ({}) }, async () => transcript, parts.language);
  const { larger } = await recogniser.recognise({ lead: "jarvis", speechMs: 2000, expecting: {} });
  expect((await larger(NEVER))({ kind, heard: { text } })).toMatchObject({ kind: newKind, heard: { text: newText } });
});
