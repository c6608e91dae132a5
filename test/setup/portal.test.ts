import { readFileSync, writeFileSync } from "node:fs";
import { expect, test } from "vitest";
import { scratchFolder } from "../support/scratch.ts";
import { appliance, HOME, setUpAppliance, wifiOf } from "./appliance.ts";
import { airOf, hotspotOf } from "./fake-nmcli.ts";

const openings = (air) => air.calls.filter((args) => args.includes("add") && args.includes("ap")).length;

test("a new speaker opens a protected hotspot, says how to join, and ends up on the home's Wi-Fi", async () => {
  const device = await appliance({ air: airOf({ routers: [HOME], radio: "off" }) });
  const phases = [];
  device.setup.onChange(({ phase }) => phases.push(phase));
  await device.untilHotspot();
  await device.pass(3);
  const { ssid, password } = hotspotOf(device.air);
  expect(password).toMatch(/^\d{10}$/);
  expect(device.spoken()).toContain(`join the Wi-Fi called ${ssid}.`);
  expect(device.spoken().replace(/[,. ]/g, "")).toContain(`${password}Again:${password}`);
  expect((await device.view()).networks).toEqual([{ ssid: "Casa", signal: 70, security: "wpa" }]);

  device.system.name = "skillet-2.local";
  const settings = { "wifi.country": "se", timeZone: "Europe/Stockholm", "wake.phrases": "Hey Chef", room: " " };
  expect((await device.submit({ wifi: wifiOf(), settings })).status).toBe(200);
  await device.pass(15);
  expect(device.spoken()).toContain("open skillet dash 2 dot local, or 1 9 2 dot 1 6 8 dot 1 dot 5 7.");
  expect(device.household.settings()).toMatchObject({
    timeZone: "Europe/Stockholm",
    "wake.phrases": ["hey chef"],
    room: "kitchen",
  });
  expect(device.system.calls).toEqual(["start skillet-wifi-country@SE.service"]);
  expect(device.air.profiles).toMatchObject([
    { ssid: "Casa", autoconnect: "yes", "connection.autoconnect-retries": "0" },
  ]);
  expect(phases).toEqual(["idle", "hotspot", "joining", "idle"]);
  await expect(device.view()).rejects.toThrow("ECONNREFUSED");
  expect(device.log.lines).toEqual([]);
});

test("R45: the probes of Apple, Android and Windows get an uncached redirect, and the web app is not there", async () => {
  const device = await appliance();
  await device.untilHotspot();
  for (const [host, path] of [
    ["captive.apple.com", "/hotspot-detect.html"],
    ["connectivitycheck.gstatic.com", "/generate_204"],
    ["www.msftconnecttest.com", "/connecttest.txt"],
    ["rebound.example", "/api/setup"],
    ["127.0.0.1", "/"],
    ["127.0.0.1", "/api/views/lists"],
    ["127.0.0.1", "/assets/..%2Findex.html"],
  ]) {
    const { status, headers } = await device.hotspotPhone.get(path, { host });
    expect([path, status, headers.location, headers["cache-control"]]).toEqual([
      path,
      302,
      "http://127.0.0.1/setup",
      "no-store",
    ]);
  }
});

test.for([
  ["password", {}, { password: "wrong horse" }, "The password seems to be wrong."],
  ["notFound", {}, { ssid: "Cassa", hidden: true }, "I can't find it"],
  ["address", { noDhcp: true }, {}, "gave me no address"],
])(
  "R46: after a failure (%s) the hotspot is back within 60 s, and page and voice say why",
  async ([reason, router, typed, words]) => {
    const device = await appliance({ air: airOf({ routers: [{ ...HOME, ...router }] }) });
    await device.untilHotspot();
    const settings = {
      "weather.place": "Turin",
      "mqtt.url": "mqtt://me:hush@broker.local",
      "telegram.token": "1:hush",
    };
    await device.submit({ wifi: wifiOf(typed), settings });
    await device.pass(4);
    expect(4 + (await device.untilHotspot())).toBeLessThan(60);
    await device.pass(3);
    const view = await device.view();
    expect(view).toMatchObject({
      failure: { reason, ssid: wifiOf(typed).ssid },
      answers: { "weather.place": "Turin" },
      kept: ["mqtt.url", "telegram.token"],
    });
    expect(JSON.stringify(view)).not.toMatch(/horse|hush/);
    expect(device.spoken()).toContain(words);
    expect(device.air.profiles).toEqual([hotspotOf(device.air)]);

    device.air.routers = [HOME];
    await device.submit({ wifi: wifiOf(), settings: view.answers });
    await device.pass(15);
    expect(device.spoken()).toContain("I'm connected.");
    expect(device.household.settings()["telegram.token"]).toBe("1:hush");
  },
);

test("R47: it rejoins a router that comes up five minutes after it, and a long outage opens nothing", async () => {
  const { air, folder, part } = await setUpAppliance();
  await part.close();
  air.routers[0].off = true;
  const device = await appliance({ air, folder });
  await device.pass(300);
  air.routers[0].off = false;
  await device.pass(130);
  expect(await device.part.examine()).toMatchObject([{ status: "ok", detail: "Connected by Wi-Fi, as 192.168.1.57." }]);
  air.routers[0].off = true;
  await device.pass(3600);
  expect(device.spoken()).toBe("");
  expect(await device.reply("set up wifi")).toMatch(/^I'm not connected, and I keep trying\./);
  expect(await device.reply("set a timer for five minutes")).toBe("Timer set for 5 minutes.");
  expect(openings(air)).toBe(1);
});

test("the button opens a hotspot that shows nothing of the household, and that times out", async () => {
  const device = await setUpAppliance();
  expect(device.setup.repeat()).toBe(false);
  device.setup.startSetup();
  await device.untilHotspot();
  const view = await device.view();
  expect([view.answers, view.kept, view.firstRun]).toEqual([{}, [], false]);
  expect(device.setup.repeat()).toBe(true);
  await device.pass(15 * 60 + 150);
  expect(device.spoken()).toMatch(/I've closed my setup Wi-Fi. To open it again, hold my button.$/);
  expect(await device.reply("what's your ip address")).toContain("open skillet dot local, or 1 9 2 dot");
});

test("left alone, it repeats itself three times, closes, and opens again when asked", async () => {
  const device = await appliance();
  await device.pass(3600);
  expect(device.spoken().match(/join the Wi-Fi called/g)).toHaveLength(4);
  expect(device.air.profiles).toEqual([]);
  expect(await device.reply("set up wifi")).toBe("I'm opening my setup Wi-Fi. One moment.");
  await device.untilHotspot();
  expect(await device.reply("what's the hotspot password")).toContain("The password is");
});

test("a form with anything wrong stores nothing, and the hotspot stays", async () => {
  const device = await appliance();
  await device.untilHotspot();
  const settings = { room: "pantry", timeZone: "Mars/Olympus", "llm.url": "gpu", "wifi.country": "GB; x" };
  const { status, body } = await device.submit({ wifi: wifiOf({ ssid: "é".repeat(17), password: "short" }), settings });
  expect([status, Object.keys(body.problems).sort()]).toEqual([
    400,
    ["llm.url", "password", "ssid", "timeZone", "wifi.country"],
  ]);
  for (const form of [{ settings: { commands: "[]" } }, { nowMs: 0 }, { wifi: wifiOf({ password: "eight\0long" }) }])
    expect((await device.submit(form)).status).toBe(400);
  expect((await device.submit({ settings: { room: "x".repeat(20_000) } })).status).toBe(413);
  await device.pass(5);
  expect(await device.untilHotspot()).toBe(0);
  expect(device.household.settings().room).toBe("kitchen");
});

test("a new server's address does not get the old one's key", async () => {
  const device = await appliance({
    settings: { "system.portal": true, "llm.url": "http://gpu.local", "llm.key": "k" },
  });
  await device.untilHotspot();
  await device.submit({ settings: { "llm.url": "http://other.local" } });
  expect(device.household.settings()["llm.key"]).toBeUndefined();
});

test.for([false, true])(
  "the phone sets the clock unless it is synchronised (%s), and alarms follow",
  async (synchronised) => {
    const device = await appliance();
    device.system.synchronised = synchronised;
    await device.reply("set an alarm for 6 pm");
    await device.reply("set a timer for one hour");
    await device.untilHotspot();
    await device.submit({ nowMs: Date.parse("2027-03-10T17:59:30+01:00") });
    await device.pass(40);
    expect(device.events("ring").map(({ kind }) => kind)).toEqual(synchronised ? [] : ["alarm"]);
    expect(device.system.calls.at(-1)).toBe(synchronised ? undefined : "start systemd-timesyncd.service");
  },
);

test("a household that chose no network is not asked again", async () => {
  const { air, folder, part, ...first } = await appliance();
  await first.untilHotspot();
  await first.submit({});
  await first.pass(5);
  expect(air.profiles).toEqual([]);
  await part.close();
  await (await appliance({ air, folder })).pass(100);
  expect(openings(air)).toBe(1);
});

test("on a cable there is no hotspot, and a paired browser answers the questions", async () => {
  const device = await appliance({ air: airOf({ cable: true }) });
  await device.pass(100);
  expect(openings(device.air)).toBe(0);
  expect(device.spoken()).toContain("connected by cable. To finish setting me up, open skillet dot local");
  const form = { nowMs: device.clock.wallMs(), settings: { room: "galley" } };
  const stranger = device.stranger();
  expect((await stranger.get("/")).headers.location).toBe("/setup");
  expect([(await stranger.get("/api/setup")).status, (await stranger.post("/api/setup", form)).status]).toEqual([
    401, 401,
  ]);
  expect((await (await device.phone()).post("/api/setup", form)).status).toBe(200);
  expect(device.household.settings().room).toBe("galley");
  expect((await stranger.get("/")).headers.location).toBeUndefined();
});

test("a cable that is plugged in closes a hotspot that nobody has used", async () => {
  const device = await appliance();
  await device.untilHotspot();
  device.air.cable = true;
  await device.pass(20);
  expect(device.air.profiles).toEqual([]);
  expect(device.spoken()).toContain("connected by cable");
});

test("a start clears away a hotspot that was left open, and a damaged record opens none", async () => {
  const { air, folder, part, untilHotspot } = await appliance();
  await untilHotspot();
  await part.close();
  writeFileSync(`${folder}/setup.json`, "{");
  await (await appliance({ air, folder })).pass(100);
  expect(air.profiles).toEqual([]);
  expect(JSON.parse(readFileSync(`${folder}/setup.json`, "utf8")).worked).toBe(true);
});

test.for([{ radio: undefined }, { noHotspot: true }])(
  "a radio that cannot host is told of, once: %o",
  async (trouble) => {
    const device = await appliance({ air: airOf(trouble) });
    await device.pass(600);
    expect(device.spoken().match(/I couldn't open my setup Wi-Fi/g)).toHaveLength(1);
    expect(device.air.profiles).toEqual([]);
  },
);

test("it waits for NetworkManager, and complains once", async () => {
  const device = await appliance({ air: airOf({ stopped: true }) });
  await device.pass(60);
  expect(device.log.lines).toEqual(["Setup: Error: NetworkManager is not running."]);
  device.air.stopped = false;
  expect(await device.untilHotspot()).toBeLessThan(20);
});

test("anywhere but on an appliance, it runs no program and erases nothing", async () => {
  const device = await appliance({ settings: {}, folder: scratchFolder() });
  device.setup.startSetup();
  device.setup.factoryReset();
  await device.pass(100);
  expect([device.air.calls, device.system.restarts, await device.part.examine()]).toEqual([[], 0, []]);
  expect(device.spoken()).toMatch(/I don't manage this computer's network.* I've erased nothing/);
});

test("another language restarts it, once it is connected and has said so", async () => {
  const device = await appliance();
  await device.untilHotspot();
  await device.submit({ wifi: wifiOf(), settings: { language: "it" } });
  await device.pass(20);
  expect([device.system.restarts, device.spoken()]).toEqual([0, expect.stringContaining("I'm connected")]);
  await device.pass(100);
  expect(device.system.restarts).toBe(1);
});
