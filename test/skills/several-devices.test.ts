import { expect, test } from "vitest";
import { loadPack } from "../../src/wiring/household.ts";
import { HOUSE, simulateZigbee } from "../support/devices.ts";
import { connectedHome } from "../support/devices-home.ts";
import { kitchen } from "../support/kitchen.ts";

const brief = ({ actions }) =>
  actions
    .map(({ slots: { state, brightness, room, device, kind } }) =>
      [state ?? brightness, room, device ?? kind].filter(Boolean).join(" "),
    )
    .join(", ");

test.each([
  ["turn on the kitchen and bedroom lights", "on kitchen light, on bedroom light"],
  ["Jarvis, please turn off the kitchen, hall and bedroom fans.", "off kitchen fan, off hall fan, off bedroom fan"],
  ["turn off the lights in the kitchen and hall", "off kitchen light, off hall light"],
  ["turn the kitchen lights on and the hall lights off", "on kitchen light, off hall light"],
  ["turn on the kitchen light and fan", "on kitchen light, on kitchen fan"],
  ["turn on the kitchen light and the fan", "on kitchen light, on fan"],
  ["turn off the bedroom lamp and the lights in the kitchen", "off bedroom lamp, off kitchen light"],
  ["dim the lamp and the hall lights to 30 percent", "30 lamp, 30 hall light"],
  ["are the kitchen and hall lights on", "on kitchen light, on hall light"],
])("%j is %j", async (request, calls) => {
  expect(brief(await kitchen().ask(request))).toBe(calls);
});

test.each([
  ["it", "accendi le luci in cucina e in bagno", "on cucina light, on bagno light"],
  ["sv", "tänd lamporna i köket och hallen", "on köket light, on hallen light"],
  ["id", "nyalakan lampu dapur dan kamar mandi", "on dapur light, on kamar mandi light"],
])("in %s, %j is %j", async (language, request, calls) => {
  expect(brief(await kitchen({ pack: await loadPack(language), settings: { language } }).ask(request))).toBe(calls);
});

test.each([
  ["turn off the lights in the kitchen and set a timer for ten minutes", ["home.set", "timer.start"]],
  ["add light bulbs and a lamp to the shopping list", ["list.add"]],
  ["remind me at 9 pm to turn off the kitchen and hall lights", ["reminder.set"]],
  ["don't turn off the kitchen and hall lights", []],
])("%j stays %j", async (request, ids) => {
  expect((await kitchen().ask(request)).actions.map(({ id }) => id)).toEqual(ids);
});

test("devices go by their own names, what is excepted is spared, and nothing meant for later is done now", async () => {
  const home = await connectedHome();
  const bridge = await simulateZigbee(home.client, HOUSE);
  for (const name of Object.keys(HOUSE)) await bridge.report(name, {}, true);
  await home.publish("test/flush", "");
  await home.found();
  const talk = {
    "turn off the freezer and the lights in ten minutes":
      "I can only switch things right away, so I haven't changed anything.",
    "turn on Big Bertha and the office lamp": "Turned on Big Bertha. Turned on the office desk lamp.",
    "turn on the kitchen and attic lights": "Turned on the kitchen lights. I don't know of any lights in the attic.",
    "turn off all the lights except the kitchen and the office": "Turned off 6 lights.",
    "are the kitchen and office lights on": "Yes, the kitchen lights are on. Yes, the office desk lamp is on.",
    "is the freezer on": "Yes, the freezer is on.",
  };
  const replies = {};
  for (const request of Object.keys(talk)) replies[request] = (await home.ask(request)).reply;
  expect(replies).toEqual(talk);
});
