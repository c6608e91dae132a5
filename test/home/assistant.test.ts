import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { WebSocketServer } from "ws";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { until } from "../support/devices-home.ts";
import { kitchen } from "../support/kitchen.ts";
import { fakeSpeaker } from "../support/speaker.ts";

const player = { supported_features: 1 | 4 | 16 | 32 | 16_384, volume_level: 0.2 };
const ENTITIES = {
  "light.bed": [
    "off",
    { friendly_name: "Bed light", supported_color_modes: ["brightness"] },
    { area_id: "snug", aliases: [null, "Bertha"] },
  ],
  "switch.secret": ["off", { friendly_name: "Secret plug" }, {}],
  "lock.front": ["locked", { friendly_name: "Front door" }, {}],
  "scene.welcome": ["unknown", { friendly_name: "Welcome", entity_id: ["lock.front"] }, {}],
  "media_player.den": [
    "playing",
    { friendly_name: "Living Room", ...player },
    { platform: "sonos", device_id: "child" },
  ],
};
const STATES = { turn_on: "on", turn_off: "off", media_pause: "paused", media_play: "playing" };

/** As much of Home Assistant's WebSocket API as is used. real-assistant.test.ts checks the same against the real one. */
async function fakeAssistant(entities = ENTITIES) {
  const server = new WebSocketServer({ host: "127.0.0.1", port: 0 });
  await once(server, "listening");
  const all = Object.entries(entities).map(([entity_id, [state, attributes]]) => ({
    entity_id,
    state,
    attributes: { ...attributes },
  }));
  const fake = { calls: [], logins: 0, hidden: ["switch.secret", "lock.front"], port: server.address().port, server };
  const results = {
    "homeassistant/expose_entity/list": () => ({
      exposed_entities: Object.fromEntries(
        all.map(({ entity_id }) => [entity_id, { conversation: !fake.hidden.includes(entity_id) }]),
      ),
    }),
    "config/entity_registry/get_entries": ({ entity_ids }) =>
      Object.fromEntries(entity_ids.map((id) => [id, entities[id][2]])),
    "config/device_registry/list": () => [
      { id: "child", parent_device_id: "parent" },
      { id: "parent", area_id: "living" },
    ],
    "config/area_registry/list": () => [
      { area_id: "snug", name: "Snug", floor_id: "up" },
      { area_id: "living", name: "Living Room" },
    ],
    "config/floor_registry/list": () => [{ floor_id: "up", name: "Upstairs" }],
    get_states: () => all,
    call_service({ service, service_data, target: { entity_id } }, send) {
      fake.calls.push([entity_id, service, service_data]);
      const entity = all.find((each) => each.entity_id === entity_id);
      entity.state = STATES[service] ?? entity.state;
      Object.assign(entity.attributes, service_data);
      send({ type: "event", event: { event_type: "state_changed", data: { entity_id, new_state: entity } } });
    },
  };
  server.on("connection", (socket) => {
    const send = (message) => socket.send(JSON.stringify(message));
    socket.on("message", (data) => {
      const message = JSON.parse(data);
      if (message.type !== "auth")
        return send({ id: message.id, type: "result", success: true, result: results[message.type]?.(message, send) });
      fake.logins++;
      send({ type: message.access_token === "token" ? "auth_ok" : "auth_invalid" });
    });
    send({ type: "auth_required" });
  });
  onTestFinished(() => server.close());
  return fake;
}

async function connected({
  settings = {},
  running = false,
  entities = undefined,
  wires = (_port) => systemWires,
} = {}) {
  const fake = await fakeAssistant(entities);
  const given = { "homeAssistant.url": `http://127.0.0.1:${fake.port}`, "homeAssistant.token": "token", ...settings };
  const home = (running ? fakeSpeaker : kitchen)({ settings: given, wires: wires(fake.port), running });
  onTestFinished(() => home.parts.close());
  if (running) home.parts.attend(home.hub);
  const findings = await home.parts.examine("home");
  return { ...home, fake, findings };
}

test.each([
  ["turn on Bertha", "Turned on the bed light.", ["light.bed", "turn_on", {}]],
  ["turn on the lights upstairs", "Turned on the bed light.", ["light.bed", "turn_on", {}]],
  ["pause the Sonos", "Paused the living room speaker.", ["media_player.den", "media_pause", {}]],
  ["stop the music in the lounge", "Paused the living room speaker.", ["media_player.den", "media_pause", {}]],
  [
    "resume the living room speaker",
    "The living room speaker was already playing.",
    ["media_player.den", "media_play", {}],
  ],
  [
    "next song in the living room",
    "I sent the command to skip ahead on the living room speaker.",
    ["media_player.den", "media_next_track", {}],
  ],
  [
    "turn the Sonos up",
    "Turned up the living room speaker.",
    ["media_player.den", "volume_set", { volume_level: 0.3 }],
  ],
  [
    "set the volume in the living room to 45 percent",
    "Set the living room speaker to 45 percent.",
    ["media_player.den", "volume_set", { volume_level: 0.45 }],
  ],
  ["turn on the secret plug", "I don't know anything called secret plug.", undefined],
  ["activate welcome", /set not to unlock/, undefined],
])("%s", async (request, reply, call) => {
  const home = await connected();
  expect(await home.reply(request)).toMatch(reply);
  await until(() => expect(home.fake.calls).toEqual(call ? [call] : []));
});

test("the speaker keeps its own music commands, even beside a player in its room", async () => {
  const home = await connected({
    entities: { "media_player.k": ["playing", { friendly_name: "Kitchen", ...player }, { platform: "sonos" }] },
  });
  for (const text of [
    "pause",
    "pause the music",
    "stop the music in the kitchen",
    "turn the speaker down",
    "next song",
    "turn it up",
    "stop the kitchen timer",
  ])
    expect(
      (await home.ask(text)).actions.filter(({ id }) => id.startsWith("home")),
      text,
    ).toEqual([]);
  expect(await home.reply("pause the kitchen speaker")).toBe("Paused the kitchen speaker.");
});

test("it admits an outage, comes back by itself, and follows what is exposed", async () => {
  const home = await connected({ running: true });
  for (const socket of home.fake.server.clients) socket.terminate();
  await until(() => expect(home.log.lines).toContain("Lost the connection to Home Assistant"));
  expect(await home.reply("turn on Bertha")).toMatch(/can't reach Home Assistant/);
  await home.clock.advance(1000);
  await until(async () => expect(await home.reply("is Bertha on")).toBe("No, the bed light is off."));
  expect(home.fake.calls).toEqual([]);
  home.fake.hidden.push("light.bed");
  await home.clock.advance(30_000);
  await until(async () => expect(await home.reply("turn on the bed light")).toMatch(/don't know anything called/));
});

test("a refused token is tried once, and never logged", async () => {
  const home = await connected({ running: true, settings: { "homeAssistant.token": "hunter2" } });
  await home.clock.advance(120_000);
  expect(await home.reply("turn on the lights")).toMatch(/doesn't accept my token/);
  expect(home.fake.logins).toBe(1);
  expect(home.findings).toMatchObject([{ status: "fail" }]);
  expect(home.log.lines.join()).not.toContain("hunter2");
  home.household.outside.setSetting("homeAssistant.token", "token");
  expect(await home.reply("turn on the bed light")).toBe("Turned on the bed light.");
});

test("one outside the home gets the token only after a yes, which holds for one request", async () => {
  // Whatever is dialled, these wires lead to the fake on loopback.
  const wires = (port) => ({
    lookup: async () => ["203.0.113.7"],
    connect: (place) => systemWires.connect({ ...place, port, addresses: ["127.0.0.1"] }),
  });
  const home = await connected({ running: true, wires, settings: { "homeAssistant.url": "http://hass.example.com" } });
  expect(await home.reply("turn on the bed light")).toMatch(/hass.example.com is outside/);
  expect(home.fake.logins).toBe(0);
  expect(await home.reply("yes")).toBe("Turned on the bed light.");
  expect(await home.reply("is the bed light on")).toMatch(/is outside/);
});
