import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, onTestFinished, test } from "vitest";
import { barriersOn } from "../support/browser.ts";
import { llmServer } from "../support/llm-server.ts";
import { clipPath, speech } from "../support/speech.ts";
import { button, eventually, field, stand, textOf, type } from "./stand.ts";

/** The states that the orb goes through and the stretches that are lit, however briefly. */
async function watch(page) {
  await page.locator(".orb").waitFor();
  await page.evaluate(() => {
    window.seen = { states: [], lit: [], level: 0 };
    new MutationObserver(() => {
      const [orb, mark] = [".orb", "mark"].map((selector) => document.querySelector(selector));
      seen.states = [...new Set([...seen.states, orb.dataset.state])];
      seen.lit = [...new Set([...seen.lit, ...(mark ? [mark.textContent.trim()] : [])])];
      seen.level = Math.max(seen.level, Number(orb.style.getPropertyValue("--level")));
    }).observe(document.body, { subtree: true, attributes: true, childList: true, characterData: true });
  });
  return () => page.evaluate("seen");
}

/** Waits on the page's audio clock, which under load falls behind the wall's. */
async function whileItPlays(page, lengthMs) {
  await page.locator(".talk[aria-pressed=true]").waitFor();
  await page.evaluate(async (seconds) => {
    const clock = new AudioContext();
    while (clock.currentTime < seconds) await new Promise((resolve) => setTimeout(resolve, 50));
  }, lengthMs / 1000);
}

describe("talking", () => {
  test("a typed request starts a timer, whose buttons work and whose turn can be opened", async () => {
    const page = await stand.open();
    await type(page, "set a pasta timer for nine minutes");
    await textOf(page, ".reply").toMatch(/pasta.*9 minutes/i);
    await button(page, "Pause Pasta").click();
    await textOf(page, ".timer").toContain("Paused");
    await button(page, "+1 minute for Pasta").click();
    await textOf(page, ".timer .left").toMatch(/^(10:00|[89]:\d\d)$/);
    await eventually(() => stand.view("timers")).toMatchObject([{ seconds: 600 }]);

    await button(page, "Details").click();
    await textOf(page, "dialog").toMatch(/The grammar.*timer\.start.*seconds: 540.*Understanding [\d.,]+ (ms|sec)/s);
    expect(await barriersOn(page)).toEqual([]);
    await page.keyboard.press("Escape");
    await button(page, "Stop Pasta").click();
    await eventually(() => stand.view("timers")).toEqual([]);
    await button(page, "Undo").click();
    await textOf(page, ".timer").toContain("Pasta");
  });

  test("holding the button sends a real recording, and the reply plays in the browser", async () => {
    const lengthMs = await stand.intoMicrophone(0.4, "real-what-time", 0.3);
    const page = await stand.open("", { aloud: true });
    const seen = await watch(page);
    await button(page, "Hold to talk").hover();
    await page.mouse.down();
    await whileItPlays(page, lengthMs);
    await page.mouse.up();
    await textOf(page, ".heard").toMatch(/what time is it/i);
    await eventually(async () => (await seen()).lit[0]).toMatch(/^It's /);
    expect((await seen()).states).toEqual(expect.arrayContaining(["listening", "thinking", "speaking"]));
    expect((await seen()).level).toBeGreaterThan(0.2);
  });

  test("holding the space bar does the same", async () => {
    const lengthMs = await stand.intoMicrophone(0.4, "half-hour", 0.3);
    const page = await stand.open();
    await button(page, "Hold to talk").focus();
    await page.keyboard.down("Space");
    await whileItPlays(page, lengthMs);
    await page.keyboard.up("Space");
    await textOf(page, ".timer .name").toMatch(/^30 min/);
    expect(await button(page, "Hold to talk").getAttribute("aria-pressed")).toBe("false");
  });

  test("an uploaded recording is heard, and a dropped file that is none is refused", async () => {
    const page = await stand.open();
    await page.locator("input[type=file]").setInputFiles(clipPath("pasta-timer"));
    await textOf(page, ".timer .name").toBe("Pasta");
    const dataTransfer = await page.evaluateHandle(() => {
      const dropped = new DataTransfer();
      dropped.items.add(new File(["no sound"], "letter.mp3"));
      return dropped;
    });
    await page.dispatchEvent("main", "drop", { dataTransfer });
    await textOf(page, ".notice.troubled").toMatch(/recording|sound|audio/i);
  });

  test("hands-free wakes the speaker through the browser's microphone", async () => {
    // The file plays from the moment that the microphone opens, which on a busy machine is long before the socket does.
    const request = ["real-jarvis", 0.3, "half-hour", 8];
    await stand.intoMicrophone(2, ...request, ...request, ...request);
    const page = await stand.open();
    const seen = await watch(page);
    const sound = [];
    page.on("websocket", (socket) =>
      socket.on("framereceived", ({ payload }) => typeof payload === "string" || sound.push(payload)),
    );
    await field(page, "Hands-free").click();
    await textOf(page, ".timer .name").toMatch(/^30 min/);
    await eventually(() => sound.length).toBeGreaterThan(10);
    expect((await seen()).states).toContain("listening");
  });

  test("a turn spoken in the room shows as it goes, and muting shows too", async () => {
    const page = await stand.open();
    const seen = await watch(page);
    await page.locator(".orb[data-state=idle]").waitFor();
    await stand.room.say(await speech(0.5, "real-jarvis", 0.3, "real-date"));
    await textOf(page, ".heard").toMatch(/date/i);
    await eventually(async () => (await seen()).lit).toHaveLength(1);
    expect((await seen()).states).toEqual(expect.arrayContaining(["listening", "speaking"]));

    await button(page, "Mute").click();
    await page.locator(".orb[data-state=muted]").waitFor();
    await button(page, "Muted").click();
    await page.locator(".orb[data-state=idle]").waitFor();
  });

  test("a ring shows on any view, and its button stops it", async () => {
    const page = await stand.open("notes");
    await stand.act("timer.start", { seconds: 1, name: "egg" });
    await textOf(page, ".ringing").toContain("Egg timer is done");
    expect(await barriersOn(page)).toEqual([]);
    await button(page, "Stop").click();
    await page.locator(".ringing").waitFor({ state: "detached" });
    expect(await stand.view("timers")).toEqual([]);
  });

  test("a file is written only after a yes to its preview", async () => {
    const page = await stand.open();
    const path = join(stand.state, "workspace/hello.txt");
    await type(page, "create a file called hello.txt that says soup at seven");
    await textOf(page, ".excerpt").toMatch(/hello\.txt.*soup at seven/is);
    expect(await barriersOn(page)).toEqual([]);
    expect(existsSync(path)).toBe(false);
    await button(page, "Yes").click();
    await eventually(() => existsSync(path) && readFileSync(path, "utf8")).toMatch(/soup at seven/i);
    await button(page, "Yes").waitFor({ state: "detached" });
  });

  test("a language model's answer shows as it comes, and can be cancelled", async () => {
    const model = await llmServer();
    onTestFinished(() => stand.api("PATCH", "settings", { "llm.url": null }).then(model.close));
    model.script(["Rest it so that the gluten relaxes. ", "Then it rolls out thinly. And ", { stall: true }]);
    await stand.api("PATCH", "settings", model.settings);
    const page = await stand.open();
    await type(page, "why should pasta dough rest");
    await textOf(page, ".reply").toContain("gluten relaxes");
    await button(page, "Cancel").click();
    await eventually(() => model.chats[0].closed).toBe(true);
    await page.locator(".orb[data-state=idle]").waitFor();
  });

  test("the history opens a turn, and can be cleared", async () => {
    await stand.api("POST", "ask", { text: "what is six times seven" });
    const page = await stand.open("history");
    await page.getByText("What is six times seven", { exact: true }).click();
    await textOf(page, "details[open]").toMatch(/math\.calculate.*42/s);
    await button(page, "Clear history").click();
    await textOf(page, "main").toContain("No recent requests");
  });
});
