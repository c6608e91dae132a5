import { execFile } from "node:child_process";
import { once } from "node:events";
import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { setTimeout as sleep } from "node:timers/promises";
import { promisify } from "node:util";
import { systemClock } from "../../src/adapters/clock.ts";
import { writeSetting } from "../../src/adapters/state/settings-file.ts";
import type { Data } from "../../src/core/line.ts";
import type { ViewName, Views } from "../../src/core/web/views.ts";
import type { Answered } from "../../src/core/web.ts";
import { levelled } from "../../src/speech/wake/levelled.ts";
import { briefLog } from "../../src/wiring/state.ts";
import { HOUSE, simulateZigbee } from "../../test/support/devices.ts";
import { llmServer } from "../../test/support/llm-server.ts";
import { startMosquitto } from "../../test/support/mosquitto.ts";
import { startRadicale } from "../../test/support/radicale.ts";
import { fakeTelegram, TOKEN } from "../../test/support/telegram.ts";
import { type LiveRoom, openRoom, SKILLET } from "../live-room.ts";
import { madeUpDevices, madeUpFeed, silentMp3 } from "../made-up.ts";
import { seeded } from "../scenes.ts";
import { hiss } from "../synthetic.ts";
import { type Size, stock } from "./stock.ts";

/** Telegram takes one message a second in a chat. */
const CHAT_GAP_MS = 1050;
/** For what a speaker does by itself once it is ready, such as reading its calendars. */
const SETTLING_MS = 5000;
const PATIENCE_MS = 600_000;

export type House = Awaited<ReturnType<typeof openHouse>>;

export async function until(what: string, check: () => unknown, everyMs = 10): Promise<void> {
  for (const endMs = performance.now() + PATIENCE_MS; !(await check()); await sleep(everyMs))
    if (performance.now() > endMs) throw new Error(`Gave up waiting for ${what}.`);
}

/** Every server that an action can be pointed at, on loopback. */
async function startServers(size: Size, ending: AsyncDisposableStack) {
  const broker = ending.adopt(await startMosquitto(), (server) => server.close());
  const calendars = ending.adopt(await startRadicale(), (server) => server.stop());
  const telegram = await fakeTelegram(systemClock, (end: () => void) => ending.defer(end));
  await simulateZigbee(await broker.client(), { ...HOUSE, ...madeUpDevices(size.devices) });
  let answers = 0;
  // It answers at once, and never in the same words, which the voice would have ready. A job stays unfinished.
  const model = await llmServer({
    answer: ({ said }) => (/seating/i.test(said) ? { stall: true } : `Answer number ${++answers} is a short one.`),
  });
  ending.defer(model.close);
  const [feed, station] = [madeUpFeed(size.events), silentMp3(300)];
  const files = createServer(({ url }, response) =>
    url === "/feed" ? response.end(feed) : response.writeHead(200, { "content-type": "audio/mpeg" }).write(station),
  );
  await once(files.listen(0, "127.0.0.1"), "listening");
  ending.defer(() => files.close().closeAllConnections());
  const filesUrl = `http://127.0.0.1:${(files.address() as AddressInfo).port}`;
  return {
    broker,
    telegram,
    settings: {
      ...model.settings,
      ...(await calendars.account()).settings,
      "calendar.links": `${filesUrl}/feed`,
      "radio.stations": `Harbour=${filesUrl}/station`,
      "mqtt.url": broker.url,
      "telegram.url": telegram.url,
      "telegram.token": TOKEN,
      "consent.telegram": "always",
    },
  };
}

/** The real speaker on a stocked state folder, once it has read all that it was given. */
export async function openHouse(size: Size, ending: AsyncDisposableStack) {
  const folder = mkdtempSync(join(tmpdir(), "skillet-ways-"));
  ending.defer(() => rmSync(folder, { recursive: true }));
  const state = join(folder, "state");
  const servers = await startServers(size, ending);
  const { telegram } = servers;
  writeFileSync(join(folder, "export.json"), JSON.stringify({ version: 1, ...stock(state, size) }));
  // The script never agrees to a restart. Should a "no" be misheard, this is what runs.
  writeFileSync(join(folder, "systemctl"), "#!/bin/sh\n", { mode: 0o755 });
  process.env.PATH = `${folder}:${process.env.PATH}`;
  const settings = {
    ...servers.settings,
    "consent.directory": "never",
    "mqtt.eventText": true,
    "mqtt.id": "bench",
    "notes.folder": join(folder, "pages"),
    "system.power": true,
    "telegram.phone": "Phone",
    "web.port": 0,
    commands: [{ phrases: ["feed the goldfish"], program: "true" }],
    followUp: false,
    sounds: false,
  };
  for (const [key, value] of Object.entries(settings)) writeSetting(state, key, value, briefLog);
  const skillet = async (...args: string[]): Promise<string> =>
    (await promisify(execFile)(SKILLET, [...args, "--state", state])).stdout;
  await skillet("import", join(folder, "export.json"));

  const noise = levelled(hiss(10, seeded(1))).map((sample) => sample / 10);
  let room: LiveRoom;
  let url: string | undefined;
  async function start(): Promise<void> {
    room = openRoom({ state, echo: true, noise });
    url = (await room.wait("ready", 0, PATIENCE_MS / 1000))?.url;
    if (!url) throw new Error(`The speaker did not start:\n${room.log()}`);
  }
  ending.defer(async () => void (await room?.close()));
  await start();
  let chats = 0;

  async function request<Result>(path: string, body?: Data): Promise<Result> {
    const post = body && {
      method: "POST",
      headers: { "content-type": "application/json" },
      body: JSON.stringify(body),
    };
    const response = await fetch(`${url}/api/${path}`, post);
    if (!response.ok) throw new Error(`${path}: ${await response.text()}`);
    return response.json() as Promise<Result>;
  }

  const house = {
    state,
    get room() {
      return room;
    },
    skillet,
    request,
    telegram,
    broker: servers.broker,
    async call(id: string, slots: Data = {}) {
      const answered = await request<Answered>(`actions/${id}`, slots);
      if (!answered.ok) console.error(`Setting the stage failed: ${id}. ${answered.reply}`);
      return answered;
    },
    view: <Name extends ViewName>(name: Name) => request<Views[Name]>(`views/${name}`),
    deviceId: async (name: string) => (await house.view("devices")).find((device) => device.name === name)!.id,
    async pair(name: string) {
      const chat = { id: 5_000_000_000 + ++chats, type: "private", first_name: name };
      const { data } = await house.call("telegram.pair");
      telegram.write(chat, `/start ${String(data[0]!.link).split("=")[1]}`);
      await until("a chat to be paired", () => telegram.in(chat).length);
      return chat;
    },
    /** By `performance.now()`, when the bot last wrote in each chat. */
    wroteMs: new Map<number, number>(),
    /** Until the bot has nothing more to write or edit there, as a reply would have to wait its turn. */
    rest: (chat: { id: number }) =>
      until("a quiet chat", () => performance.now() > (house.wroteMs.get(chat.id) ?? 0) + CHAT_GAP_MS),
    restPhone: (): Promise<void> => house.rest(phone),
    async ring() {
      const sinceS = room.nowS();
      await house.call("alarm.set", { at: new Date(Date.now() + 1000).toISOString(), said: { seconds: 1 } });
      await room.wait("ring", sinceS, 20);
    },
    /** Cuts a reply short. With none under way, "stop" would go for the music, so it gives undefined. */
    async hush() {
      const [said, idle] = [room.events("reply").findLast(({ via }) => !via), room.events("idle").at(-1)];
      return said && said.atS > (idle?.atS ?? 0) ? house.call("stop") : undefined;
    },
  };
  telegram.refuse = (_, { chat_id: chat }) => void house.wroteMs.set(chat, performance.now());
  const phone = await house.pair("Phone");
  await until("the music", async () => !(await request<{ indexing: boolean }>("music")).indexing, 500);
  await until("the notes", async () => !(await house.call("note.read", { about: "elephants" })).reply.includes("only"));
  // A first use should find all of that on the disk, and nothing in memory.
  await house.room.close();
  await start();
  await until("the devices", async () => (await house.view("devices")).length >= size.devices, 500);
  await sleep(SETTLING_MS);
  return house;
}
