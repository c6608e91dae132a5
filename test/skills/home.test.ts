import { expect, test } from "vitest";
import { kitchen } from "../support/kitchen.ts";

test.each([
  ["turn off all of the lights in the office", { state: "off", all: true, kind: "light", room: "office" }],
  ["switch the living room floor lamp on", { state: "on", device: "floor lamp", kind: "light", room: "living room" }],
  ["dim the bedroom light to thirty percent", { kind: "light", room: "bedroom", one: true, brightness: 30 }],
  ["make the kitchen lights light blue", { kind: "light", room: "kitchen", colour: "light blue" }],
  ["set the lamp to warm white", { kind: "light", device: "lamp", warmth: "warm" }],
  ["turn on the smart plug", { kind: "plug", one: true, state: "on" }],
  ["set the ceiling fan to 40 percent", { kind: "fan", device: "ceiling fan", speed: 40 }],
  ["open the blinds halfway", { kind: "cover", device: "blinds", position: 50 }],
  ["close the garage door", { kind: "cover", device: "garage door", state: "closed" }],
  ["unlock the back door", { kind: "lock", device: "back door", state: "unlocked" }],
  ["set the thermostat to 21 degrees", { kind: "thermostat", one: true, temperature: 21 }],
  ["turn the heating down by 2 degrees", { kind: "thermostat", one: true, step: -1, temperature: 2 }],
  ["activate the dinner scene", { scene: "dinner" }],
])("%j is an order", async (request, slots) => {
  const { actions, reply } = await kitchen().ask(request);
  expect(actions).toEqual([{ id: "home.set", slots, ok: false }]);
  expect(reply).toMatch(/^No smart home is connected/);
});

test.each([
  ["is the kitchen light on?", { kind: "light", room: "kitchen", one: true, state: "on" }],
  ["did I lock the front door", { kind: "lock", device: "front door", state: "locked" }],
  ["did I turn off the oven", { kind: "switch", device: "oven", state: "off" }],
  ["which windows are open upstairs", { kind: "cover", device: "windows", any: true, state: "open", room: "upstairs" }],
  ["what's the temperature in the nursery", { reading: "temperature", room: "nursery" }],
])("%j is a question and never an order", async (request, slots) => {
  expect((await kitchen().ask(request)).actions).toEqual([{ id: "home.query", slots, ok: false }]);
});

test.each([
  "turn off my bank account",
  "open the calendar",
  "don't turn off the lights",
  "should I open the window",
  "play a game",
  "play chess with me",
  "is it hot",
  "let's play twenty questions",
  "play the latest news",
  "I want to hear a joke",
  "what's the temperature for chicken",
  "pause the timer",
  "stop the pasta timer",
])("no sentence of the home, the music or the weather takes %j", (request) => {
  const id = kitchen().household.language().match(request)?.calls[0].id;
  expect(String(id)).not.toMatch(/^(music|weather|home|volume)/);
});
