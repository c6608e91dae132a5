import { existsSync, mkdirSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { describe, expect, test } from "vitest";
import { RAGU, song } from "./furnish.ts";
import { bridge, button, enter, eventually, field, MARKUP, stand, textOf } from "./stand.ts";

const itemsOn = async (list) => (await stand.view("lists")).find(({ name }) => name === list)?.items;
const fileOf = (name, text) => ({ name, mimeType: "text/plain", buffer: Buffer.from(text) });

describe("editing", () => {
  test("a list is made, added to, reworded, ticked and deleted, and another page follows", async () => {
    const [page, other] = await Promise.all([stand.open("lists"), stand.open("lists?at=party")]);
    await button(page, "New list").click();
    await enter(page, "Name", "party");
    await textOf(page, ".tabs [aria-current]").toBe("Party");
    await enter(page, "Add an item", "candles");
    await textOf(other, ".rows").toBe("Candles");

    await button(page, "Edit candles").click();
    await enter(page, "Item", "sparklers");
    await field(page, "Sparklers").check();
    await eventually(() => itemsOn("party")).toMatchObject([{ text: "sparklers", ticked: true }]);
    await button(page, "Undo").click();
    await eventually(() => field(page, "Sparklers").isChecked()).toBe(false);

    await button(page, "Delete the list").click();
    await button(page, "No").click();
    expect(await itemsOn("party")).toHaveLength(1);
    await button(page, "Delete the list").click();
    await button(page, "Yes").click();
    await eventually(() => itemsOn("party")).toBeUndefined();
  });

  test("undo is offered only for a change, and only until somebody makes another", async () => {
    await stand.act("list.add", { list: "todo", items: ["oil the pan"] });
    const page = await stand.open("lists?at=todo");
    await enter(page, "Add an item", "oil the pan");
    await textOf(page, ".notice").toContain("already");
    expect(await button(page, "Undo").count()).toBe(0);
    await button(page, "Delete oil the pan").click();
    await button(page, "Undo").waitFor();
    await stand.act("timer.start", { seconds: 3600 });
    await button(page, "Undo").waitFor({ state: "detached" });
    await textOf(page, ".notice").toContain("oil the pan");
  });

  test("a memory is added, reworded and forgotten", async () => {
    const page = await stand.open("notes?at=memories");
    await enter(page, "Add something to remember", "the cat eats at six");
    await page.getByRole("button", { name: /^Edit the cat/i }).click();
    await page.getByRole("textbox", { name: "Text" }).fill("the cat eats at five");
    await button(page, "Save").click();
    await textOf(page, ".note").toContain("at five");
    await page.getByRole("button", { name: /^Delete the cat/i }).click();
    await eventually(() => stand.view("memories")).toEqual([]);
  });

  test("an alarm is set in the speaker's time zone, whatever the browser's, and then moved", async () => {
    const page = await stand.open("schedule", { timezoneId: "Pacific/Auckland" });
    const inRome = async () =>
      (await stand.view("alarms")).map(({ atMs }) =>
        new Date(atMs).toLocaleString("en-GB", {
          timeZone: "Europe/Rome",
          weekday: "short",
          hour: "2-digit",
          minute: "2-digit",
        }),
      );
    await button(page, "New alarm").click();
    await field(page, "Name (optional)").fill("bread");
    await field(page, "Time").fill("05:15");
    await page.getByRole("combobox").selectOption("week");
    await page.locator(".days label:has(:checked)").click();
    await page.locator(".days").getByText("Wed").click();
    await button(page, "Save").click();
    await eventually(inRome).toEqual(["Wed 05:15"]);

    await button(page, "Edit bread").click();
    await enter(page, "Time", "17:30");
    await eventually(inRome).toEqual(["Wed 17:30"]);
    expect(await stand.view("alarms")).toMatchObject([{ label: "bread", repeat: { every: "week", weekdays: [3] } }]);
    await button(page, "Delete bread").click();
    await eventually(inRome).toEqual([]);
  });

  test("a device is switched, and given a room and an alias that speech then knows", async () => {
    const page = await stand.open("home");
    await page.getByRole("switch", { name: "Big Bertha" }).click();
    await eventually(() => bridge.states["Big Bertha"].state).toBe("ON");
    await page.getByRole("button", { name: /^Big Bertha/ }).click();
    await field(page, "Room").fill("pantry");
    await enter(page, "Also called (with commas between)", "the moon, glow worm");
    await textOf(page, "section:has(h2:text('Pantry'))").toMatch(/Big Bertha.*glow worm/s);
    await stand.api("POST", "ask", { text: "turn off the glow worm" });
    await eventually(() => page.getByRole("switch", { name: "Big Bertha" }).isChecked()).toBe(false);
  });

  test("recipes are uploaded, one that is too big is refused by name, and a step shows in the kitchen", async () => {
    const page = await stand.open("recipes");
    await page
      .locator("input[type=file]")
      .setInputFiles([fileOf("huge.md", "x".repeat(300_000)), fileOf("ragu.md", RAGU)]);
    await textOf(page, ".uploads").toMatch(/1 file uploaded.*huge\.md: That file is too big/s);
    await button(page, "Weeknight ragù").click();
    await page.getByRole("button", { name: /brown the beef/ }).click();
    await page.getByRole("link", { name: "Kitchen" }).click();
    await textOf(page, ".cooking").toMatch(/Step 2 of 5.*brown the beef/is);
    await button(page, "Next step").click();
    await textOf(page, ".cooking").toContain("simmer gently");
  });

  test("a song is uploaded, played and paused", async () => {
    const page = await stand.open("music");
    await page
      .locator("input[type=file]")
      .setInputFiles(song(join(stand.folder, "a.flac"), "Slow Roast", "The Ladles"));
    await page.getByRole("button", { name: /^Slow Roast/ }).click();
    await textOf(page, ".playing").toMatch(/Slow Roast.*The Ladles/s);
    await button(page, "Pause the music").click();
    await eventually(() => stand.view("playing")).toMatchObject({ mode: "paused" });
  });

  test("a song and a recipe are deleted after a yes, and a song that is copied in shows by itself", async () => {
    const page = await stand.open("music");
    mkdirSync(join(stand.state, "music"), { recursive: true });
    await stand.api("GET", "music");
    const path = song(join(stand.state, "music", "b.flac"), "Quick Fry", "The Ladles");
    await button(page, "Delete Quick Fry").click();
    await button(page, "Cancel").click();
    expect(existsSync(path)).toBe(true);
    await button(page, "Delete Quick Fry").click();
    await button(page, "Yes").click();
    await button(page, "Delete Quick Fry").waitFor({ state: "detached" });
    expect(existsSync(path)).toBe(false);

    await page.getByRole("link", { name: "Recipes" }).click();
    await page.getByRole("heading", { name: "Recipes" }).waitFor();
    await page.locator("input[type=file]").setInputFiles(fileOf("toast.md", "# Toast"));
    await button(page, "Delete Toast").click();
    await button(page, "Yes").click();
    await button(page, "Toast").waitFor({ state: "detached" });
  });

  test("right-to-left words keep their direction, and a long name stays on one line of its tab", async () => {
    const [list, item] = ["things for the long weekend away with both grandparents", "مرحبا!"];
    await stand.act("list.add", { list, items: [item], create: true });
    const { name } = (await stand.view("lists")).find(({ items }) => items[0]?.text === item);
    const page = await stand.open(`lists?at=${name}`, { viewport: { width: 320, height: 700 } });
    const [first, last] = await page.getByText(item, { exact: true }).evaluate(({ firstChild: text }) =>
      [0, text.length - 1].map((at) => {
        const range = new Range();
        range.setStart(text, at);
        range.setEnd(text, at + 1);
        return range.getBoundingClientRect().x;
      }),
    );
    expect(last).toBeLessThan(first);
    expect((await page.locator(".tabs [aria-current] span").boundingBox()).height).toBeLessThan(30);
  });

  test("editing a file shows a preview, and makes its next version", async () => {
    const page = await stand.open("files");
    const text = page.getByRole("textbox", { name: "Text" });
    await button(page, "New file").click();
    await field(page, "File name").fill("plan.md");
    for (const [words, saved] of [
      ["first\n", "plan.md"],
      ["second\n", "plan_v2.md"],
    ]) {
      await text.fill(words);
      await button(page, "Save").click();
      await textOf(page, ".excerpt").toContain(words.trim());
      await button(page, "Yes").click();
      await page.getByRole("button", { name: saved }).click();
      expect(await text.inputValue()).toBe(words);
    }
    expect(readFileSync(join(stand.state, "workspace/plan.md"), "utf8")).toBe("first\n");
  });

  test("markup in what people and devices have named is only text", async () => {
    await stand.act("timer.start", { seconds: 600, name: MARKUP });
    await stand.act("list.add", { list: "todo", items: [MARKUP] });
    await stand.act("note.add", { text: MARKUP });
    await stand.api("POST", "ask", { text: MARKUP });
    const page = await stand.open();
    for (const view of ["", "lists?at=todo", "notes", "history", "home"]) {
      await page.goto(`${stand.url}/#/${view}`);
      await textOf(page, "main").toMatch(view === "home" ? /<i>lamp/i : /<b>bold<\/b>/i);
      expect(await page.locator("main img, b:text('bold'), i:text('lamp')").count()).toBe(0);
    }
  });
});
