import { once } from "node:events";
import { createServer as createHttpServer } from "node:http";
import { type AddressInfo, connect, createServer, type Socket } from "node:net";
import { systemClock } from "../../src/adapters/clock.ts";
import { vcalendar, vevent } from "../../test/support/ical.ts";
import { llmServer } from "../../test/support/llm-server.ts";
import { startMosquitto } from "../../test/support/mosquitto.ts";
import { fakeTelegram, TOKEN } from "../../test/support/telegram.ts";

/** A port in front of a stand-in. Once it is cut, a client sees what it would of a killed server: resets and refusals. */
async function cableTo(url: string) {
  const sockets = new Set<Socket>();
  const server = createServer((near) => {
    const far = connect(Number(new URL(url).port), "127.0.0.1");
    sockets.add(near);
    near.on("error", () => {}).on("close", () => sockets.delete(near) && far.destroy());
    far.on("error", () => near.destroy());
    near.pipe(far).pipe(near);
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address() as AddressInfo;
  return {
    url: `http://127.0.0.1:${port}`,
    cut(): void {
      server.close();
      for (const socket of sockets) socket.resetAndDestroy();
    },
    mend: () => once(server.listen(port, "127.0.0.1"), "listening"),
  };
}

/** Asked about a word, it has that put on the list, slowly enough to be cut off on the way. */
function answer({ said, messages }: { said: string; messages: { role: string }[] }): unknown {
  const item = /\bzu[a-z]+o\b/.exec(said)?.[0];
  if (messages.at(-1)?.role !== "user" || !item) return "All right.";
  return [{ waitMs: 150 }, { call: "list_add", args: { items: [item] } }, { waitMs: 150 }];
}

export async function startServers() {
  const ends: (() => void)[] = [];
  const [broker, llm, telegram] = await Promise.all([
    startMosquitto(),
    llmServer({ answer }),
    fakeTelegram(systemClock, (end: () => void) => ends.push(end)),
  ]);
  let edition = 0;
  // It differs each time, so that it must be parsed each time.
  const feed = createHttpServer((_, response) => {
    const day = new Date().toISOString().slice(0, 10).replaceAll("-", "");
    response.end(vcalendar(vevent(`SUMMARY:Dentist ${++edition}`, `DTSTART;VALUE=DATE:${day}`, "RRULE:FREQ=DAILY")));
  });
  await once(feed.listen(0, "127.0.0.1"), "listening");
  const cables = { llm: await cableTo(llm.url), telegram: await cableTo(telegram.url) };
  return {
    broker,
    telegram,
    cables,
    calendarUrl: `http://127.0.0.1:${(feed.address() as AddressInfo).port}`,
    settings: {
      ...llm.settings,
      "llm.url": cables.llm.url,
      "mqtt.url": broker.url,
      "mqtt.id": "kitchen",
      "telegram.url": cables.telegram.url,
      "telegram.token": TOKEN,
      "consent.telegram": "always",
    },
    async close(): Promise<void> {
      for (const cable of Object.values(cables)) cable.cut();
      feed.close();
      await Promise.all([broker.close(), llm.close()]);
      // Pacing is not what is measured here, and a restarted speaker cannot know when it last wrote.
      telegram.breaches.length = 0;
      for (const end of ends) end();
    },
  };
}
