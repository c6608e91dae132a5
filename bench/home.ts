// Times finding and naming many devices on a real Mosquitto, and what a busy broker costs the main process.
import { fork } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAsync, type MqttClient } from "mqtt";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { openStore } from "../src/adapters/state/store.ts";
import { createAssistant } from "../src/assistant/assistant.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { householdOf, loadPack } from "../src/wiring/household.ts";
import { embedHere as embed } from "../src/wiring/meaning.ts";
import { briefLog as log } from "../src/wiring/state.ts";
import { openWorld } from "../src/wiring/world.ts";
import { type House, simulateZigbee } from "../test/support/devices.ts";

import { startMosquitto } from "../test/support/mosquitto.ts";

const DEVICES = 500;
const REPEATS = 100;
const MESSAGES_A_SECOND = 2000;
const ROOMS = "Kitchen Lounge Bedroom Hall Office Garden Attic Cellar Snug Nursery".split(" ");
const THINGS = {
  "ceiling light": "bulb",
  "desk lamp": "bulb",
  plug: "relay",
  shutter: "shutter",
  sensor: "climate-sensor",
};
const STATE = {
  state: "ON",
  brightness: 127,
  color_temp: 370,
  color_mode: "color_temp",
  position: 0,
  temperature: 21.5,
  linkquality: 97,
  last_seen: "2027-03-10T15:00:00+01:00",
};
const REQUESTS = [
  "turn on the lights",
  "dim the lounge desk lamp 3 to 30 percent",
  "turn off all the lights",
  "close the shutters in the snug",
  "turn on the ceiling light",
  "turn on the disco lights",
  "set a pasta timer for 9 minutes",
];

const house: House = Object.fromEntries(
  Array.from({ length: DEVICES }, (_, n) => {
    const [thing, model] = Object.entries(THINGS)[Math.floor(n / ROOMS.length) % 5]!;
    return [`${ROOMS[n % ROOMS.length]}/${thing} ${1 + Math.floor(n / 50)}`, [model, STATE]];
  }),
);

/** Has other devices report, 2,000 times a second, from a process of their own. Returns how to end that. */
export async function floodBroker(url: string): Promise<() => Promise<unknown>> {
  const child = fork(import.meta.filename, [url]);
  await once(child, "message");
  return async () => child.kill() && once(child, "exit");
}

async function flood(url: string): Promise<never> {
  const client: MqttClient = await connectAsync(url);
  const topics = Object.keys(house).map((name) => `zigbee2mqtt/${name}`);
  process.on("disconnect", () => process.exit()).send!("flooding");
  for (let sent = 0, beganMs = performance.now(); ; await sleep(5))
    while (sent < ((performance.now() - beganMs) * MESSAGES_A_SECOND) / 1000)
      client.publish(topics[sent++ % DEVICES]!, JSON.stringify({ ...STATE, brightness: 1 + (sent % 254) }));
}

export interface SimulatedLight {
  /** For the setting `mqtt.url`. */
  url: string;
  /** When each command to "Kitchen light" arrived, by this process's `performance.now()`. */
  arrivalsMs: number[];
  close(): Promise<void>;
}

/** A Zigbee light that answers, on a real broker. With `crowded`, the 500 devices that `floodBroker` plays are there too. */
export async function simulatedLight(crowded = false): Promise<SimulatedLight> {
  const mosquitto = await startMosquitto();
  const arrivalsMs: number[] = [];
  const onCommand = (name: string): void => void (name === "Kitchen light" && arrivalsMs.push(performance.now()));
  await simulateZigbee(
    await mosquitto.client(),
    { "Kitchen light": ["bulb", STATE], ...(crowded && house) },
    { onCommand },
  );
  return { url: mosquitto.url, arrivalsMs, close: mosquitto.close };
}

export async function measureHome() {
  const broker = await simulatedLight(true);
  const folder = mkdtempSync(join(tmpdir(), "skillet-home-"));
  const chosen = { ...defaultSettings(), "mqtt.url": broker.url };
  const shared = { store: openStore(folder, log), clock, settings: () => chosen };
  const parts = openWorld({ ...shared, folder, log, mixer: undefined, running: true });
  const household = householdOf(await loadPack("en"), {
    ...shared,
    outside: { ...parts.port, embed, setSetting() {} },
  });
  const assistant = createAssistant({ household, log, missed: () => false });
  const cpuMs = (): number => Object.values(process.threadCpuUsage()).reduce((a, b) => a + b) / 1000;
  await assistant.rehearse({ text: "what time is it" });

  const [beganMs, workedMs] = [performance.now(), cpuMs()];
  await parts.port.home.ready({ signal: new AbortController().signal, consented: [] });
  const found = {
    devices: parts.port.home.descriptions().length,
    ms: performance.now() - beganMs,
    cpuMs: cpuMs() - workedMs,
  };

  // A rehearsal understands, finds the devices and words the reply.
  const understandingCpuMs: Record<string, number> = {};
  for (const text of REQUESTS) {
    await assistant.rehearse({ text });
    const fromMs = cpuMs();
    for (let n = 0; n < REPEATS; n++) await assistant.rehearse({ text });
    understandingCpuMs[text] = (cpuMs() - fromMs) / REPEATS;
  }

  const stopFlood = await floodBroker(broker.url);
  await sleep(2000);
  const [fromMs, fromCpuMs] = [performance.now(), cpuMs()];
  await sleep(5000);
  const floodShareOfCore = (cpuMs() - fromCpuMs) / (performance.now() - fromMs);
  await stopFlood();
  await parts.close();
  await broker.close();
  rmSync(folder, { recursive: true });
  return { found, understandingCpuMs, floodShareOfCore };
}

if (import.meta.main) await flood(process.argv[2]!);
