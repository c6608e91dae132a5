import { describe, expect, it } from "vitest";
import { fakeSpeaker } from "../support/speaker.ts";

const MINUTE = 60_000;
const HOUR = 60 * MINUTE;

async function ringing(options) {
  const home = fakeSpeaker(options);
  await home.speaker.ask({ text: "set a pasta timer for nine minutes" });
  await home.clock.advance(9 * MINUTE);
  return home;
}

describe("a ring", () => {
  it("starts on time, names its timer, and says it again every half minute", async () => {
    const { speaker, clock, events, mixer, said } = fakeSpeaker();
    await speaker.ask({ text: "set a pasta timer for nine minutes" });
    await clock.advance(9 * MINUTE - 1);
    expect(mixer.state.ringing).toBe(false);
    await clock.advance(1);
    expect(events("ring")).toEqual([{ event: "ring", kind: "timer", name: "pasta" }]);
    expect(mixer.state.ringing).toBe(true);
    await clock.advance(31_000);
    expect(said.map(({ text }) => text)).toEqual(["Your pasta timer is done.", "Your pasta timer is done."]);
  });

  it("R14: a bare stop ends it in silence, and does nothing when idle", async () => {
    const { stopWord, mixer, said, clock, exported, events } = await ringing();
    await stopWord();
    expect(mixer.state.ringing).toBe(false);
    await clock.advance(MINUTE);
    expect(said).toEqual([{ text: "Your pasta timer is done.", finished: false }]);
    expect(exported().timers).toEqual([]);
    await stopWord();
    expect(events("action").filter(({ id }) => id === "stop")).toHaveLength(1);
  });

  it("R13: however it is stopped, the next reply is heard, 50 times running", async () => {
    const home = fakeSpeaker();
    const ways = [
      () => home.stopWord(),
      () => home.turn("stop"),
      () => home.turn("cancel the timer"),
      () => home.speaker.ask({ text: "stop" }),
      () => home.speaker.ask({ text: "cancel all timers" }),
    ];
    for (let n = 0; n < 50; n++) {
      await home.turn("set a timer for five seconds");
      await home.clock.advance(15_000);
      expect(home.mixer.state.ringing).toBe(true);
      await ways[n % ways.length]();
      expect(await home.turn("what time is it")).toMatch(/^It's \d+:\d\d/);
      expect(home.said.at(-1).finished).toBe(true);
      expect(home.mixer.state).toMatchObject({ ringing: false, attending: false, held: false });
    }
  });

  it("gives up after ten minutes, and is mentioned once at the next request", async () => {
    const { clock, mixer, turn } = await ringing();
    await clock.advance(10 * MINUTE - 1000);
    expect(mixer.state.ringing).toBe(true);
    await clock.advance(2 * MINUTE + 1000);
    expect(mixer.state.ringing).toBe(false);
    expect(await turn("what time is it")).toBe("Your pasta timer finished 12 minutes ago. It's 3:21 PM.");
    expect(await turn("what time is it")).toBe("It's 3:21 PM.");
  });

  it("is mentioned again if the wake phrase cut the mention short, but not if stop did", async () => {
    const { clock, wake, hear, stopWord, turn, said } = await ringing();
    await clock.advance(12 * MINUTE);
    await wake();
    await hear("what time is it");
    await wake();
    await hear("add milk");
    expect(said.at(-1).text).toBe("Your pasta timer finished 12 minutes ago. Added milk.");
    await stopWord();
    expect(said.at(-1)).toMatchObject({ text: expect.stringMatching(/milk/), finished: false });
    expect(await turn("what time is it")).toBe("It's 3:21 PM.");
  });

  it("is mentioned in the reply to a sentence that was carried on, and rings no more", async () => {
    const { clock, wake, hear, fromEars, said, events, exported } = await ringing();
    await clock.advance(12 * MINUTE);
    await wake();
    await hear("add milk");
    await fromEars({ type: "resumed" });
    await hear("add milk and eggs");
    await clock.advance(5000);
    expect(said.at(-1).text).toBe("Your pasta timer finished 12 minutes ago. Added milk and eggs.");
    expect(events("ring")).toHaveLength(1);
    expect(exported().timers).toEqual([]);
  });

  it("still comes after a look at the clock has thrown", async () => {
    const { speaker, clock, store, events, log } = fakeSpeaker();
    await speaker.ask({ text: "set a timer for five seconds" });
    await clock.advance(1000);
    const { read } = store;
    store.read = () => {
      throw new Error("unreadable");
    };
    await clock.advance(2000);
    store.read = read;
    await clock.advance(2000);
    expect(events("ring")).toHaveLength(1);
    expect(log.lines).toEqual(["unreadable"]);
  });

  it("stops even when the disk is full, and stays stopped", async () => {
    const { store, stopWord, mixer, clock, exported } = await ringing();
    store.full = true;
    await stopWord();
    await clock.advance(MINUTE);
    expect(mixer.state.ringing).toBe(false);
    store.full = false;
    await clock.advance(1000);
    expect(exported().timers).toEqual([]);
  });

  it("leaves other timers running when stopped, and takes more time", async () => {
    const { speaker, mixer, exported, turn } = await ringing();
    await speaker.ask({ text: "set a rice timer for an hour" });
    expect(await turn("add two minutes")).toBe("Added 2 minutes. The pasta timer has 2 minutes left.");
    expect(mixer.state.ringing).toBe(false);
    expect(exported().timers.map(({ name }) => name)).toEqual(["pasta", "rice"]);
  });

  it("says a reminder's words even if it is stopped before it could", async () => {
    const { speaker, clock, wake, hear, said } = fakeSpeaker();
    await speaker.ask({ text: "remind me in five seconds to stir the soup" });
    await wake();
    await clock.advance(5000);
    await hear("stop");
    expect(said.map(({ text }) => text)).toEqual([expect.stringContaining("stir the soup")]);
  });

  it("waits with its announcement until the turn is over", async () => {
    const { speaker, clock, wake, hear, said, mixer } = fakeSpeaker();
    await speaker.ask({ text: "set a timer for one second" });
    await wake();
    await clock.advance(1000);
    expect(mixer.state).toMatchObject({ ringing: true, attending: true });
    await hear("what time is it");
    await clock.advance(4000);
    expect(said.map(({ text }) => text)).toEqual(["It's 3:00 PM.", "Your 1 second timer is done."]);
  });
});

describe("a timer", () => {
  it.each([HOUR, -HOUR])("R12: lasts five minutes though the clock jumps by %d ms", async (jumpMs) => {
    const { speaker, clock, events } = fakeSpeaker();
    await speaker.ask({ text: "set a timer for five minutes" });
    await clock.advance(MINUTE);
    clock.jump(jumpMs);
    await clock.advance(4 * MINUTE - 1);
    expect(events("ring")).toHaveLength(0);
    await clock.advance(1);
    expect(events("ring")).toHaveLength(1);
  });

  it.each([0, HOUR, -HOUR])("R11: keeps its deadline through a jump of %d ms and then a power cut", async (jumpMs) => {
    const { speaker, clock, store } = fakeSpeaker();
    await speaker.ask({ text: "set a timer for five minutes" });
    clock.jump(jumpMs);
    await clock.advance(MINUTE);
    clock.reboot(MINUTE);
    const { events } = fakeSpeaker({ clock, store });
    await clock.advance(3 * MINUTE - 1);
    expect(events("ring")).toHaveLength(0);
    await clock.advance(1);
    expect(events("ring")).toHaveLength(1);
  });

  it("still rings when the machine comes back with a clock that is years behind", async () => {
    const { speaker, clock, store } = fakeSpeaker();
    await speaker.ask({ text: "set a timer for five minutes" });
    clock.reboot(MINUTE);
    clock.jump(-50_000 * HOUR);
    const { events } = fakeSpeaker({ clock, store });
    await clock.advance(5 * MINUTE);
    expect(events("ring")).toHaveLength(1);
  });

  it.each([
    [8, true, "Your egg timer finished 3 minutes ago."],
    [125, false, "Your egg timer finished 2 hours ago."],
  ])("R11: is announced if it ran out during %d minutes with no power", async (offMinutes, rings, text) => {
    const { speaker, clock, store } = fakeSpeaker();
    await speaker.ask({ text: "set an egg timer for five minutes" });
    clock.reboot(offMinutes * MINUTE);
    const { events, said, mixer } = fakeSpeaker({ clock, store });
    await clock.advance(0);
    expect(events("ring")).toEqual([{ event: "ring", kind: "timer", name: "egg" }]);
    expect(said[0].text).toBe(text);
    expect(mixer.state.ringing).toBe(rings);
  });
});
