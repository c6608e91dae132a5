import { describe, expect, it } from "vitest";
import { keepConversation, keptConversation } from "../../src/assistant/kept-conversation.ts";
import { kitchen } from "../support/kitchen.ts";
import { fakeSpeaker, SPEAKING_MS } from "../support/speaker.ts";

const lengths = (exported) => exported().timers.map(({ seconds }) => seconds);

describe("work done ahead", () => {
  it("gets the reply ready and changes nothing", async () => {
    const { wake, fromEars, prepared, exported, events } = fakeSpeaker();
    await wake();
    await fromEars({ type: "guess", heard: { text: "set a timer for five minutes" } });
    expect(prepared).toEqual(["Timer set for 5 minutes."]);
    expect(exported().timers).toEqual([]);
    expect(events("action")).toEqual([]);
  });
});

describe("carrying on after the reply has begun", () => {
  async function interrupted(first) {
    const home = fakeSpeaker();
    await home.wake();
    await home.hear(first);
    await home.fromEars({ type: "resumed" });
    return home;
  }

  it("holds the voice, undoes the first half, and carries out the whole", async () => {
    const { mixer, hear, exported, events, said, turn } = await interrupted("set a timer for ten minutes");
    expect(mixer.state.held).toBe(true);
    await hear("set a timer for ten minutes and thirty seconds");
    expect(lengths(exported)).toEqual([630]);
    expect(events("action").map(({ slots, amends }) => [slots.seconds, amends])).toEqual([
      [600, undefined],
      [630, true],
    ]);
    expect(said.map(({ text }) => text)).toEqual([
      "Timer set for 10 minutes.",
      "Timer set for 10 minutes and 30 seconds.",
    ]);
    await turn("undo that");
    expect(lengths(exported)).toEqual([]);
    expect(await turn("undo that")).toBe("There's nothing to undo.");
  });

  it("can happen twice", async () => {
    const { hear, fromEars, exported } = await interrupted("set a timer for one hour");
    await hear("set a timer for one hour ten minutes");
    await fromEars({ type: "resumed" });
    await hear("set a timer for one hour ten minutes and five seconds");
    expect(lengths(exported)).toEqual([4205]);
  });

  it("keeps the timer and lets the reply go on if it was only a noise", async () => {
    const { fromEars, mixer, exported, clock, said } = await interrupted("set a timer for ten minutes");
    await fromEars({ type: "nothing", reason: "unclear" });
    expect(mixer.state.held).toBe(false);
    await clock.advance(SPEAKING_MS);
    expect(said).toEqual([{ text: "Timer set for 10 minutes.", finished: true }]);
    expect(lengths(exported)).toEqual([600]);
  });

  it("does not bring back a timer that has gone meanwhile", async () => {
    const home = fakeSpeaker();
    await home.turn("set a timer for ten minutes");
    await home.wake();
    await home.hear("add one minute");
    await home.fromEars({ type: "resumed" });
    await home.speaker.ask({ text: "cancel the timer" });
    await home.hear("add one minute and thirty seconds to the timer");
    expect(lengths(home.exported)).toEqual([]);
  });

  it("works after a request that has no reply", async () => {
    const home = fakeSpeaker();
    await home.turn("set a timer for ten minutes");
    await home.wake();
    await home.hear("cancel");
    await home.fromEars({ type: "resumed" });
    await home.hear("cancel the timer");
    expect(lengths(home.exported)).toEqual([]);
  });
});

describe("after a reply", () => {
  it("R21: listens only once a slow voice has finished", async () => {
    const { wake, hear, clock, listens } = fakeSpeaker({ voiceDelayMs: 3000 });
    await wake();
    await hear("set a timer");
    await clock.advance(3000 + SPEAKING_MS - 1);
    expect(listens().map(({ opening }) => opening)).toEqual(["wake"]);
    await clock.advance(1);
    expect(listens().map(({ opening }) => opening)).toEqual(["wake", "answer"]);
  });

  it("takes a follow-up with no wake phrase, and says nothing to other talk", async () => {
    const { wake, hear, clock, fromEars, said, events } = fakeSpeaker();
    await wake();
    await hear("add milk");
    await clock.advance(SPEAKING_MS);
    await hear("add eggs");
    await clock.advance(SPEAKING_MS);
    await fromEars({ type: "nothing", reason: "unclear" });
    expect(said.map(({ text }) => text)).toEqual(["Added milk.", "Added eggs."]);
    expect(events("idle")).toHaveLength(1);
  });

  it("with follow-ups off, listens only after a question of its own", async () => {
    const { turn, listens } = fakeSpeaker({ settings: { followUp: false } });
    await turn("what time is it");
    await turn("set a timer");
    expect(listens().map(({ opening }) => opening)).toEqual(["wake", "wake", "answer"]);
  });

  it("does not let a spoken yes answer a typed question", async () => {
    const { speaker, turn, exported } = fakeSpeaker();
    await speaker.ask({ text: "add milk" });
    await speaker.ask({ text: "clear the shopping list" });
    await turn("yes");
    expect(exported().lists.shopping).toHaveLength(1);
  });
});

it("takes over the typed conversation when it starts, and leaves no copy to go stale", async () => {
  const { ask, assistant, store, clock, log } = kitchen();
  await ask("set a timer");
  keepConversation(store, assistant.conversation(), log);
  const { speaker } = fakeSpeaker({ store, clock });
  expect((await speaker.ask({ text: "five minutes" })).reply).toBe("Timer set for 5 minutes.");
  expect(keptConversation(store)).toBeUndefined();
});

it.each([
  ["the clock is put back", (clock) => [clock.skip(125_000), clock.jump(-125_000)]],
  ["the machine has slept", (clock) => clock.jump(125_000)],
])("takes no yes to a stale question when %s", async (_, pass) => {
  const { ask, clock, exported } = kitchen();
  await ask("add milk");
  await ask("clear the shopping list");
  pass(clock);
  await ask("yes");
  expect(JSON.stringify(exported().lists)).toContain("milk");
});

describe("a question that is cut short", () => {
  async function asking() {
    const home = fakeSpeaker();
    await home.turn("add milk");
    await home.wake();
    await home.hear("clear the shopping list");
    return home;
  }

  it("can be answered by whoever cut in", async () => {
    const { turn, exported } = await asking();
    await turn("yes");
    expect(exported().lists.shopping).toEqual([]);
  });

  it.each([
    ["a spoken stop", (home) => home.stopWord()],
    ["a typed stop", (home) => home.speaker.ask({ text: "stop" })],
    [
      "a wake phrase and silence",
      (home) => home.wake().then(() => home.fromEars({ type: "nothing", reason: "silence" })),
    ],
  ])("by %s is no longer open", async (_, cut) => {
    const home = await asking();
    await cut(home);
    await home.turn("yes");
    expect(home.exported().lists.shopping).toHaveLength(1);
  });
});

it("tells the ears of new names once the reply is under way, and only of new ones", async () => {
  const { wake, hear, clock, turn, toEars } = fakeSpeaker();
  const told = () => toEars.filter(({ type }) => type === "names").map(({ names }) => names);
  await wake();
  await hear("set a risotto timer for an hour");
  expect(told()).toEqual([[]]);
  await clock.advance(SPEAKING_MS);
  await turn("what time is it");
  expect(told()).toEqual([[], ["risotto"]]);
});

describe("a number in doubt", () => {
  it.each([
    ["yes", 2400],
    ["no", 840],
    ["no, fifteen minutes", 900],
  ])("is put to the person, who says %s", async (answer, seconds) => {
    const { wake, hear, clock, said, exported } = fakeSpeaker();
    await wake();
    await hear("set a timer for 40 minutes", "set a timer for 14 minutes");
    expect(said[0].text).toBe("Did you say 40 minutes?");
    expect(lengths(exported)).toEqual([]);
    await clock.advance(SPEAKING_MS);
    await hear(answer);
    expect(lengths(exported)).toEqual([seconds]);
  });
});

it.each([
  ["yes", [600]],
  ["no", []],
  ["set a timer for two minutes", [120]],
])("a command that was heard faintly waits for an answer: %s", async (answer, seconds) => {
  const { wake, hear, clock, said, exported } = fakeSpeaker();
  await wake();
  await hear("set a timer for ten minutes", undefined, true);
  expect(said[0].text).toBe("Did you say: set a timer for ten minutes?");
  expect(lengths(exported)).toEqual([]);
  await clock.advance(SPEAKING_MS);
  await hear(answer);
  expect(lengths(exported)).toEqual(seconds);
});

describe("when something fails", () => {
  it("says so if the ears die or never answer", async () => {
    const { wake, speaker, clock, said, events } = fakeSpeaker();
    await wake();
    speaker.dispatch({ type: "deaf" });
    await clock.advance(SPEAKING_MS);
    await wake();
    await clock.advance(40_000);
    expect(said.map(({ text }) => text)).toEqual(Array(2).fill("Sorry, something went wrong. Please say that again."));
    expect(events("idle")).toHaveLength(2);
  });

  it("ends the turn if the voice never comes", async () => {
    const { wake, hear, clock, mixer, events } = fakeSpeaker({ voiceDelayMs: 1e9 });
    await wake();
    await hear("what time is it");
    await clock.advance(30_000);
    expect(events("reply")).toHaveLength(1);
    expect(mixer.state.attending).toBe(false);
  });

  it("never claims a timer that could not be stored, and still tells the time", async () => {
    const { store, turn, events, exported } = fakeSpeaker();
    store.full = true;
    expect(await turn("set a timer for five minutes")).toMatch(/^I couldn't save that/);
    expect(events("action")).toMatchObject([{ id: "timer.start", ok: false }]);
    expect(exported().timers).toEqual([]);
    expect(await turn("what time is it")).toBe("It's 3:00 PM.");
  });

  it("goes on taking turns after the mixer has thrown", async () => {
    const { mixer, wake, turn, log } = fakeSpeaker();
    const { set } = mixer;
    mixer.set = () => {
      mixer.set = set;
      throw new Error("no level");
    };
    await wake();
    expect(await turn("what time is it")).toBe("It's 3:00 PM.");
    expect(log.lines).toEqual([expect.stringContaining("no level")]);
  });

  it("drops what the ears report of a turn that is over", async () => {
    const { wake, speaker, clock, events, listens } = fakeSpeaker();
    await wake();
    const [{ turn }] = listens();
    await wake();
    speaker.dispatch({ type: "heard", turn, heard: { text: "add milk" } });
    await clock.advance(0);
    expect(events("action")).toEqual([]);
  });
});

it("chimes on waking unless sounds are off", async () => {
  const [on, off] = [true, false].map((sounds) => fakeSpeaker({ settings: { sounds } }));
  await Promise.all([on.wake(), off.wake()]);
  expect([on.mixer.chimes, off.mixer.chimes]).toEqual([["wake"], []]);
});
