import { expect, it } from "vitest";
import { defaultSettings } from "../../src/core/settings.ts";
import { needsConsent } from "../../src/wiring/servers.ts";
import { fakeInternet } from "../support/internet.ts";

const outside = (consent) => ({ ...defaultSettings(), "llm.url": "https://llm.example", "consent.llm": consent });

it.each([
  ["ask", true],
  ["never", false],
])("a server outside the home is not even looked up while consent is %s", async (consent, asks) => {
  const { wires, sent } = await fakeInternet();
  expect(await needsConsent("llm", outside(consent), wires)).toBe(asks);
  expect(sent).toEqual([]);
});

it("a server at home needs no consent", async () => {
  const { wires } = await fakeInternet(undefined, { "broker.local": ["127.0.0.1"] });
  const settings = { ...defaultSettings(), "mqtt.url": "mqtt://broker.local" };
  expect(await needsConsent("mqtt", settings, wires)).toBe(false);
});
