import { once } from "node:events";
import { readFileSync } from "node:fs";
import { createServer } from "node:net";
import { describe, expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../src/adapters/clock.ts";
import { barriersOn } from "../support/browser.ts";
import { speech } from "../support/speech.ts";
import { ANNA, fakeTelegram, TOKEN } from "../support/telegram.ts";
import { button, enter, eventually, field, stand, textOf, type } from "./stand.ts";

const settingOf = async (name) => (await stand.api("GET", "settings")).find(({ key }) => key === name);

describe("owning", () => {
  test("a browser from the network sees nothing until it has the spoken code, and nothing once revoked", async () => {
    const phone = await stand.open("lists", { lan: true });
    await textOf(phone, "h1").toBe("Pair with your Skillet");
    expect(await phone.evaluate(async () => (await fetch("/api/views/lists")).status)).toBe(401);
    const sinceS = stand.room.nowS();
    await button(phone, "Say the code").click();
    const [code] = (await stand.room.wait("reply", sinceS)).text.replace(/\D/g, "").match(/\d{6}/);
    await field(phone, "What to call this device").fill("Counter tablet");
    await enter(phone, "Code", code === "000000" ? "111111" : "000000");
    await textOf(phone, "[role=alert]").toContain("not the code");
    expect(await barriersOn(phone)).toEqual([]);
    await enter(phone, "Code", code);
    await textOf(phone, "h1").toBe("Lists");
    await stand.act("stop");

    await phone.getByRole("link", { name: "Kitchen" }).click();
    await type(phone, "what is two plus two");
    await textOf(phone, ".reply").toContain("4");
    await button(phone, "Hold to talk").click();
    await textOf(phone, "dialog").toContain("The microphone needs HTTPS");

    const owner = await stand.open("settings?at=access");
    await owner.locator("li", { hasText: "Counter tablet" }).getByRole("button").click();
    await button(owner.getByRole("dialog"), "Revoke").click();
    await textOf(phone, "h1").toBe("Pair with your Skillet");
  });

  test("a token is shown once, and works", async () => {
    const page = await stand.open("settings?at=access");
    await button(page, "New token").click();
    await enter(page, "Name", "Doorbell");
    const token = await page.getByLabel("Copy it now").inputValue();
    const response = await fetch(`${stand.url}/api/session`, { headers: { authorization: `Bearer ${token}` } });
    expect(await response.json()).toMatchObject({ access: "token" });
    await button(page, "Close").click();
    await textOf(page, ".rows").toContain("Doorbell");
  });

  test("a bad setting is refused and kept for mending, a secret never comes back, and a connection is tested", async () => {
    const page = await stand.open("settings?at=voice");
    await enter(page, "Quiet hours", "all night");
    await textOf(page, ".notice.troubled").toContain("22:00-07:00");
    expect(await field(page, "Quiet hours").inputValue()).toBe("all night");
    await page.getByRole("switch", { name: "Chimes" }).click();
    await eventually(() => settingOf("sounds")).toMatchObject({ value: "false" });

    await page.getByRole("link", { name: "Smart home" }).click();
    await enter(page, "Access token", "open-sesame");
    await eventually(() => field(page, "Access token").getAttribute("placeholder")).toBe("Saved, and never shown");
    expect(await field(page, "Access token").inputValue()).toBe("");
    await button(page, "Remove").click();
    await eventually(() => settingOf("homeAssistant.token")).toMatchObject({ set: false });
    await button(page, "Test").first().click();
    await page.locator(".finding.ok").first().waitFor();
  });

  test("a voice server can be tested as soon as its address is typed", async () => {
    const server = createServer().listen(0, "127.0.0.1");
    await once(server, "listening");
    const url = `tcp://127.0.0.1:${server.address().port}`;
    await once(server.close(), "close");
    onTestFinished(() => stand.api("PATCH", "settings", { "voice.url": null }));
    const page = await stand.open("settings?at=voice");
    const card = page.locator("form", { has: field(page, "Voice server") });
    await card.locator("summary").click();
    expect(await button(card, "Test").count()).toBe(0);
    await field(page, "Voice server").fill(url);
    await button(card, "Save and test").click();
    await textOf(page, ".finding.fail").toContain(`${url} cannot be used`);
  });

  test("every setting has a place", async () => {
    const page = await stand.open("settings");
    await field(page, "Wake phrase").waitFor();
    const labels = {};
    for (const link of await page.locator(".sections a").all()) {
      if (/Health|Backup/.test(await link.innerText())) continue;
      await link.click();
      await eventually(() => link.getAttribute("aria-current")).toBe("true");
      const pairs = await page.$$eval(".setting label", (all) =>
        all.map((label) => [label.htmlFor, label.textContent]),
      );
      Object.assign(labels, Object.fromEntries(pairs));
    }
    expect(Object.keys(labels).sort()).toEqual((await stand.api("GET", "settings")).map(({ key }) => key).sort());
  });

  test("a wake phrase is tried out live", async () => {
    const page = await stand.open("settings?at=voice");
    await button(page, "Try “jarvis”").click();
    await textOf(page, ".trial").toContain("Say “jarvis”");
    await page.locator(".meter").evaluate((meter) => {
      new MutationObserver(() => (window.moved ||= meter.ariaValueNow > 0)).observe(meter, { attributes: true });
    });
    await stand.room.say(await speech(0.5, "real-jarvis", 0.5));
    await textOf(page, ".trial").toContain("Heard it once");
    await eventually(() => page.evaluate("window.moved")).toBe(true);
    await Promise.all([page.waitForResponse("**/api/wake/trial"), button(page, "Stop trying").click()]);
  });

  test("Telegram is paired by a QR code, after a yes to what that means", async () => {
    const telegram = await fakeTelegram(systemClock);
    await stand.api("PATCH", "settings", { "telegram.url": telegram.url });
    expect(await settingOf("telegram.url")).toMatchObject({ value: telegram.url });
    const page = await stand.open("settings?at=telegram");
    await enter(page, "Bot token", TOKEN);
    await button(page, "Pair a phone").click();
    await button(page, "Agree and go on").click();
    await page.getByRole("img", { name: "QR code" }).waitFor();
    const link = new URL(await page.getByRole("link", { name: "Open in Telegram" }).getAttribute("href"));
    telegram.write(ANNA, `/start ${link.searchParams.get("start")}`);
    await textOf(page, ".rows").toContain(ANNA.first_name);
    await page.getByRole("dialog").waitFor({ state: "detached" });
    await button(page, "Unpair").click();
    await eventually(() => stand.view("chats")).toEqual([]);
    await stand.api("PATCH", "settings", { "telegram.token": null });
  });

  test("a backup brings back what was deleted", async () => {
    await stand.act("note.add", { text: "the starter lives in the fridge door" });
    const page = await stand.open("settings?at=backup");
    const [download] = await Promise.all([page.waitForEvent("download"), page.getByText("Download a backup").click()]);
    await stand.act("note.delete", { id: (await stand.view("notes"))[0].id });
    const buffer = readFileSync(await download.path());
    await page.locator("input[type=file]").setInputFiles({ name: "backup.json", mimeType: "application/json", buffer });
    await textOf(page, ".finding").toBe("1 thing restored.");
    expect((await stand.view("notes"))[0].text).toMatch(/starter/);
  });
});
