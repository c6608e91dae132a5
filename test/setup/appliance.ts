import { once } from "node:events";
import { createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { onTestFinished, vi } from "vitest";
import { openSetup } from "../../src/wiring/setup.ts";
import { manualClock } from "../support/manual-clock.ts";
import { scratchFolder } from "../support/scratch.ts";
import { clientOf, webSpeaker } from "../support/web.ts";
import { airOf, hotspotOf, nmcli } from "./fake-nmcli.ts";
// Loaded now, so that no simulated time passes while it loads.
import "../../src/surfaces/setup/portal.ts";

export const HOME = { ssid: "Casa", flags: "WPA2", password: "correct horse" };
export const wifiOf = (given = {}) => ({
  ssid: HOME.ssid,
  password: HOME.password,
  security: "wpa",
  hidden: false,
  ...given,
});

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** The real speaker, setup and web app on a manual clock, with a fake NetworkManager and systemd. */
export async function appliance({
  air = airOf({ routers: [{ ...HOME }] }),
  folder = scratchFolder(),
  pageFolder = `${folder}/page`,
  clock = manualClock(),
  settings = { "system.portal": true },
} = {}) {
  const system = { calls: [], synchronised: false, name: "skillet.local", restarts: 0 };
  const wait = (ms) => new Promise((resolve) => clock.after(ms, resolve));
  async function run(program, args) {
    if (program === "nmcli") return nmcli(air, args, wait);
    if (program === "busctl") return `s "${system.name}"\n`;
    if (args[0] === "show") return system.synchronised ? "yes\n" : "no\n";
    system.calls.push(args.slice(1).join(" "));
    if (args[1] === "set-time") clock.jump(1000 * args[2].slice(1) - clock.wallMs());
    return "";
  }

  const home = await webSpeaker({ folder, clock, settings, desk: { pageFolder } });
  const { household, log } = home;
  const portal = { host: "127.0.0.1", port: await freePort() };
  const part = openSetup(
    { folder, clock, log, settings: household.settings },
    { run, portal, pageFolder },
    () => system.restarts++,
  );
  household.outside.setup = part.port;
  const takeUp = household.outside.setSetting;
  household.outside.setSetting = (key, value) => {
    takeUp(key, value);
    part.adjust(key);
  };
  part.attend(home.hub);
  onTestFinished(part.close);
  await part.port.page();

  /** Files and sockets take real time, so each simulated second waits until they are done. */
  async function pass(seconds) {
    for (let n = 0; n < seconds; n++) {
      await clock.advance(1000);
      while (process.getActiveResourcesInfo().some((kind) => /^(FSReq|CloseReq|GetAddrInfo)/.test(kind)))
        await sleep(1);
    }
  }
  const portalUrl = `http://${portal.host}:${portal.port}`;
  const phone = clientOf(portalUrl);
  const isOpen = () =>
    phone.get("/generate_204").then(
      () => !!hotspotOf(air),
      () => false,
    );
  return {
    ...home,
    air,
    system,
    part,
    setup: part.port,
    pass,
    portalUrl,
    hotspotPhone: phone,
    spoken: () => home.said.map(({ text }) => text).join(" "),
    /** Gives the seconds that it took. */
    async untilHotspot() {
      for (let seconds = 0; seconds < 120; seconds++, await pass(1)) {
        // The portal is loaded when it is first needed, which takes no simulated time.
        await vi.dynamicImportSettled();
        if (await isOpen()) return seconds;
      }
      throw new Error(`The hotspot did not open: ${log.lines}`);
    },
    view: async () => (await phone.get("/api/setup")).body,
    submit: (form) => phone.post("/api/setup", { nowMs: clock.wallMs(), settings: {}, ...form }),
  };
}

/** One that has joined the home's Wi-Fi through its hotspot. */
export async function setUpAppliance(options) {
  const device = await appliance(options);
  await device.untilHotspot();
  await device.submit({ wifi: wifiOf(), settings: { "weather.place": "Turin", room: "pantry" } });
  await device.pass(20);
  return device;
}
