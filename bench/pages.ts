import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { WebSocket } from "ws";
import type { LiveEvent } from "../src/core/web.ts";
import { spread } from "./figures.ts";
import type { LiveRoom } from "./live-room.ts";
import { inRoom, requestsBy } from "./spoken-turns.ts";

const PAGES = 10;
const SENTENCES = [
  "Set a rice timer for eighteen minutes.",
  "Put carrots on the shopping list.",
  "What day is it?",
  "Add three minutes to the rice timer.",
  "Take carrots off the shopping list.",
  "How many ounces are in a pound?",
  "Set an alarm for seven tomorrow morning.",
  "Cancel the rice timer.",
];

/** As the page does, it fetches whatever it is told has changed. */
async function openPage(url: string, onEvent: (event: LiveEvent) => void): Promise<WebSocket> {
  const socket = new WebSocket(`${url.replace("http", "ws")}/api/live`).on("message", (bytes) => {
    const event: LiveEvent = JSON.parse(String(bytes));
    onEvent(event);
    for (const name of event.type === "changed" ? event.views : [])
      void fetch(`${url}/api/views/${name}`).then((response) => response.text());
  });
  await once(socket, "open");
  return socket;
}

/** The time from sending a change to the last page's being told of it, which includes storing it. */
async function timeChanges(url: string, room: LiveRoom): Promise<number[]> {
  let told: number[] = [];
  const pages = await Promise.all(
    Array.from({ length: PAGES }, () => openPage(url, ({ type }) => type === "changed" && told.push(room.nowS()))),
  );
  const times: number[] = [];
  for (let n = 0; n < 30; n++) {
    told = [];
    const sentS = room.nowS();
    const body = JSON.stringify({ text: `Jar number ${n} is on the top shelf` });
    await fetch(`${url}/api/actions/note.add`, {
      method: "POST",
      headers: { "content-type": "application/json" },
      body,
    });
    await sleep(300);
    times.push(1000 * ((told[PAGES - 1] ?? Infinity) - sentS));
  }
  for (const page of pages) page.close();
  return times;
}

/** The same spoken turns on two new speakers, one with no page open and one with ten. The pages draw nothing. */
export async function benchPages(data: string | undefined): Promise<void> {
  const requests = await requestsBy(data, SENTENCES);
  for (const count of [0, PAGES]) {
    await inRoom(data, ["web.port=0"], async (room) => {
      const url = room.events("ready")[0]!.url!;
      const lags: number[] = [];
      const arrivals: { type: "wake" | "heard" | "reply"; atS: number }[] = [];
      const note = ({ type }: LiveEvent): unknown =>
        (type === "wake" || type === "heard" || type === "reply") && arrivals.push({ type, atS: room.nowS() });
      const pages = await Promise.all(Array.from({ length: count }, () => openPage(url, note)));
      const times: number[] = [];
      for (const request of requests) {
        const { startS, endS } = await room.say(request);
        await room.wait("idle", endS, 15);
        await sleep(500);
        const soundS = room.firstSoundS(startS);
        if (soundS) times.push(1000 * (soundS - endS));
        for (const { type, atS } of arrivals.splice(0)) {
          const printed = room.events(type, startS).map((event) => Math.abs(atS - event.atS));
          lags.push(1000 * Math.min(...printed));
        }
      }
      for (const page of pages) page.close();
      console.log(
        `${count} pages, ${times.length} of ${requests.length} turns: last word to first sound ${spread(times)}`,
      );
      if (!count) return;
      console.log(
        `an event on standard output to the same on a page: ${spread(lags)}, most ${Math.max(...lags).toFixed(0)} ms`,
      );
      console.log(`a change sent to the last of ${PAGES} pages told: ${spread(await timeChanges(url, room))}`);
    });
  }
}
