import { readFileSync } from "node:fs";
import { expect, onTestFinished, test, vi } from "vitest";
import { inboxOf } from "../../src/adapters/update/releases.ts";
import { barriersOn, linger, PATIENCE_MS } from "../support/browser.ts";
import { webSpeaker } from "../support/web.ts";
import { updateSite } from "../update/site.ts";
import { stand, textOf } from "./stand.ts";

test("an update file is handed to the updater, and any other file is refused with a reason", async () => {
  const { env, site, bundle } = updateSite();
  for (const [name, value] of Object.entries(env)) vi.stubEnv(name, value);
  onTestFinished(vi.unstubAllEnvs);
  const { url } = await webSpeaker({ desk: { pageFolder: undefined } });
  const page = await stand.browser.newPage({ reducedMotion: "reduce" });
  page.setDefaultTimeout(PATIENCE_MS);
  await page.addInitScript(linger);
  await page.goto(`${url}/#/settings?at=backup`);
  const picker = page.locator("section", { hasText: "Choose an update file" }).locator("input");
  const send = (buffer) => picker.setInputFiles({ name: "a.skillet-update", mimeType: "text/plain", buffer });

  await send(Buffer.alloc(20_000_000, "x"));
  await textOf(page, ".notice").toMatch(/not .*update/);
  const good = await bundle("99.0.0");
  await send(good);
  await textOf(page, "main").toContain("Version 99.0.0 will be installed");
  expect(readFileSync(inboxOf(site))).toEqual(good);
  expect(await barriersOn(page)).toEqual([]);
});
