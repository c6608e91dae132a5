import { expect, test } from "vitest";
import { memoryStore } from "../support/kitchen.ts";
import { house } from "./house.ts";

const CONFIG = "homeassistant/device/skillet_a/config";

async function alone(settings = {}) {
  const home = await house();
  const a = await home.speaker("a", { settings });
  async function command(name, payload) {
    const before = home.on("skillet/a/result").length;
    home.outsider.publish(`skillet/a/${name}`, typeof payload === "string" ? payload : JSON.stringify(payload));
    await home.until(() => expect(home.on("skillet/a/result").length).toBeGreaterThan(before));
    return home.json("skillet/a/result")[before];
  }
  const shows = (state) => home.until(() => expect(home.json("skillet/a/state").at(-1)).toMatchObject(state));
  return { ...home, a, command, shows };
}

test("describes itself to Home Assistant, again at its birth, and withdraws when told", async () => {
  const { a, json, on, outsider, until } = await alone();
  const [config] = json(CONFIG);
  expect(config).toMatchObject({ origin: { name: "Skillet" }, availability_topic: "skillet/a/availability" });
  expect(config.components.say).toMatchObject({ platform: "notify", command_topic: "skillet/a/say" });
  outsider.publish("homeassistant/status", "online");
  await until(() => expect([on(CONFIG).length, on("skillet/a/state").length]).toEqual([2, 2]));
  a.set("mqtt.discovery", false);
  await until(() => expect(on(CONFIG).at(-1)).toBe(""));
  await a.parts.close();
  await until(() => expect(on("skillet/a/availability")).toEqual(["online", "offline"]));
});

test("keeps its id through a restart, and says when another has it too", async () => {
  const { speaker, seen, until } = await house();
  const store = memoryStore();
  const first = await speaker(undefined, { store });
  await speaker(undefined, { store });
  expect(new Set(seen.map(({ topic }) => topic).filter((topic) => topic.endsWith("/config"))).size).toBe(1);
  await until(() => expect(first.log.lines.join()).toContain("Set mqtt.id"));
});

test("moves to another topic at once, and puts right a late will", async () => {
  const { a, on, until, outsider } = await alone();
  a.set("mqtt.topic", "flat/two");
  await until(() => expect(on("flat/two/a/availability")).toEqual(["online"]));
  expect(on("skillet/a/availability")).toEqual(["online", "offline"]);
  outsider.publish("flat/two/a/availability", "offline", { retain: true });
  await until(() => expect(on("flat/two/a/availability")).toEqual(["online", "offline", "online"]));
});

test("shows its timers, ring and volume, and is stopped by the button", async () => {
  const { a, command, shows, clock, json } = await alone();
  const call = { id: "timer.start", slots: { seconds: 60, name: "pasta" }, request: 7 };
  expect(await command("call", call)).toEqual({ ok: true, id: "timer.start", request: 7 });
  await shows({ nextTimer: "2027-03-10T14:01:00Z", timers: [{ seconds: 60, paused: false }] });
  await clock.advance(60_000);
  await shows({ ringing: true });
  await command("call", json(CONFIG)[0].components.stop.payload_press);
  await shows({ ringing: false, timers: [], nextTimer: null });
  await command("volume/set", "3.0");
  await shows({ volume: 3 });
  await a.wake();
  await shows({ phase: "listening" });
});

test("can be muted from the network, and unmuted only if the owner allows it", async () => {
  const { a, command, shows } = await alone();
  await command("mute/set", "ON");
  expect(await command("mute/set", "OFF")).toMatchObject({ ok: false, error: "notPermitted" });
  await shows({ muted: true });
  a.set("mqtt.allowUnmute", true);
  await command("mute/set", "OFF");
  await shows({ muted: false });
});

test("says what it is sent, ten times a minute at most", async () => {
  const { a, command, clock } = await alone();
  const results = [];
  for (let n = 0; n < 11; n++) results.push((await command("say", `The washing\n is done ${n}`)).ok);
  expect(results).toEqual([...Array(10).fill(true), false]);
  await clock.advance(60_000);
  expect(a.said).toHaveLength(10);
  expect(a.said[0].text).toBe("The washing is done 0");
  expect((await command("say", "Again")).ok).toBe(true);
});

test("publishes no words unless it is told to", async () => {
  const { a, seen, json, until, clock } = await alone();
  await a.turn("add saffron to the camping list");
  await a.turn("set a lasagne timer for one minute");
  await clock.advance(60_000);
  await until(() => expect(json("skillet/a/event").at(-1)).toEqual({ event: "ring", kind: "timer" }));
  expect(json("skillet/a/event")).toContainEqual({
    event: "action",
    id: "timer.start",
    slots: { seconds: 60 },
    ok: true,
  });
  expect(JSON.stringify(seen)).not.toMatch(/saffron|camping|lasagne/i);
  a.set("mqtt.eventText", true);
  await a.turn("add capers to the list");
  await until(() => expect(json("skillet/a/event")).toContainEqual({ event: "heard", text: "add capers to the list" }));
});

test.each([
  { id: "list.clear" },
  { id: "list.read" },
  { id: "note.read" },
  { id: "undo" },
  { id: "repeat" },
  { id: "constructor" },
  { id: "home.set", slots: { state: "unlocked" } },
  { id: "timer.cancel", slots: { all: true } },
  { id: "list.add", slots: { items: ["tea"], replace: true, previous: ["milk"] } },
])("refuses %j", async (call) => {
  const { a, command } = await alone({ "mqtt.eventText": true });
  await a.reply("add milk to the list");
  expect(await command("call", call)).toEqual({ ok: false, id: call.id, error: "notPermitted" });
  expect(a.list()).toEqual(["milk"]);
});

test("tells a caller of a call that is incomplete or wrong", async () => {
  const { command } = await alone();
  expect((await command("call", { id: "timer.start" })).error).toBe("incomplete");
  expect(await command("call", { id: "timer.start", slots: { seconds: "soon" }, request: 3 })).toMatchObject({
    error: "invalid",
    request: 3,
    message: expect.stringMatching(/^seconds: .*number/),
  });
  for (const [name, payload, message] of [
    ["call", "{", 'A call must be JSON, such as {"id":"stop"}.'],
    ["call", "{}", "id: must name an action."],
    ["call", "x".repeat(9000), "That is too large. It can be at most 8 kB."],
    ["say", "x".repeat(501), "say: can have at most 500 characters."],
    ["volume/set", "11", "volume: must be a number from 0 to 10."],
    ["volume/set", "loud", "volume: must be a number from 0 to 10."],
    ["mute/set", "perhaps", "mute: must be ON or OFF."],
  ])
    expect(await command(name, payload)).toEqual({ ok: false, id: name, error: "invalid", message });
  expect((await command("call", '\uFEFF{"id":"timer.start","slots":{"seconds":60,"name":null}}')).ok).toBe(true);
});

test("ignores retained commands, and drops malformed and huge ones with a line in the log", async () => {
  const { speaker, outsider, delivered } = await house();
  await outsider.publishAsync("skillet/a/call", '{"id":"timer.start","slots":{"seconds":5}}', { retain: true, qos: 1 });
  const a = await speaker("a");
  const bad = [
    ["a/call", "x".repeat(100_000)],
    ["speakers/announce", "{"],
    ["speakers/claim", '{"from":"b"}'],
  ];
  for (const [topic, payload] of bad) outsider.publish(`skillet/${topic}`, payload);
  await delivered("a");
  expect(a.log.lines.map((line) => line.split(" ")[0])).toEqual(["Ignored", ...bad.map(() => "Dropped")]);
  expect([a.exported().timers, a.said, a.events("action")]).toEqual([[], [], []]);
});

test("R10: a timer rings and another can be set when the broker has gone", async () => {
  const { a, server, clock, until } = await alone();
  await a.turn("set a timer for one minute");
  await server.stop();
  await until(() => expect(a.log.lines.join()).toContain("Lost the MQTT broker"));
  await a.turn("set a timer for ten minutes");
  await clock.advance(56_000);
  expect(a.events("ring")).toHaveLength(1);
  expect(a.exported().timers).toHaveLength(2);
});
