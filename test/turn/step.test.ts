import * as fc from "fast-check";
import { expect, it } from "vitest";
import { initialState } from "../../src/turn/state.ts";
import { step } from "../../src/turn/step.ts";

const heard = { text: "add milk" };
/** Each takes the turn and job that are current. */
const EVENTS = {
  wake: () => ({ type: "wake", phrase: "jarvis" }),
  stop: () => ({ type: "stopWord", word: "stop" }),
  guess: ({ turn }) => ({ type: "guess", turn, heard }),
  heard: ({ turn }) => ({ type: "heard", turn, heard }),
  resumed: ({ turn }) => ({ type: "resumed", turn }),
  silence: ({ turn }) => ({ type: "nothing", turn, reason: "silence" }),
  unclear: ({ turn }) => ({ type: "nothing", turn, reason: "unclear" }),
  reply: ({ job }) => ({ type: "answered", job, reply: "Added.", next: "followUp" }),
  question: ({ job }) => ({ type: "answered", job, reply: "Which?", next: "answer" }),
  noReply: ({ job }) => ({ type: "answered", job, reply: "", next: "followUp" }),
  spoken: ({ job }) => ({ type: "spoken", job }),
  timeUp: ({ job }) => ({ type: "timeUp", job }),
  deaf: () => ({ type: "deaf" }),
  hush: () => ({ type: "hush" }),
  ring: () => ({ type: "ringing", ringing: true }),
  quiet: () => ({ type: "ringing", ringing: false }),
  announce: () => ({ type: "announce", announcement: { text: "Dinner.", ofRing: false } }),
  nameRing: () => ({ type: "announce", announcement: { text: "Done.", ofRing: true } }),
};

const play = (names) => names.reduce((state, name) => step(state, EVENTS[name](state)).state, initialState);

it.each([
  ["wake", "listening"],
  ["stop", "idle"],
  ["ring stop", "thinking"],
  ["wake silence", "idle"],
  ["wake unclear", "thinking"],
  ["wake heard", "thinking"],
  ["wake heard reply", "speaking"],
  ["wake heard noReply", "idle"],
  ["wake heard reply wake", "listening"],
  ["wake heard reply stop", "thinking"],
  ["wake heard reply hush", "idle"],
  ["wake heard reply spoken", "listening"],
  ["wake heard reply spoken unclear", "idle"],
  ["wake heard reply resumed spoken", "speaking"],
  ["wake heard reply resumed spoken unclear", "listening"],
  ["wake heard reply resumed heard", "thinking"],
  ["wake announce heard reply spoken", "speaking"],
  ["wake announce heard question spoken", "listening"],
  ["ring nameRing quiet", "idle"],
  ["wake ring nameRing quiet silence", "idle"],
])("after %s it is %s", (names, phase) => {
  expect(play(names.split(" ")).phase.name).toBe(phase);
});

const histories = fc.array(fc.constantFrom(...Object.keys(EVENTS)), { maxLength: 40 });

it("always has a time limit running, and the limits alone bring it back to rest", async () => {
  await fc.assert(
    fc.property(histories, (names) => {
      let state = initialState;
      let limited = -1;
      for (const name of [...names, ...Array(12).fill("timeUp")]) {
        const stepped = step(state, EVENTS[name](state));
        state = stepped.state;
        limited = stepped.effects.findLast(({ type }) => type === "limit")?.job ?? limited;
        if (state.phase.name !== "idle" || state.held) expect(limited).toBe(state.job);
      }
      expect(state).toMatchObject({ phase: { name: "idle" }, held: false, waiting: [] });
    }),
    { seed: 7, numRuns: 500 },
  );
});

it("ignores every late result", async () => {
  await fc.assert(
    fc.property(
      histories,
      fc.constantFrom("guess", "heard", "resumed", "unclear", "reply", "spoken", "timeUp"),
      (names, late) => {
        const state = play(names);
        expect(step(state, EVENTS[late]({ turn: state.turn - 1, job: state.job - 1 }))).toEqual({ state, effects: [] });
      },
    ),
    { seed: 8, numRuns: 200 },
  );
});
