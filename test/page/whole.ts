import { describe, expect, test } from "vitest";
import { barriersOn } from "../support/browser.ts";
import { furnish } from "./furnish.ts";
import { eventually, field, stand, textOf, type } from "./stand.ts";

/** Each view, with something that it shows once it has loaded. */
const VIEWS = {
  "": ".cooking",
  lists: ".tick",
  schedule: ".figure",
  recipes: ".method",
  notes: ".note",
  music: ".rows .entry",
  home: ".device",
  files: ".rows .entry",
  history: ".turn",
  more: ".tile",
  ...Object.fromEntries(
    ["voice", "place", "answers", "home", "calendar", "telegram", "access", "consent", "privacy", "advanced"].map(
      (at) => [`settings?at=${at}`, `.setting`],
    ),
  ),
  "settings?at=backup": ".picker",
  "settings?at=health": ".finding",
};

describe("the whole page", () => {
  test("the first load is under 150 kB, and leaves the other views for later", async () => {
    const page = await stand.open();
    await page.locator(".clock").waitFor();
    const loads = await page.evaluate(() =>
      ["navigation", "resource"].flatMap((kind) => performance.getEntriesByType(kind)).map((entry) => entry.toJSON()),
    );
    const bytes = loads.reduce((sum, { encodedBodySize }) => sum + encodedBodySize, 0);
    expect(bytes).toBeGreaterThan(10_000);
    expect(bytes).toBeLessThan(150_000);
    expect(loads.filter(({ name }) => /assets\/(settings|lists)/.test(name))).toEqual([]);
    const { errors } = await (await page.context().newCDPSession(page)).send("Page.getAppManifest");
    expect(errors).toEqual([]);
  });

  test("axe finds nothing on any view, on a light tablet or a dark phone, and nothing overflows", async () => {
    await furnish(stand);
    await stand.act("timer.start", { seconds: 600, name: "a very long name for a very ordinary pot of rice" });
    const looks = [
      { colorScheme: "light", viewport: { width: 1180, height: 820 } },
      { colorScheme: "dark", viewport: { width: 360, height: 740 } },
    ];
    const faults = looks.map(async (look) => {
      const page = await stand.open("", look);
      const found = [];
      for (const [view, loaded] of Object.entries(VIEWS)) {
        await page.evaluate(async (hash) => {
          location.hash = hash;
          for (const _ of [1, 2]) await new Promise(requestAnimationFrame);
        }, `/${view}`);
        await page.locator(loaded).first().waitFor({ state: "attached" });
        const overflows = await page.$eval("main", (main) => main.scrollWidth > main.clientWidth);
        found.push(
          ...[...(await barriersOn(page)), ...(overflows ? ["overflows"] : [])].map(
            (fault) => `${look.colorScheme} ${view}: ${fault}`,
          ),
        );
      }
      return found;
    });
    expect((await Promise.all(faults)).flat()).toEqual([]);
  });

  test("thousands of items are drawn a batch at a time, and all can be searched", async () => {
    const lists = { hoard: Array.from({ length: 4900 }, (_, n) => ({ text: `jar ${n} of jam` })) };
    const backup = { ...(await stand.api("GET", "backup")), lists };
    await fetch(`${stand.url}/api/restore`, {
      method: "POST",
      headers: { "content-type": "application/octet-stream" },
      body: JSON.stringify(backup),
    });
    const page = await stand.open("lists?at=hoard");
    const rows = () => page.locator(".tick").count();
    await eventually(rows).toBe(60);
    await page
      .locator(".tick")
      .last()
      .evaluate((row) => row.scrollIntoView());
    await eventually(rows).toBe(120);
    await field(page, "Search").fill("jar 4899");
    await textOf(page, ".rows").toBe("Jar 4899 of jam");
  });

  test("it says when the speaker is away, even after a reload, and carries on when it is back", async () => {
    await stand.act("timer.start", { seconds: 3000, name: "stock" });
    const [page, reloaded] = await Promise.all([stand.open(), stand.open()]);
    await reloaded.evaluate(() => navigator.serviceWorker.ready);
    await reloaded.reload();
    for (const each of [page, reloaded]) await textOf(each, ".timer").toContain("Stock");
    await stand.room.close();
    try {
      await textOf(page, ".offline").toContain("Not connected");
      await type(page, "what is two plus two");
      await textOf(page, ".notice").toContain("did not answer");
      await reloaded.reload();
      await textOf(reloaded, "h1").toBe("Not connected");
    } finally {
      await stand.start();
    }
    await page.locator(".offline").waitFor({ state: "detached" });
    await field(page, "Type a request").press("Enter");
    await textOf(page, ".reply").toContain("4");
    await textOf(reloaded, ".timer").toContain("Stock");
  });
});
