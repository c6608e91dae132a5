import { afterAll, afterEach, beforeAll, expect } from "vitest";
import { PATIENCE_MS, speakerAndBrowser } from "../support/browser.ts";
import { simulateZigbee } from "../support/devices.ts";
import { startMosquitto } from "../support/mosquitto.ts";

export const MARKUP = `<img src=x onerror="document.title='run'"><b>bold</b>`;

export let stand = null;
export let bridge = null;
let mosquitto = null;

beforeAll(async () => {
  mosquitto = await startMosquitto();
  const off = { state: "OFF", brightness: 127 };
  bridge = await simulateZigbee(await mosquitto.client(), {
    "Big Bertha": ["bulb", off],
    "<i>Lamp<i>": ["bulb", off],
    "Hall thermostat": ["thermostat", { current_heating_setpoint: 20, local_temperature: 19.5 }],
  });
  stand = await speakerAndBrowser(["timeZone=Europe/Rome", `mqtt.url=${mosquitto.url}`]);
});
afterEach(async () => {
  await Promise.all(stand.browser.contexts().map((context) => context.close()));
  for (const { id } of await stand.view("timers")) await stand.act("timer.cancel", { id });
  expect(stand.misdeeds.splice(0)).toEqual([]);
});
afterAll(() => Promise.all([stand?.close(), mosquitto?.close()]));

export const eventually = (read) => expect.poll(read, { timeout: PATIENCE_MS, interval: 80 });
export const textOf = (page, selector) =>
  eventually(async () => (await page.locator(selector).allInnerTexts()).join("\n"));
export const button = (page, name) => page.getByRole("button", { name, exact: true });
export const field = (page, name) => page.getByLabel(name, { exact: true });

export async function enter(page, name, text) {
  await field(page, name).fill(text);
  await field(page, name).press("Enter");
}
export const type = (page, text) => enter(page, "Type a request", text);
