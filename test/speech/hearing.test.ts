import { describe, expect, it } from "vitest";
import { framesOf, joined, silence } from "../../bench/scenes.ts";
import { FRAME_MS, FRAME_SAMPLES, SAMPLE_RATE } from "../../src/core/audio.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { createListener } from "../../src/speech/hearing/listener.ts";
import { hearRequest } from "../../src/speech/hearing/recorded.ts";
import { isSpared, SLOW_TRIAL_MS } from "../../src/speech/hearing/speed.ts";
import { earsSetup } from "../../src/wiring/ears.ts";
import { batchFrames } from "../../src/wiring/frame-batches.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { loadListenerParts } from "../../src/workers/load-listener.ts";
import { models } from "../support/models.ts";
import { quietly, speech } from "../support/speech.ts";

const parts = await loadListenerParts(earsSetup(models, await loadPack("en"), defaultSettings()));
const tap = await quietly("tap", 20);
const reference = new Float32Array(FRAME_SAMPLES);
const CONFIRMING = { question: { action: "list.clear", answers: ["confirm"] } };

/** Plays speech to the real models. With no `opening` it has to wake. Times are in ms of audio after the speech's end. */
async function listen(said, { opening, expecting = {}, noise = tap, afterS = 3.5 } = {}) {
  const before = silence(opening ? 0 : 1);
  const audio = joined([before, said, silence(afterS)]).map((sample, n) => sample + noise[n % noise.length]);
  const messages = [];
  let atMs = (-1000 * (before.length + said.length)) / SAMPLE_RATE;
  parts.vad.reset();
  const spotter = opening ? undefined : await parts.newSpotter();
  const listener = createListener({ ...parts, spotter }, (message) => messages.push({ ...message, atMs }));
  if (opening) listener.tell({ type: "listen", turn: 1, opening, expecting });
  for (const mic of framesOf(audio)) {
    atMs += FRAME_MS;
    await listener.hear([{ mic, reference }]);
    const last = messages.at(-1);
    if (last?.type === "wake" && last.atMs === atMs)
      listener.tell({ type: "listen", turn: 1, opening: "wake", expecting });
  }
  const heard = messages
    .filter(({ type }) => type === "heard")
    .map(({ heard, atMs }) => ({ atMs, calls: parts.language.match(heard.text, expecting)?.calls }));
  return { heard, types: messages.map(({ type }) => type).filter((type) => type !== "guess") };
}

const timer = (seconds, name) => [{ id: "timer.start", slots: { seconds, ...(name && { name }) } }];

describe("real recordings", () => {
  it.each([
    ["real-long-timer", timer(11_400)],
    ["real-date", [{ id: "clock.date", slots: {} }]],
    ["real-what-time", [{ id: "clock.time", slots: {} }]],
  ])("%s is understood after a real wake phrase", async (name, calls) => {
    expect((await listen(await speech("real-jarvis", 0.1, name))).heard).toMatchObject([{ calls }]);
  });
});

it.each([
  ["half-hour", 1800],
  ["quarter-hour", 900],
  ["three-quarters", 2700],
])("R2: hears %s as %d seconds", async (name, seconds) => {
  expect((await listen(await speech(0.3, name), { opening: "wake" })).heard).toMatchObject([{ calls: timer(seconds) }]);
});

describe("the end of a turn", () => {
  it.each([0, 0.1, 0.3, 1.5])("R16: comes promptly with %d s after the wake phrase", async (gapS) => {
    const { heard } = await listen(await speech("real-jarvis", gapS, "pasta-timer"));
    expect(heard).toMatchObject([{ calls: timer(540, "pasta") }]);
    expect(heard[0].atMs).toBeLessThan(300);
  });

  it.each([
    ["real-yes", [{ id: "answer", slots: { yes: true } }]],
    ["real-stop", [{ id: "stop" }]],
  ])("R15: comes as promptly for %s at the very start of listening", async (name, calls) => {
    const { heard } = await listen(await speech(name), { opening: "answer", expecting: CONFIRMING });
    expect(heard).toMatchObject([{ calls }]);
    expect(heard[0].atMs).toBeLessThan(300);
  });

  it("R18: waits out a pause in an unfinished sentence", async () => {
    const { heard } = await listen(await speech("real-jarvis", 0.2, "timer-for", 1.2, "ten-minutes"));
    expect(heard).toMatchObject([{ calls: timer(600) }]);
  });

  it("R18: waits out the pauses in a list", async () => {
    const said = await speech("real-jarvis", 0.2, "add-onions", 0.4, "rice", 0.4, "carrots", 0.4, "and-lemons");
    const items = ["onions", "rice", "carrots", "lemons"];
    expect((await listen(said)).heard).toMatchObject([{ calls: [{ id: "list.add", slots: { items } }] }]);
  });

  it("is amended when the person carries on", async () => {
    const { heard, types } = await listen(
      await speech("real-jarvis", 0.2, "timer-for", "ten-minutes", 0.6, "and-thirty-seconds"),
    );
    expect(types).toEqual(["wake", "heard", "resumed", "heard"]);
    expect(heard.map(({ calls }) => calls)).toEqual([timer(600), timer(630)]);
  });

  it.each([0.5, 0.9])("is not amended by a new request %d s later", async (gapS) => {
    const { heard } = await listen(
      await speech("real-jarvis", 0.2, "pasta-timer", gapS, "real-jarvis", 0.2, "real-what-time"),
    );
    expect(heard.map(({ calls }) => calls)).toEqual([timer(540, "pasta"), [{ id: "clock.time", slots: {} }]]);
  });

  it.each(["tap", "talk"])("R19: comes within 1.5 s over %s at 10 dB", async (name) => {
    const noise = await quietly(name, 10);
    const { heard } = await listen(await speech("half-hour"), { opening: "wake", noise });
    expect(heard).toMatchObject([{ calls: timer(1800) }]);
    expect(heard[0].atMs).toBeLessThan(1500);
  });
});

describe("in a quiet room", () => {
  it("frames are batched until somebody speaks, and the wake phrase is heard no later", async () => {
    const audio = joined([silence(5), await speech("real-jarvis"), silence(4)]);
    const frames = [...framesOf(audio.map((sample, n) => sample + tap[n % tap.length]))];
    async function play(batched) {
      const [sizes, wakes, sent] = [[], [], []];
      let at = 0;
      parts.vad.reset();
      const listener = createListener({ ...parts, spotter: await parts.newSpotter() }, () => wakes.push(at));
      const batches = batchFrames((batch) => sent.push(batch));
      for (const mic of frames) {
        at++;
        batches.add({ mic, reference });
        for (const batch of sent.splice(0)) {
          sizes.push(batch.length);
          await listener.hear(batch);
          batches.pace(!batched || listener.alert());
        }
      }
      return { wakes, sizes: sizes.filter((size, n) => size !== sizes[n - 1]) };
    }
    const { wakes } = await play(false);
    expect(wakes).toHaveLength(1);
    expect(await play(true)).toEqual({ wakes, sizes: [1, 8, 1, 8] });
  });

  it("held frames go out in order when they are released, and never once dropped", () => {
    const sent = [];
    const batches = batchFrames((batch) => sent.push(batch));
    batches.pace(false);
    for (const step of [1, 2, "release", 3, "drop", "release", 4]) batches[step] ? batches[step]() : batches.add(step);
    batches.pace(true);
    expect(sent).toEqual([[1, 2], [4]]);
  });
});

describe("the larger model", () => {
  it("is spared only if its trial was slow, unless the owner has chosen", () => {
    const spared = (wanted) => [SLOW_TRIAL_MS, SLOW_TRIAL_MS + 1].map((ms) => isSpared(wanted, ms));
    expect(["auto", "often", "seldom"].map(spared)).toEqual([
      [false, true],
      [false, false],
      [true, true],
    ]);
  });

  it("can be spared, and commands are still understood", async () => {
    const settings = { ...defaultSettings(), "hearing.secondOpinion": "seldom" };
    const sparing = await loadListenerParts(earsSetup(models, await loadPack("en"), settings));
    expect(sparing.choice.sparing).toBe(true);
    const { text } = await hearRequest(sparing, [await speech(0.3, "pasta-timer")]);
    expect(sparing.language.match(text, {}).calls).toEqual(timer(540, "pasta"));
  });
});

describe("what is no request", () => {
  it.each([
    ["silence", async () => silence(1)],
    ["a tap", () => quietly("tap", 0)],
    ["clatter", () => quietly("dishes", 0)],
  ])("R24: %s after the wake phrase ends the turn with nothing heard", async (_, sound) => {
    const said = joined([await speech("real-jarvis", 0.8), await sound()]);
    expect((await listen(said, { afterS: 7 })).types).toEqual(["wake", "nothing"]);
  });

  it("speech played backwards gives no command", async () => {
    const { heard } = await listen((await speech(0.3, "pasta-timer", 0.3)).reverse(), { opening: "wake" });
    expect(heard.flatMap(({ calls }) => calls ?? [])).toEqual([]);
  });

  it("talk is ignored as a follow-up, where a command is not", async () => {
    expect((await listen(await speech(0.3, "talk"), { opening: "followUp" })).types).toEqual(["nothing"]);
    expect((await listen(await speech(0.3, "half-hour"), { opening: "followUp" })).heard).toMatchObject([
      { calls: timer(1800) },
    ]);
  });

  it("talk that never ends is given up on", async () => {
    const { types } = await listen(await speech("talk", "talk", "talk", "talk"), { opening: "wake" });
    expect(types).toEqual(["nothing"]);
  });
});
