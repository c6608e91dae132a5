import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { fileURLToPath } from "node:url";
import { chromium } from "playwright-core";
import { build } from "vite";
import { afterAll, beforeAll, expect, test } from "vitest";
import which from "which";
import { barriersOn, PATIENCE_MS } from "../support/browser.ts";
import { appliance, HOME } from "./appliance.ts";
import { airOf } from "./fake-nmcli.ts";

const MARKUP = `<b>Café</b> "A&B"`;
const pathOf = (relative) => fileURLToPath(new URL(`../../${relative}`, import.meta.url));
const pageFolder = mkdtempSync(`${tmpdir()}/skillet-setup-`);
let browser = null;

beforeAll(async () => {
  [browser] = await Promise.all([
    chromium.launch({
      executablePath: await which("chromium"),
      args: ["--host-resolver-rules=MAP * ~NOTFOUND, EXCLUDE 127.0.0.1", "--no-proxy-server"],
    }),
    build({ configFile: pathOf("vite.config.ts"), logLevel: "warn", build: { outDir: pageFolder } }),
  ]);
});
afterAll(async () => {
  await browser?.close();
  rmSync(pageFolder, { recursive: true });
});

async function phoneAt(url, options = {}) {
  const phone = { viewport: { width: 360, height: 740 }, isMobile: true, hasTouch: true, locale: "en-US" };
  const page = await browser.newPage({ ...phone, timezoneId: "Europe/Stockholm", ...options });
  page.setDefaultTimeout(PATIENCE_MS);
  page.on("pageerror", (error) => expect.soft(error).toBeUndefined());
  await page.goto(url);
  return page;
}
const field = (page, name) => page.getByLabel(name, { exact: true });
const press = (page, name) => page.getByRole("button", { name, exact: true }).click();
async function expectUsable(page) {
  expect(await barriersOn(page)).toEqual([]);
  expect(await page.evaluate("document.documentElement.scrollWidth")).toBe(360);
}

test("R46: a phone goes through the page with a slip, a wrong password and then the right one", async () => {
  const others = ["WPA2", "", "WPA2 802.1X", "WPA3", "WPA2", "WPA2"].map((flags, n) => ({
    ssid: n ? `Next door ${n}` : "W".repeat(32),
    flags,
    signal: 65 - 10 * n,
  }));
  const device = await appliance({ pageFolder, air: airOf({ routers: [{ ...HOME, ssid: MARKUP }, ...others] }) });
  await device.untilHotspot();
  const page = await phoneAt(`${device.portalUrl}/setup`);
  await press(page, "Connect");
  await page.getByText("Choose a network.").waitFor();
  await page.getByText(MARKUP).click();
  await field(page, "Wi-Fi password").fill("wrong horse");
  await field(page, "Wi-Fi password").press("Enter");
  await field(page, "Town, for the weather (optional)").fill("Malmö");
  await page.getByText("Allow weather look-ups").click();
  await page.getByText("This page closes").waitFor();
  await expectUsable(page);

  await page.getByText("Extras (optional)").click();
  await field(page, "Telegram bot token").fill("nonsense");
  await page.getByText("Extras (optional)").click();
  await press(page, "Connect");
  await page.getByText("must be a bot token").waitFor();
  await page.locator("input:focus").fill("1:abc");
  await press(page, "Connect");
  await page.getByRole("heading", { name: `Joining “${MARKUP}”` }).waitFor();
  await expectUsable(page);
  await device.pass(4);
  await device.untilHotspot();

  const again = await phoneAt(`${device.portalUrl}/setup`, { colorScheme: "dark" });
  await again.getByText("The password seems to be wrong").waitFor();
  expect(await field(again, "Town, for the weather (optional)").inputValue()).toBe("Malmö");
  expect(await field(again, "Wi-Fi password").inputValue()).toBe("");
  await again.getByText("Extras (optional)").click();
  await expectUsable(again);
  await field(again, "Wi-Fi password").fill(HOME.password);
  await field(again, "Wi-Fi password").press("Enter");
  await again.getByRole("heading", { name: "Joining" }).waitFor();
  await device.pass(15);
  expect(device.air.profiles).toMatchObject([{ ssid: MARKUP, autoconnect: "yes" }]);
  expect(device.household.settings()).toMatchObject({
    timeZone: "Europe/Stockholm",
    "wifi.country": "SE",
    "weather.place": "Malmö",
    "consent.weather": "always",
    "telegram.token": "1:abc",
  });
});

test("on a cable, the spoken code lets a phone answer the questions", async () => {
  const device = await appliance({ pageFolder, air: airOf({ cable: true, radio: undefined }) });
  await device.pass(5);
  const page = await phoneAt(device.url, {
    timezoneId: "Asia/Kolkata",
    extraHTTPHeaders: { "x-forwarded-for": "phone" },
  });
  await press(page, "Say the code");
  await field(page, "Code").waitFor();
  await device.pass(5);
  await expectUsable(page);
  await field(page, "Code").fill(/The code is ([\d, ]+)/.exec(device.spoken())[1]);
  await press(page, "Pair");
  await field(page, "Room it stands in").fill("galley");
  await expectUsable(page);
  await press(page, "Finish");
  await page.waitForURL(`${device.url}/`);
  expect(device.household.settings()).toMatchObject({ room: "galley", "wifi.country": "IN", "consent.weather": "ask" });
});

test("the page follows the language that is chosen, and keeps what was typed", async () => {
  const device = await appliance({ pageFolder });
  await device.untilHotspot();
  const page = await phoneAt(`${device.portalUrl}/setup`);
  await field(page, "Room it stands in").fill("pantry");
  for (const [code, title, room, country] of [
    ["it", "Configura Skillet", "Stanza in cui si trova", "Svezia"],
    ["sv", "Installera Skillet", "Rummet där den står", "Sverige"],
    ["id", "Siapkan Skillet", "Ruangan tempat speaker", "Swedia"],
  ]) {
    await page.locator("select").first().selectOption(code);
    expect(await field(page, room).inputValue()).toBe("pantry");
    expect([await page.title(), await page.locator("html").getAttribute("lang")]).toEqual([title, code]);
    expect(await page.locator("option[value=SE]").textContent()).toBe(country);
  }
  await expectUsable(page);
});
