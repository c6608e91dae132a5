import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { describe, expect, onTestFinished, test } from "vitest";
import { importInto } from "../../src/assistant/import.ts";
import { skillet } from "../support/cli.ts";
import { GROUPS, HOUSE, simulateZigbee } from "../support/devices.ts";
import { connectedHome, until } from "../support/devices-home.ts";
import { kitchen } from "../support/kitchen.ts";
import { scriptedLlm, tool } from "../support/scripted-llm.ts";
import { fakeSpeaker } from "../support/speaker.ts";

async function house(options = {}) {
  const home = await connectedHome(options);
  const bridge = await simulateZigbee(home.client, HOUSE, { groups: GROUPS });
  for (const name of Object.keys(HOUSE)) await bridge.report(name, {}, true);
  await home.publish("test/flush", "");
  await home.found();
  const idOf = (name) => home.port.descriptions().find((each) => each.name === name).id;
  /** The commands since the last call. One more that is answered shows that all before it have arrived. */
  async function sent() {
    const count = bridge.commands.length;
    await home.port.command(idOf("Radio"), { on: true });
    await until(() => expect(bridge.commands.slice(count).at(-1)?.[0]).toBe("Radio"));
    return bridge.commands.splice(0).slice(0, -1);
  }
  return { ...home, bridge, idOf, sent, call: (id, slots) => home.ask("", { calls: [{ id, slots }] }) };
}

const [ON, OFF] = [{ state: "ON" }, { state: "OFF" }];

// biome-ignore format: tables read better in rows
test.each([
  ["turn on the lights", "Turned on the kitchen lights.", [["Kitchen/Ceiling light", ON], ["Kitchen/Counter strip", ON]]],
  ["turn on the lights except the ceiling light", "Turned on the kitchen counter strip.", [["Kitchen/Counter strip", ON]]],
  ["turn off all the lights except the unicorn", "I don't know anything called unicorn.", []],
  ["turn off the freezer in ten minutes", "I can only switch things right away, so I haven't changed anything.", []],
  ["turn the lights on at 10 pm", "I can only switch things right away, so I haven't changed anything.", []],
  ["the bedroom light is off", "No, the bedroom light is on.", []],
  ["have you locked the front door", "Yes, the front door is locked.", []],
  ["what temperature is it in the nursery", "The nursery sensor reads 22.9 degrees.", []],
  ["turn off the bedroom light", "Turned off the bedroom light.", [["Bedroom light", OFF]]],
  ["turn off the bedroom lights", "Turned off the bedroom lights.", [["Bedroom light", OFF], ["bedroom_lamp", OFF]]],
  ["turn off the bedroom lamp", "The bedroom lamp was already off.", [["bedroom_lamp", OFF]]],
  ["dim Big Bertha to thirty percent", "Set Big Bertha to 30 percent.", [["Big Bertha", { ...ON, brightness: 76 }]]],
  ["dim the bedroom light", "Turned down the bedroom light.", [["Bedroom light", { ...ON, brightness: 76 }]]],
  ["make the snug lamp blue", "Set the snug desk lamp to blue.", [["Snug/Desk lamp", { ...ON, color: { hue: 240, saturation: 100 } }]]],
  ["set the bedroom lamp to cool white", "Set the bedroom lamp to cool white.", [["bedroom_lamp", { ...ON, color_temp: 167 }]]],
  ["turn on reading corner", "Turned on the office desk lamp and Big Bertha.", [["Office/Desk lamp", ON], ["Big Bertha", ON]]],
  ["turn on hall switch two", "Turned on Hall switch 2.", [["Hall switch", { state_l2: "ON" }]]],
  ["open the blinds", "Opened the living room shutter.", [["Living room shutter", { state: "OPEN" }]]],
  ["turn the heating up", "Set the hall thermostat to 21 degrees.", [["Hall thermostat", { current_heating_setpoint: 21 }]]],
  ["activate relax", "I sent the command to start the Relax scene.", [["Reading corner", { scene_recall: 0 }]]],
  ["turn on the oven", "I don't know anything called oven.", []],
  ["turn on the disco lights", "I don't know anything called disco lights.", []],
  ["turn on the lights in the attic", "I don't know of any lights in the attic.", []],
  ["make the oven light red", "The oven light can't change to that colour.", []],
  ["set the thermostat to 90", "That has to be from 5 to 45 degrees.", []],
  ["turn on the lamp", "Which one: the bedroom lamp, the office desk lamp, or the snug desk lamp?", []],
  ["is Big Bertha on", "No, Big Bertha is off.", []],
  ["which lights are on", "The bedroom light and Tom's bedroom light are on.", []],
  ["are any windows open", "The bathroom window is open.", []],
  ["did I lock the front door", "Yes, the front door is locked.", []],
  ["what's the temperature in the nursery", "The nursery sensor reads 22.9 degrees.", []],
  ["how much power is the freezer using", "The freezer is using 85 watts.", []],
])("%s", async (request, reply, commands) => {
  const home = await house();
  expect(await home.reply(request)).toBe(reply);
  expect(await home.sent()).toEqual(commands);
  expect(home.log.lines).toEqual([]);
});

test("an ambiguous name is settled by room, by position or for both", async () => {
  const home = await house();
  for (const [answer, names] of Object.entries({
    "the office one": ["Office/Desk lamp"],
    "the second one": ["Snug/Desk lamp"],
    both: ["Office/Desk lamp", "Snug/Desk lamp"],
  })) {
    expect(await home.reply("turn on the desk lamp")).toMatch(/^Which one/);
    await home.ask(answer);
    expect((await home.sent()).map(([name]) => name)).toEqual(names);
  }
  await home.ask("turn on the hall switch");
  expect(await home.reply("two")).toBe("Turned on Hall switch 2.");
});

test("a plug called Radio leaves the speaker its own radio", async () => {
  expect((await (await house()).ask("turn off the radio")).actions[0].id).toBe("music.stop");
});

test("everything off asks first, and leaves out the heating and the gate", async () => {
  const home = await house();
  expect(await home.reply("turn everything off")).toMatch(/^Turn off 13 devices, including the freezer/);
  expect(await home.sent()).toEqual([]);
  await home.ask("yes");
  const names = (await home.sent()).map(([name]) => name);
  expect(names).toContain("Freezer");
  expect(names.filter((name) => /Gate|thermostat|door/.test(name))).toEqual([]);
});

describe("a command is verified", () => {
  test("all go out at once, and the one that stays silent is named within 5 s", async () => {
    const home = await house();
    home.bridge.dead.add("Kitchen/Ceiling light");
    const answer = home.ask("turn on the lights");
    await until(() => expect(home.port.stateOf(home.idOf("Kitchen Counter strip")).state.on).toBe(true));
    // A report of something else is no answer.
    await home.bridge.report("Kitchen/Ceiling light", { brightness: 254 });
    await until(() => expect(home.port.stateOf(home.idOf("Kitchen Ceiling light")).state.brightness).toBe(100));
    await home.clock.advance(5000);
    expect(await answer).toMatchObject({
      reply: "Turned on the kitchen counter strip. The kitchen ceiling light didn't answer.",
      actions: [{ ok: false }],
    });
  });

  test("a lock that only repeats the command has not locked", async () => {
    const home = await house();
    home.bridge.dead.add("Front door");
    await home.bridge.report("Front door", { state: "LOCK", lock_state: "not_fully_locked" });
    await home.sent();
    const answer = home.reply("lock the front door");
    await until(() => expect(home.bridge.commands).toHaveLength(1));
    await home.bridge.report("Front door");
    await home.sent();
    await home.clock.advance(5000);
    expect(await answer).toBe("The front door didn't answer.");
  });

  test("a shutter on its way is not yet open", async () => {
    const home = await house();
    home.bridge.dead.add("Living room shutter");
    const answer = home.reply("open the shutters");
    await until(() => expect(home.bridge.commands).toHaveLength(1));
    await home.bridge.report("Living room shutter", { moving: "DOWN", position: 10, state: "OPEN" });
    expect(await answer).toBe("The living room shutter is opening.");
  });

  test("nothing is sent to a device that is offline", async () => {
    const home = await house();
    await home.publish("zigbee2mqtt/Big Bertha/availability", { state: "offline" });
    await home.sent();
    expect(await home.reply("turn on Big Bertha")).toBe("Big Bertha is offline.");
    expect(await home.sent()).toEqual([]);
  });

  test("R49: while the broker is down it says so and queues nothing, and afterwards it works again", async () => {
    const home = await house();
    const outages = () => home.port.ready({ signal: new AbortController().signal, consented: [] });
    await home.mosquitto.stop();
    await until(async () => expect(await outages()).toHaveLength(1));
    expect(await home.ask("turn on Big Bertha")).toMatchObject({
      reply: expect.stringMatching(/can't reach the MQTT broker/),
      actions: [{ ok: false }],
    });
    expect(await home.reply("is the bedroom light on")).toMatch(/can't reach/);
    // The first retry is refused.
    await home.clock.advance(1000);
    await until(() => expect(home.log.lines.join()).toMatch(/cannot be reached/));
    await home.mosquitto.start();
    await until(() => expect(home.client.connected).toBe(true));
    await home.bridge.announce();
    await until(async () => expect(await home.clock.advance(5000).then(outages)).toEqual([]));
    expect(await home.reply("turn on the bedroom lamp")).toBe("Turned on the bedroom lamp.");
    expect(await home.sent()).toEqual([["bedroom_lamp", ON]]);
    // Nor does a latecomer find a command retained.
    const late = await home.mosquitto.client();
    const topics = [];
    late.on("message", (topic) => topics.push(topic));
    await late.subscribeAsync("zigbee2mqtt/#");
    await late.unsubscribeAsync("nothing");
    expect(topics).toContain("zigbee2mqtt/bridge/devices");
    expect(topics.filter((topic) => topic.endsWith("/set"))).toEqual([]);
  });
});

test("undo and amending bring back how it stood", async () => {
  const home = await house();
  await home.ask("make the bedroom light red");
  expect(await home.reply("undo that")).toBe("The bedroom light is back as before.");
  expect(home.bridge.states["Bedroom light"]).toMatchObject({ color_mode: "color_temp", color_temp: 370 });
  await home.ask("turn on the lights");
  await home.ask("turn on the lights in the office", { amends: true });
  const { "Kitchen/Ceiling light": ceiling, "Office/Desk lamp": lamp } = home.bridge.states;
  expect([ceiling.state, lamp.state]).toEqual(["OFF", "ON"]);
});

test("a rehearsal publishes nothing, and guesses the reply", async () => {
  const home = await house();
  for (const text of [
    "turn on the lights",
    "dim Big Bertha to 20 percent",
    "dim the bedroom light",
    "turn on the desk lamp",
  ]) {
    const guess = await home.assistant.rehearse({ text });
    expect(await home.sent()).toEqual([]);
    expect(await home.reply(text)).toBe(guess);
    await home.sent();
  }
});

describe("a way in", () => {
  const WAYS = [
    "unlock the front door",
    "open the front door",
    "open the garage",
    "set the garage door to 10 percent",
    "turn on the gate relay",
    "toggle the gate relay",
    "turn off the gate relay",
    "activate arrival",
    ["home.set", { device: "front door", state: "toggle" }],
    ["home.set", { device: "garage door", state: "toggle" }],
    ["home.set", { device: "garage door", step: 1 }],
    ["home.set", { device: "outside", state: "open" }],
    ["home.set", { all: true, state: "unlocked" }],
  ];
  const put = (home, way) => (typeof way === "string" ? home.ask(way) : home.call(...way));

  test("stays shut by default, by every route", async () => {
    const home = await house();
    for (const way of WAYS) expect((await put(home, way)).reply, String(way)).toMatch(/set not to unlock/);
    await home.call("home.set", { id: home.idOf("Front door"), state: "unlocked" });
    expect(await home.sent()).toEqual([]);
    await home.ask("open all the covers");
    expect(await home.sent()).toEqual([["Living room shutter", { state: "OPEN" }]]);
  });

  test("needs a yes each time once it is allowed", async () => {
    const home = await house({ settings: { "home.unlock": true } });
    for (const way of WAYS) {
      expect((await put(home, way)).decisions, String(way)).toEqual(["yes", "no"]);
      await home.ask("no");
    }
    expect(await home.sent()).toEqual([]);
    expect(await home.reply("unlock the front door")).toBe("Unlock the front door?");
    expect(await home.reply("yes")).toBe("Unlocked the front door.");
  });

  test("is never opened by undoing", async () => {
    const home = await house({ settings: { "home.unlock": true } });
    await home.bridge.report("Front door", { lock_state: "unlocked" });
    await home.sent();
    expect(await home.reply("lock the front door")).toBe("Locked the front door.");
    expect(await home.reply("undo that")).toMatch(/don't unlock or open by undoing/);
    await home.call("home.restore", { wishes: { [home.idOf("Garage door")]: { position: 50 } } });
    expect(await home.sent()).toEqual([["Front door", { state: "LOCK" }]]);
  });

  test("is asked about even when it is found by that very request", async () => {
    const home = await connectedHome({ settings: { "home.unlock": true } });
    const bridge = await simulateZigbee(home.client, HOUSE);
    expect(await home.ask("unlock the front door")).toMatchObject({ reply: "Unlock the front door?", actions: [] });
    expect(bridge.commands).toEqual([]);
    expect(await home.reply("yes")).toBe("Unlocked the front door.");
  });
});

describe("a language model", () => {
  const put = (home, text) => home.ask(text, { calls: [{ id: "chat.ask", slots: { text } }] });

  test("R34: answering a question with a switching call publishes nothing", async () => {
    const switching = tool("home_set", { device: "bedroom lamp", state: "on" });
    const llm = scriptedLlm(switching, switching, switching);
    const home = await house({ world: { llm } });
    const { actions } = await put(home, "is the bedroom lamp on at the moment?");
    expect(llm.chats.length).toBeGreaterThan(0);
    expect(actions).toEqual([]);
    expect(await home.sent()).toEqual([]);
  });

  test("is told the names that bear on the request, and can switch by them", async () => {
    const llm = scriptedLlm(tool("home_set", { device: "snug lights", level: 40 }));
    const home = await house({ world: { llm } });
    expect((await put(home, "make the snug cosy")).reply).toBe("Set the snug desk lamp to 40 percent.");
    const prompt = JSON.stringify(llm.chats[0].messages);
    expect(prompt).toContain("Snug Desk lamp");
    expect(prompt).not.toContain("Bertha");
  });
});

test("the owner's rooms and aliases are used, undone, exported and imported", async () => {
  const home = await house();
  const id = home.idOf("Big Bertha");
  await home.call("home.name", { id, room: "dining room", aliases: ["chandelier"] });
  expect(await home.reply("turn on the chandelier")).toBe("Turned on Big Bertha.");
  expect(await home.reply("turn off the dining room lights")).toBe("Turned off Big Bertha.");
  await home.ask("move big bertha to the attic");
  await home.ask("undo that");
  const { devices } = home.exported();
  expect(devices).toEqual([{ device: id, room: "dining room", aliases: ["chandelier"] }]);

  const other = kitchen();
  for (const _ of [1, 2]) importInto(other.household, home.exported());
  expect(other.exported().devices).toEqual(devices);
});

test("a running speaker learns names, asks how things stand, and tells of changes", async () => {
  const home = await connectedHome({ make: fakeSpeaker, running: true });
  home.parts.attend(home.hub);
  let changes = 0;
  home.port.onChange(() => changes++);
  const bridge = await simulateZigbee(home.client, { "Attic/Big Bertha": HOUSE["Bedroom light"] });
  await until(async () => {
    await home.clock.advance(500);
    expect(JSON.stringify(home.toEars)).toContain("Big Bertha");
    expect(home.port.devices()).toMatchObject([{ room: "attic", state: { on: true, brightness: 50 }, offline: false }]);
  });
  await home.clock.advance(500);
  const before = changes;
  for (let brightness = 200; brightness <= 254; brightness++) await bridge.report("Attic/Big Bertha", { brightness });
  await until(() => expect(home.port.devices()[0].state.brightness).toBe(100));
  await home.clock.advance(500);
  expect(changes).toBe(before + 1);
});

test("skillet ask connects for one request, and can undo it in the next", async () => {
  const state = mkdtempSync(`${tmpdir()}/skillet-home-`);
  onTestFinished(() => rmSync(state, { recursive: true }));
  const { client, mosquitto } = await connectedHome();
  const bridge = await simulateZigbee(client, HOUSE);
  const ask = async (text) => (await skillet(state, "ask", "--set", `mqtt.url=${mosquitto.url}`, text)).out.trim();
  expect(await ask("turn on Big Bertha")).toBe("Turned on Big Bertha.");
  expect(await ask("undo that")).toBe("Big Bertha is back as before.");
  expect(bridge.commands).toEqual([
    ["Big Bertha", ON],
    ["Big Bertha", OFF],
  ]);
});
