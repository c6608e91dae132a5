import * as fc from "fast-check";
import { expect, it } from "vitest";
import { createTimeline } from "../../src/speech/sound/timeline.ts";
import { isPermitted } from "../../src/surfaces/telegram/permits.ts";
import { initialState } from "../../src/turn/state.ts";
import { step } from "../../src/turn/step.ts";
import { fakeSpeaker, SPEAKING_MS } from "../support/speaker.ts";

const EVENTS = [
  () => ({ type: "wake", phrase: "jarvis" }),
  () => ({ type: "stopWord", word: "stop" }),
  () => ({ type: "press" }),
  () => ({ type: "warn", text: "Let go." }),
  () => ({ type: "mute", muted: true }),
  () => ({ type: "mute", muted: false }),
  () => ({ type: "deaf" }),
  ({ ringing }) => ({ type: "ringing", ringing: !ringing }),
  () => ({ type: "announce", announcement: { text: "Dinner.", ofRing: false } }),
  ({ turn }) => ({ type: "guess", turn, heard: { text: "add" } }),
  ({ turn }) => ({ type: "heard", turn, heard: { text: "add milk" } }),
  ({ turn }) => ({ type: "resumed", turn }),
  ({ turn }) => ({ type: "nothing", turn, reason: "unclear" }),
  ({ job }) => ({ type: "answering", job, text: "Well," }),
  ({ job }) => ({ type: "answered", job, reply: "Which?", next: "answer" }),
  ({ job }) => ({ type: "answered", job, reply: "Added.", next: "followUp" }),
  ({ job }) => ({ type: "spoken", job }),
  ({ job }) => ({ type: "timeUp", job }),
];

it("R30: muted, it never listens or acts on what it hears, and the first wake afterwards works", async () => {
  await fc.assert(
    fc.property(fc.array(fc.constantFrom(...EVENTS), { maxLength: 60, size: "max" }), (history) => {
      let state = initialState;
      for (const next of history) {
        const stepped = step(state, next(state));
        state = stepped.state;
        if (!state.muted) continue;
        expect(state.phase.name === "listening" || state.held).toBe(false);
        expect(stepped.effects.filter(({ type }) => ["listen", "think", "rehearse"].includes(type))).toEqual([]);
      }
      const unmuted = step(state, { type: "mute", muted: false }).state;
      expect(step(unmuted, { type: "wake", phrase: "jarvis" }).state.phase.name).toBe("listening");
    }),
    { seed: 30, numRuns: 500 },
  );
});

it.each(
  Object.entries({
    idle: async () => {},
    listening: (home) => home.wake(),
    speaking: (home) => home.wake().then(() => home.hear("what time is it")),
    asking: (home) => home.wake().then(() => home.hear("set a timer")),
    held: (home) =>
      home
        .wake()
        .then(() => home.hear("add milk"))
        .then(() => home.fromEars({ type: "resumed" })),
    ringing: (home) => home.turn("set a timer for ten seconds").then(() => home.clock.advance(15_000)),
  }),
)("R30: muted while %s, it comes to rest, and answers again afterwards", async (_, bringAbout) => {
  const home = fakeSpeaker();
  await bringAbout(home);
  home.household.outside.setSetting("muted", true);
  const listened = home.listens().length;
  await home.wake();
  await home.hear("add eggs to the shopping list");
  await home.clock.advance(2 * SPEAKING_MS);
  expect([home.hub.status().phase, home.listens().length]).toEqual(["idle", listened]);
  expect(JSON.stringify(home.exported().lists)).not.toMatch(/eggs/);
  home.household.outside.setSetting("muted", false);
  expect(await home.turn("what is two plus two")).toMatch(/4/);
});

it("leaves nothing of a frame that was begun before the mute", () => {
  const frames = [];
  const timeline = createTimeline((frame) => frames.push(frame));
  timeline.heard(new Float32Array(500).fill(0.5), 0);
  timeline.forget();
  timeline.heard(new Float32Array(12), 9000);
  expect(frames.map(({ mic }) => Math.max(...mic))).toEqual([0]);
});

it.each([
  ["stop listening", "microphone.mute"],
  ["please mute your mic", "microphone.mute"],
  ["turn the microphone off", "microphone.mute"],
  ["turn off the microphone", "microphone.mute"],
  ["mute", "volume.set"],
  ["mute the music", "volume.set"],
  ["unmute", "volume.set"],
  ["unmute the microphone", "system.unmute"],
])("%j is %s", async (text, id) => {
  expect((await fakeSpeaker().ask(text)).actions).toMatchObject([{ id }]);
});

it("can be muted from afar, but neither unmuted nor undone", async () => {
  const home = fakeSpeaker();
  const chat = home.hub.channel({ via: "telegram", permits: isPermitted });
  for (const text of ["mute the microphone", "unmute the microphone", "undo that"]) await chat.ask({ text });
  expect(home.hub.status().muted).toBe(true);
  expect(await home.reply("undo that")).toBe("Undone. The microphone is on.");
});
