import { describe, expect, test } from "vitest";
import { framesOf } from "../../bench/scenes.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { FRAME_MS, FRAME_SAMPLES } from "../../src/core/audio.ts";
import { defaultSettings } from "../../src/core/settings.ts";
import { createListener } from "../../src/speech/hearing/listener.ts";
import { earsSetup } from "../../src/wiring/ears.ts";
import { loadPack } from "../../src/wiring/household.ts";
import { loadListenerParts } from "../../src/workers/load-listener.ts";
import { kitchen } from "../support/kitchen.ts";
import { manualClock } from "../support/manual-clock.ts";
import { models } from "../support/models.ts";
import { quietly, speech } from "../support/speech.ts";
import { house } from "./house.ts";

const CLAIMS = "skillet/speakers/claim";

async function pair(options = {}) {
  const home = await house();
  const [a, b] = [await home.speaker("a"), await home.speaker("b", options)];
  await home.delivered("a");
  /** Does something that makes a claim, and waits until both know of it. */
  async function claiming(act) {
    const before = home.on(CLAIMS).length;
    await act();
    await home.until(() => expect(home.on(CLAIMS).length).toBeGreaterThan(before));
    for (const id of ["a", "b"]) await home.delivered(id);
  }
  const wake = (one, clarityDb) => claiming(() => one.speaker.dispatch({ type: "wake", phrase: "jarvis", clarityDb }));
  return {
    ...home,
    a,
    b,
    wake,
    claiming,
    listening: () => [a, b].map(({ hub }) => hub.status().phase === "listening"),
  };
}

describe("who answers", () => {
  test("R25: the louder, though the quieter woke first", async () => {
    const { a, b, wake, clock } = await pair({ clock: manualClock("2019-01-01T00:00:00Z") });
    await wake(a, -40);
    await clock.advance(400);
    await wake(b, -30);
    for (const each of [a, b]) await each.hear("set a timer for ten minutes");
    expect([a, b].map((each) => each.exported().timers.length)).toEqual([0, 1]);
    expect(a.said).toEqual([]);
  });

  test("R25: the louder of two real listeners, 10 dB apart", { timeout: 120_000 }, async () => {
    const { a, b, clock, claiming, json } = await pair();
    const setup = earsSetup(models, await loadPack("en"), defaultSettings());
    const [said, tap] = [await speech(1.3, "real-jarvis", 0.1, "real-what-time", 1.2), await quietly("tap", 30)];
    const reference = new Float32Array(FRAME_SAMPLES);
    const rooms = [];
    for (const [one, gain, late] of [
      [a, 10 ** -0.5, 0],
      [b, 1, 6],
    ]) {
      const parts = await loadListenerParts(setup);
      const heard = [];
      const listener = createListener({ ...parts, spotter: await parts.newSpotter() }, (message) =>
        heard.push(message),
      );
      const audio = said.map((sample, n) => gain * sample + tap[n % tap.length]);
      rooms.push({ one, listener, heard, frames: [...Array(late), ...framesOf(audio)] });
    }
    for (let n = 0; n < rooms[1].frames.length; n++) {
      for (const { one, listener, heard, frames } of rooms) {
        for (const message of one.toEars.splice(0)) listener.tell(message);
        if (frames[n]) await listener.hear([{ mic: frames[n], reference }]);
        for (const message of heard.splice(0)) {
          if (message.type === "wake") await claiming(() => one.speaker.dispatch(message));
          else one.speaker.dispatch(message);
        }
      }
      await clock.advance(FRAME_MS);
    }
    const [first, second] = json(CLAIMS);
    expect([first.from, second.from]).toEqual(["a", "b"]);
    expect(second.clarityDb - first.clarityDb).toBeGreaterThan(8);
    expect([a, b].map((each) => each.events("action").map(({ id }) => id))).toEqual([[], ["clock.time"]]);
  });

  test("one of two that heard alike, whichever woke first, unless a bias tips it", async () => {
    const { a, b, wake, clock, listening } = await pair();
    for (const order of [
      [a, b],
      [b, a],
    ]) {
      for (const each of order) await wake(each, -30);
      expect(listening()).toEqual([true, false]);
      await clock.advance(2000);
    }
    b.set("mqtt.hearingBias", 3);
    for (const each of [a, b]) await wake(each, -30);
    expect(listening()).toEqual([false, true]);
  });

  test("both, for two people at different moments", async () => {
    const { a, b, wake, clock, listening } = await pair();
    await wake(a, -50);
    await clock.advance(1500);
    await wake(b, -20);
    expect(listening()).toEqual([true, true]);
  });

  test("only the one that has acted already, on a command in one breath", async () => {
    const { a, b, wake, claiming, listening } = await pair();
    await wake(a, -40);
    await claiming(() => a.hear("set a timer for ten minutes"));
    await wake(b, -30);
    expect(listening()).toEqual([false, false]);
  });

  test("the one that rings, so that stop reaches it", async () => {
    const { a, b, wake, clock } = await pair();
    await b.turn("set a timer for one minute");
    await clock.advance(70_000);
    await wake(b, -45);
    await wake(a, -20);
    for (const each of [a, b]) await each.hear("stop");
    expect([b.hub.status().ringing, a.events("heard")]).toEqual([false, []]);
  });

  test.each(["muted", "gone"])("never one that is %s", async (how) => {
    const { a, b, wake, claiming, delivered } = await pair();
    await wake(a, -20);
    await (how === "muted" ? claiming(() => a.set("muted", true)) : a.unplug());
    await delivered("b");
    b.speaker.dispatch({ type: "wake", phrase: "jarvis", clarityDb: -40 });
    await b.hear("what time is it");
    await delivered("b");
    expect(b.events("action")).toHaveLength(1);
  });
});

describe("announcements", () => {
  async function announced(one, until, request = "announce dinner is ready", stepMs = 0) {
    const before = one.said.length;
    const reply = () => one.said.slice(before).find(({ text }) => text !== "One moment.")?.text;
    await one.wake();
    await one.hear(request);
    await until(() => expect(reply()).toBeDefined(), stepMs);
    await one.clock.advance(5000);
    return reply();
  }

  test("reach all, and the reply counts those that took it", async () => {
    const { a, b, speaker, until, delivered } = await pair();
    const c = await speaker("c");
    await delivered("a");
    expect(await announced(a, until)).toBe("Announcing it here and on 2 other speakers.");
    for (const each of [a, b, c]) expect(each.said.at(-1).text).toBe("Announcement: dinner is ready.");
    c.set("volume", 0);
    expect(await announced(a, until)).toBe("Announcing it here and on 1 other speaker. 1 speaker didn't take it.");
  });

  test("are not claimed for a speaker that is gone, or a broker that is down", async () => {
    const { speaker, outsider, until, server, delivered } = await house();
    await outsider.publishAsync("skillet/ghost/availability", "online", { retain: true, qos: 1 });
    const a = await speaker("a");
    await delivered("a");
    expect(await announced(a, until, undefined, 100)).toBe("1 other speaker didn't take it. I'll only say it here.");
    await delivered("a");
    expect(await announced(a, until)).toBe("There are no other speakers online. I'll only say it here.");
    await server.stop();
    await until(() => expect(a.log.lines.join()).toContain("Lost"));
    expect(await announced(a, until)).toMatch(/^I can't reach the other speakers/);
  });

  test("can be made by a command with no speaker running", async () => {
    const { server, until, b } = await pair();
    const command = kitchen({ settings: { "mqtt.url": server.url }, wires: systemWires });
    expect(await command.reply("tell everyone the taxi is here!")).toBe("Announcing it on 2 other speakers.");
    await command.parts.close();
    await until(() => expect(b.said[0].text).toMatch(/^Announcement: the taxi is here/));
    expect(await kitchen().reply("announce dinner")).toBe(
      "I'm not connected to any other speakers. Nothing was announced.",
    );
  });

  test.each([
    ["broadcast dinner is ready", "dinner is ready"],
    ["broadcast that the film is starting", "the film is starting"],
    ["broadcast supper is ready to everyone", "supper is ready"],
    ["tell everybody to come down", "come down"],
    ["announce to everyone that we leave at six", "we leave at six"],
    ["let the whole house know lunch is served", "lunch is served"],
  ])("%s", async (request, text) => {
    expect((await kitchen().ask(request)).actions).toMatchObject([{ id: "announce.send", slots: { text } }]);
  });
});

describe("shared lists", () => {
  test("pass on each change, and merge after a disconnection and a broker that forgot everything", async () => {
    const { a, b, until, server } = await pair();
    const bothHave = (items) => until(() => expect([a.list(), b.list()]).toEqual([items, items]), 50);
    await a.reply("add milk, eggs and rice to the list");
    await bothHave(["eggs", "milk", "rice"]);
    await b.unplug();
    for (const request of ["remove the eggs from the list", "add tea and butter to the list"]) await a.reply(request);
    for (const request of ["tick off the rice", "add butter and jam to the list"]) await b.reply(request);
    await b.plugIn();
    await bothHave(["butter", "jam", "milk", "tea"]);
    await server.stop();
    await b.reply("add flour to the list");
    await server.start();
    await bothHave(["butter", "flour", "jam", "milk", "tea"]);
  });

  test("take in what a command changed while no speaker ran", async () => {
    const { a, b, until, speaker } = await pair();
    await a.reply("add milk and eggs to the list");
    await until(() => expect(b.list()).toEqual(["eggs", "milk"]), 50);
    await b.parts.close();
    const command = kitchen({ store: b.store });
    for (const request of ["remove the milk from the list", "add figs to the list"]) await command.reply(request);
    await speaker("b", { store: b.store });
    await until(() => expect(a.list()).toEqual(["eggs", "figs"]), 50);
  });

  test("stay off the broker when no other speaker wants them", async () => {
    const { speaker, seen, clock, delivered, on, until } = await house();
    const a = await speaker("a");
    await a.reply("add saffron to the list");
    const b = await speaker("b", { settings: { "mqtt.shareLists": false } });
    await until(() => expect(on("skillet/speakers/summary")).toHaveLength(1));
    await a.reply("add capers to the list");
    await clock.advance(1000);
    for (const id of ["b", "a"]) await delivered(id);
    expect(JSON.stringify(seen)).not.toMatch(/saffron|capers/);
    b.set("mqtt.shareLists", true);
    await until(() => expect(b.list()).toEqual(["capers", "saffron"]));
    b.set("mqtt.shareLists", false);
    for (const id of ["b", "a"]) await delivered(id);
    await a.reply("add truffles to the list");
    await clock.advance(1000);
    await delivered("a");
    expect(JSON.stringify(seen)).not.toContain("truffles");
  });

  test("drop a malformed message with a line in the log", async () => {
    const { a, outsider, until } = await pair();
    outsider.publish(
      "skillet/speakers/entries",
      '{"from":"x","entries":[{"key":"x.1","changes":{},"item":{"text":5}}]}',
    );
    await until(() => expect(a.log.lines).toEqual([expect.stringMatching(/^Dropped/)]));
    expect(a.list()).toEqual([]);
  });
});
