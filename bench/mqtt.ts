/** node bench/mqtt.ts: what a busy broker and shared lists cost the main process. docs/measurements/parts.md has the method. */
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { isMainThread, Worker, workerData } from "node:worker_threads";
import { connectAsync } from "mqtt";
import { systemClock as clock } from "../src/adapters/clock.ts";
import { createBroker } from "../src/adapters/mqtt/broker.ts";
import { createNetwork } from "../src/adapters/network/network.ts";
import { systemWires } from "../src/adapters/network/wires.ts";
import { openStore } from "../src/adapters/state/store.ts";
import { contextOf, type Household, namesOf } from "../src/assistant/household.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { shareLists } from "../src/skills/list/shared/sharing.ts";
import { householdOf, loadPack } from "../src/wiring/household.ts";
import { briefLog as log } from "../src/wiring/state.ts";
import { startMosquitto } from "../test/support/mosquitto.ts";

const [DEVICES, PER_SECOND, SECONDS, ITEMS, AT_ONCE] = [500, 2000, 10, 5000, 250];

function cpuMs(): number {
  const { user, system } = process.threadCpuUsage();
  return (user + system) / 1000;
}

function cpuOf(work: () => unknown): number {
  const before = cpuMs();
  work();
  return cpuMs() - before;
}

const median = (values: number[]): string => values.sort((a, b) => a - b)[values.length >> 1]!.toFixed(0);

async function flood(url: string): Promise<void> {
  const client = await connectAsync(url);
  const payload = JSON.stringify({ state: "ON", brightness: 200, linkquality: 90, power: 12.5, voltage: 231 });
  const startMs = clock.steadyMs();
  for (let sent = 0; sent < PER_SECOND * SECONDS; await sleep(5))
    for (; sent < Math.min(SECONDS, (clock.steadyMs() - startMs) / 1000) * PER_SECOND; sent++)
      client.publish(`devices/${sent % DEVICES}/state`, payload);
  await client.endAsync();
}

async function busyBroker(): Promise<void> {
  const server = await startMosquitto();
  const values = { ...defaultSettings(), "mqtt.url": server.url };
  const options = { settings: () => values, clock, log };
  const broker = createBroker({ ...options, network: createNetwork({ ...options, wires: systemWires }) });
  let count = 0;
  for (let device = 0; device < DEVICES; device++) broker.subscribe(`devices/${device}/+`, () => count++);
  await broker.ready(new AbortController().signal);
  await broker.settled();
  const before = cpuMs();
  await new Promise((resolve) => new Worker(import.meta.filename, { workerData: server.url }).on("exit", resolve));
  await broker.settled();
  const share = (cpuMs() - before) / (SECONDS * 10);
  console.log(`${count} messages in ${SECONDS} s to ${DEVICES} filters: ${share.toFixed(1)}% of a core`);
  await broker.stop();
  await server.close();
}

async function longLists(): Promise<void> {
  const [pack, settings] = [await loadPack("en"), defaultSettings()];
  const open = (id: string) => {
    const folder = mkdtempSync(join(tmpdir(), "skillet-bench-"));
    const store = openStore(folder, log);
    process.on("exit", () => rmSync(folder, { recursive: true }));
    const household = householdOf(pack, {
      store,
      clock,
      settings: () => settings,
      outside: {} as Household["outside"],
    });
    return { store, household, ...shareLists(store, id, () => contextOf(household)) };
  };
  const [a, b] = [open("a"), open("b")];
  const item = (n: number) => ({
    collection: "items",
    id: a.store.newId(),
    after: { list: "shopping", text: `part ${n}`, addedMs: n },
  });
  a.store.commit(Array.from({ length: ITEMS }, (_, n) => item(n)));
  // As a speaker does when it starts.
  namesOf({ ...a.household, skills: a.household.skills.filter(({ name }) => name === "list") });
  console.log(`First sharing of ${ITEMS} items: ${cpuOf(() => a.merge([])).toFixed(0)} ms`);
  const entries = a.beyond(b.summary());
  const pieces = Array.from({ length: ITEMS / AT_ONCE }, (_, n) =>
    cpuOf(() => b.merge(entries.slice(n * AT_ONCE, (n + 1) * AT_ONCE))),
  );
  console.log(`Taking them in: ${pieces.length} pieces of ${median(pieces)} ms`);
  const changes = Array.from({ length: 21 }, (_, n) => {
    a.store.commit([item(ITEMS + n)]);
    return cpuOf(() => a.merge([]));
  });
  console.log(`One more item: ${median(changes)} ms`);
}

if (isMainThread) await busyBroker().then(longLists);
else await flood(workerData);
