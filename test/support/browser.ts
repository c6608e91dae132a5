import { execFileSync } from "node:child_process";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import axe from "axe-core";
import { chromium } from "playwright-core";
import which from "which";
import { openRoom } from "../../bench/live-room.ts";
import { wavOf } from "../../src/adapters/web/wav.ts";
import { SAMPLE_RATE } from "../../src/core/audio.ts";
import { speech } from "./speech.ts";

/** A name that the browser leads to loopback. Under it a page is as on a phone: unpaired, and with no microphone. */
const LAN_NAME = "kitchen.test";
export const PATIENCE_MS = 80_000;

/** A notice goes after a few seconds, which a busy machine can take to get to its button. */
export function linger() {
  const after = window.setTimeout;
  window.setTimeout = (work, ms, ...rest) => after(work, ms >= 7000 ? Math.max(ms, 60_000) : ms, ...rest);
}

/** The real `skillet run` in a room of pipes, and a real Chromium whose microphone plays what `intoMicrophone` gives. */
export async function speakerAndBrowser(settings = []) {
  execFileSync(fileURLToPath(new URL("../../bin/build-page", import.meta.url)));
  const folder = mkdtempSync(join(tmpdir(), "skillet-page-"));
  const [state, microphone] = ["state", "microphone.wav"].map((name) => join(folder, name));
  const launching = chromium.launch({
    executablePath: await which("chromium"),
    args: [
      "--use-fake-device-for-media-stream",
      "--use-fake-ui-for-media-stream",
      `--use-file-for-fake-audio-capture=${microphone}%noloop`,
      `--host-resolver-rules=MAP ${LAN_NAME} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1`,
      "--no-proxy-server",
    ],
  });
  let port = 0;

  const stand = {
    folder,
    state,
    /** Whatever a page should never do: throw, break its security policy, or contact another host. */
    misdeeds: [],
    async start() {
      const all = [`web.port=${port}`, `web.names=${LAN_NAME}`, "web.lan=false", "followUp=false", ...settings];
      stand.room = openRoom({ state, noise: new Float32Array(1), settings: all });
      const ready = await stand.room.wait("ready", 0, 110);
      if (!ready?.url) throw new Error(`The speaker did not start: ${stand.room.log()}`);
      port = new URL(ready.url).port;
      stand.url = ready.url;
    },
    async api(method, path, body = undefined) {
      const headers = body && { "content-type": "application/json" };
      const response = await fetch(`${stand.url}/api/${path}`, { method, headers, body: JSON.stringify(body) });
      return response.status === 204 ? undefined : response.json();
    },
    act: (id, slots = {}) => stand.api("POST", `actions/${id}`, slots),
    view: (name) => stand.api("GET", `views/${name}`),
    /** Chromium reads the file each time that a page opens the microphone. */
    async intoMicrophone(...parts) {
      const samples = await speech(...parts);
      writeFileSync(microphone, wavOf([{ samples }], SAMPLE_RATE));
      return (1000 * samples.length) / SAMPLE_RATE;
    },
    /** A page in a browser profile of its own. */
    async open(path = "", { lan = false, aloud = false, ...options } = {}) {
      const origin = `http://${lan ? LAN_NAME : "127.0.0.1"}:${port}`;
      const context = await stand.browser.newContext({ locale: "en-GB", reducedMotion: "reduce", ...options });
      context.setDefaultTimeout(PATIENCE_MS);
      context.on("request", (request) => request.url().startsWith(origin) || stand.misdeeds.push(request.url()));
      context.on("weberror", (thrown) => stand.misdeeds.push(thrown.error().stack));
      context.on("console", (line) => /Content.Security.Policy/i.test(line.text()) && stand.misdeeds.push(line.text()));
      await context.addInitScript(`if (location.host) localStorage.playsReplies ??= ${aloud}`);
      await context.addInitScript(linger);
      const page = await context.newPage();
      await page.goto(`${origin}/#/${path}`);
      return page;
    },
    async close() {
      await Promise.all([stand.room.close(), (await launching).close()]);
      rmSync(folder, { recursive: true, force: true });
    },
  };
  [stand.browser] = await Promise.all([launching, stand.start()]);
  return stand;
}

/** What axe finds wrong with the page as it stands. */
export async function barriersOn(page) {
  if (!(await page.evaluate("'axe' in window"))) await page.evaluate(axe.source);
  const { violations } = await page.evaluate("axe.run({ resultTypes: ['violations'] })");
  return violations.flatMap(({ id, impact, nodes }) => nodes.map(({ html }) => `${impact} ${id}: ${html}`));
}
