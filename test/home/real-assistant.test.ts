// Runs when SKILLET_HASS_PYTHON names a Python that has Home Assistant. docs/tested.md says how to install one.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:net";
import { tmpdir } from "node:os";
import { createInterface } from "node:readline";
import { afterAll, beforeAll, describe, expect, onTestFinished, test } from "vitest";
import { systemClock } from "../../src/adapters/clock.ts";
import { openSocket } from "../../src/adapters/home/assistant-socket.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { until } from "../support/devices-home.ts";
import { kitchen } from "../support/kitchen.ts";
import { startMosquitto } from "../support/mosquitto.ts";
import { fakeSpeaker } from "../support/speaker.ts";

const python = process.env.SKILLET_HASS_PYTHON;

describe.runIf(python)("a real Home Assistant", () => {
  let mosquitto = null;
  let port = null;
  let child = null;
  let tokens = null;
  let folder = null;

  async function start() {
    const script = new URL("../support/devices-assistant.py", import.meta.url).pathname;
    child = spawn(python, [script, folder, port, mosquitto.port], { stdio: ["ignore", "pipe", "inherit"] });
    const [line] = await Promise.race([once(createInterface(child.stdout), "line"), once(child, "exit")]);
    tokens = JSON.parse(line);
    expect(tokens).toHaveProperty("admin");
  }

  beforeAll(async () => {
    mosquitto = await startMosquitto();
    folder = mkdtempSync(`${tmpdir()}/skillet-hass-`);
    const probe = createServer();
    await once(probe.listen(0, "127.0.0.1"), "listening");
    ({ port } = probe.address());
    await once(probe.close(), "close");
    await start();
  });
  afterAll(async () => {
    if (child?.kill("SIGKILL")) await once(child, "exit");
    await mosquitto.close();
    rmSync(folder, { recursive: true });
  });

  function connected(more = {}, make = kitchen) {
    const settings = { "homeAssistant.url": `http://127.0.0.1:${port}`, "homeAssistant.token": tokens.admin, ...more };
    const home = make({ settings, wires: systemWires, clock: systemClock, running: make !== kitchen });
    onTestFinished(() => home.parts.close());
    return home;
  }

  test("is worked by name, alias, area and floor", async () => {
    const home = connected();
    for (const [request, reply] of [
      ["turn on Big Bertha", "Turned on the bed light."],
      ["turn on the lights upstairs", "The bed light was already on."],
      ["dim the snug lights to 30 percent", "Set the bed light to 30 percent."],
      ["make Big Bertha blue", "Set the bed light to blue."],
      ["undo that", "The bed light is back as before."],
      ["set the bed light to cool white", "Set the bed light to cool white."],
      ["set the living room fan to 60 percent", "Set the living room fan to 60 percent."],
      ["open the hall window", "The hall window is opening."],
      ["set the hvac to 23 degrees", "Set the hvac to 23 degrees."],
      ["lock the kitchen door", "Locked the kitchen door."],
      ["what's the temperature of the outside temperature sensor", /15.6 degrees/],
      ["activate relax", "I sent the command to start the Relax scene."],
      ["pause the music in the living room", "Paused the living room speaker."],
      ["resume the living room", "Resumed the living room speaker."],
      ["set the walkman volume to 30 percent", "Set the walkman to 30 percent."],
      ["next song on the walkman", "I sent the command to skip ahead on the walkman."],
      ["activate welcome", /set not to unlock/],
      ["open the garage door", /set not to unlock/],
      ["turn off the decorative lights", "I don't know anything called decorative lights."],
    ])
      expect.soft(await home.reply(request), request).toMatch(reply);
    expect(home.log.lines).toEqual([]);
  });

  test("a wrong token, and that of a plain user, are explained", async () => {
    for (const token of ["wrong", tokens.user])
      expect(await connected({ "homeAssistant.token": token }).reply("turn on the lights")).toMatch(
        /doesn't accept my token/,
      );
  });

  test("it takes up the speaker's own announcement, and a lamp that both know is one device", async () => {
    const home = connected({ "mqtt.url": mosquitto.url }, fakeSpeaker);
    home.parts.attend(home.hub);
    const socket = await openSocket({
      url: `http://127.0.0.1:${port}`,
      token: tokens.admin,
      network: home.parts.port.network,
      errand: { service: "homeAssistant", consented: [], signal: new AbortController().signal },
      clock: systemClock,
      log: home.log,
      onEvent() {},
      onClose() {},
    });
    onTestFinished(socket.close);
    const states = async () =>
      Object.fromEntries((await socket.call("get_states")).map((each) => [each.entity_id, each.state]));
    const own = async (domain, name) =>
      Object.entries(await states()).find(([id]) => new RegExp(`^${domain}\\..*skillet.*${name}$`).test(id));
    const call = async (domain, name, service, service_data = {}) =>
      socket.call("call_service", {
        domain,
        service,
        service_data,
        target: { entity_id: (await own(domain, name))[0] },
      });

    await until(async () => expect((await own("sensor", "state"))?.[1]).toBe("idle"));
    await home.hub.channel({ via: "web" }).ask({ text: "set a timer for 5 minutes" });
    await until(async () => expect((await own("sensor", "timers"))[1]).toBe("1"));
    await until(async () => expect(Date.parse((await own("sensor", "next_timer"))[1])).toBeGreaterThan(Date.now()));
    await call("number", "volume", "set_value", { value: 3 });
    await until(async () => expect((await own("number", "volume"))[1]).toBe("3"));
    await call("notify", "say", "send_message", { message: "The washing is done" });
    await until(() => expect(home.said.map(({ text }) => text).join()).toContain("The washing is done"));
    await call("switch", "mute", "turn_on");
    await until(async () => expect((await own("switch", "mute"))[1]).toBe("on"));

    const client = await mosquitto.client();
    const lamp = { name: "Lava lamp", uniq_id: "lava", cmd_t: "lava/set" };
    await client.publishAsync("homeassistant/light/lava/config", JSON.stringify(lamp), { retain: true });
    await until(async () => expect(await states()).toHaveProperty(["light.lava_lamp"]));
    const entity_ids = ["light.lava_lamp", (await own("switch", "mute"))[0]];
    await socket.call("config/entity_registry/update", { entity_id: entity_ids[0], area_id: "snug" });
    await socket.call("homeassistant/expose_entity", { assistants: ["conversation"], entity_ids, should_expose: true });
    const found = () => home.parts.port.home.devices().filter(({ name }) => /lava|skillet/i.test(name));
    await until(() => expect(found()).toMatchObject([{ link: "broker", room: "Snug" }]));
  });
});
