import { readFileSync } from "node:fs";
import type { Socket } from "node:net";
import type { MqttClient } from "mqtt";

type Json = Record<string, unknown>;
export type House = Record<string, [model: string, state: Json]>;

interface BridgeOptions {
  groups?: { name: string; members: string[]; scenes?: string[] }[];
  onCommand?(name: string, command: Json): void;
}

const exposesOf = (model: string): unknown =>
  JSON.parse(readFileSync(new URL(`../fixtures/home/${model}.json`, import.meta.url), "utf8"));

/** An entry of Zigbee2MQTT's list, for one of the real models in test/fixtures/home. */
export function zigbeeEntry(name: string, model: string, n: number) {
  const ieee_address = `0x${n.toString(16).padStart(16, "0")}`;
  return {
    ieee_address,
    friendly_name: name,
    type: "Router",
    disabled: false,
    definition: { description: model, exposes: exposesOf(model) },
  };
}

/**
 * Plays Zigbee2MQTT on a client of a real broker. `devices` gives each name its model and state. As by default, states
 * are not retained, and a command's values come back as the state. Names in `dead` do not answer.
 */
export async function simulateZigbee(
  client: MqttClient,
  devices: House,
  { groups = [], onCommand }: BridgeOptions = {},
) {
  const entries = Object.entries(devices).map(([name, [model]], n) => zigbeeEntry(name, model, n + 1));
  const states = Object.fromEntries(Object.entries(devices).map(([name, [, state]]) => [name, { ...state }]));
  const bridge = { entries, states, commands: [] as [string, Json][], dead: new Set<string>(), report, announce };

  function report(name: string, change = {}, retain = false) {
    return client.publishAsync(`zigbee2mqtt/${name}`, JSON.stringify(Object.assign(states[name]!, change)), { retain });
  }

  async function announce() {
    const addressOf = (name: string) => entries.find((entry) => entry.friendly_name === name)!.ieee_address;
    const listed = groups.map(({ name, members, scenes = [] }, n) => ({
      id: n + 1,
      friendly_name: name,
      members: members.map((member) => ({ ieee_address: addressOf(member), endpoint: 1 })),
      scenes: scenes.map((scene, id) => ({ id, name: scene })),
    }));
    await client.subscribeAsync(["zigbee2mqtt/+/+", "zigbee2mqtt/+/+/+"]);
    for (const [topic, payload] of Object.entries({ state: { state: "online" }, devices: entries, groups: listed }))
      await client.publishAsync(`zigbee2mqtt/bridge/${topic}`, JSON.stringify(payload), { retain: true, qos: 1 });
  }

  (client.stream as Socket).setNoDelay(true);
  client.on("message", (topic, payload) => {
    const [, name = "", verb] = /^zigbee2mqtt\/(.+)\/([gs]et)$/.exec(topic) ?? [];
    if (!verb) return;

    const command = verb === "set" ? JSON.parse(String(payload)) : {};
    if (verb === "set") {
      onCommand?.(name, command);
      bridge.commands.push([name, command]);
    }
    if (bridge.dead.has(name) || !states[name]) return;
    const follows = {
      ...(command.color && { color_mode: "x" in command.color ? "xy" : "hs" }),
      ...(command.color_temp && { color_mode: "color_temp" }),
      ...{
        LOCK: { lock_state: "locked" },
        UNLOCK: { lock_state: "unlocked" },
        OPEN: { position: 100 },
        CLOSE: { position: 0 },
      }[command.state as "LOCK"],
    };
    void report(name, { ...command, ...follows });
  });
  await announce();
  return bridge;
}

const bulb = (state = "OFF"): House[string] => [
  "bulb",
  { state, brightness: 127, color_temp: 370, color_mode: "color_temp" },
];

/** A small house, by the names that its owner gave. */
export const HOUSE: House = {
  "Kitchen/Ceiling light": bulb(),
  "Kitchen/Counter strip": bulb(),
  "Bedroom light": bulb("ON"),
  bedroom_lamp: bulb(),
  "Tom's bedroom light": bulb("ON"),
  "Office/Desk lamp": bulb(),
  "Snug/Desk lamp": bulb(),
  "Big Bertha": bulb(),
  "Oven light": ["relay", { state: "OFF" }],
  Freezer: ["relay", { state: "ON", power: 85.4 }],
  Radio: ["relay", { state: "ON" }],
  "Gate relay": ["relay", { state: "OFF" }],
  "Hall switch": ["double-switch", { state_l1: "OFF", state_l2: "OFF" }],
  "Living room shutter": ["shutter", { state: "CLOSE", position: 0, moving: "STOP" }],
  "Garage door": ["shutter", { state: "CLOSE", position: 0, moving: "STOP" }],
  "Front door": ["lock", { state: "LOCK", lock_state: "locked", battery: 80 }],
  "Hall thermostat": ["thermostat", { current_heating_setpoint: 20, local_temperature: 19.5, system_mode: "heat" }],
  "Nursery sensor": ["climate-sensor", { temperature: 22.89, humidity: 38.41, battery: 37 }],
  "Bathroom window": ["contact-sensor", { contact: false }],
};
export const GROUPS = [
  { name: "Lights", members: ["Bedroom light", "Big Bertha"] },
  { name: "Reading corner", members: ["Office/Desk lamp", "Big Bertha"], scenes: ["Relax"] },
  { name: "Outside", members: ["Garage door"], scenes: ["Arrival"] },
];
