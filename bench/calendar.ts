/** Reads a made-up feed of ten years from loopback, as a running speaker does. */
import { once } from "node:events";
import { mkdtempSync, rmSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { systemClock } from "../src/adapters/clock.ts";
import { createNetwork } from "../src/adapters/network/network.ts";
import { systemWires } from "../src/adapters/network/wires.ts";
import { defaultSettings } from "../src/core/settings.ts";
import { DAY_MS } from "../src/language/time/calendar.ts";
import { openCalendars } from "../src/wiring/calendars.ts";
import type { PartOptions } from "../src/wiring/part.ts";
import { madeUpFeed } from "./made-up.ts";

const feed = madeUpFeed(12_000);
const server = createServer((_, response) => response.end(feed));
await once(server.listen(0, "127.0.0.1"), "listening");
const link = `http://127.0.0.1:${(server.address() as AddressInfo).port}/`;
const chosen = { ...defaultSettings(), timeZone: "Europe/Rome", "calendar.links": link };
const folder = mkdtempSync(join(tmpdir(), "skillet-"));
const shared = { settings: () => chosen, clock: systemClock };
const network = createNetwork({ ...shared, wires: systemWires });
const part = openCalendars({ ...shared, folder, network, log: console, running: true } as unknown as PartOptions);

/** In CPU time of the main thread, so that other work on the machine does not count. */
const cpuMs = (): number => Object.values(process.threadCpuUsage()).reduce((sum, each) => sum + each) / 1000;

async function measure(name: string, work: () => Promise<unknown>): Promise<void> {
  let [lastMs, longestMs] = [cpuMs(), 0];
  function look(): void {
    longestMs = Math.max(longestMs, cpuMs() - lastMs);
    lastMs = cpuMs();
  }
  const looking = setInterval(look, 1);
  const startMs = performance.now();
  const result = await work();
  look();
  clearInterval(looking);
  const took = `${(performance.now() - startMs).toFixed(1)} ms`;
  console.log(`${name}: ${took}, holding the main thread for at most ${longestMs.toFixed(1)} ms. ${result}`);
}

const today = Math.floor(Date.now() / DAY_MS);
const days = { first: today, last: today + 6, zone: chosen.timeZone };
const week = async () =>
  `${(await part.port.read(days, { consented: [], signal: new AbortController().signal })).events.length} events.`;
const refresh = async () => (await part.examine!())[0]!.detail;
console.log(`${(feed.length / 1e6).toFixed(1)} MB`);
await measure("First read", refresh);
await measure("Unchanged", refresh);
await measure("A week's events", week);
await part.close!();
server.close();
rmSync(folder, { recursive: true });
