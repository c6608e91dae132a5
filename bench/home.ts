import { fork } from "node:child_process";
import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { connectAsync } from "mqtt";
import { simulateZigbee } from "../test/support/devices.ts";
import { startMosquitto } from "../test/support/mosquitto.ts";
import { mainThreadMs, percent, spread } from "./figures.ts";
import { DEVICE_STATE, madeUpDevices } from "./made-up.ts";
import { inRoom, requestsBy } from "./spoken-turns.ts";

const DEVICES = madeUpDevices(500);
const MESSAGES_A_SECOND = 2000;
const IDLE_MS = 5000;
const SENTENCES = [
  "Turn off the kitchen light.",
  "Set a rice timer for eighteen minutes.",
  "Switch the kitchen light on.",
  "What day is it?",
  "Dim the kitchen light to forty percent.",
  "Add three minutes to the rice timer.",
  "Turn the kitchen light off.",
  "How many ounces are in a pound?",
  "Turn on the kitchen light.",
  "Cancel the rice timer.",
];

/** Has the devices report without end. It runs in a process of its own, so as not to hold up the room's sound. */
async function flood(url: string): Promise<never> {
  const client = await connectAsync(url);
  const topics = Object.keys(DEVICES).map((name) => `zigbee2mqtt/${name}`);
  process.on("disconnect", () => process.exit()).send!("flooding");
  for (let sent = 0, beganMs = performance.now(); ; await sleep(5))
    while (sent < ((performance.now() - beganMs) * MESSAGES_A_SECOND) / 1000)
      client.publish(
        topics[sent++ % topics.length]!,
        JSON.stringify({ ...DEVICE_STATE, brightness: 1 + (sent % 254) }),
      );
}

/** The same spoken turns on two new speakers with 500 devices, one on a quiet broker and one on a busy one. */
export async function benchHome(data: string | undefined): Promise<void> {
  const requests = await requestsBy(data, SENTENCES);
  for (const busy of [false, true]) {
    const broker = await startMosquitto();
    let commandedMs: number | undefined;
    await simulateZigbee(
      await broker.client(),
      { "Kitchen light": ["bulb", DEVICE_STATE], ...DEVICES },
      {
        onCommand(name) {
          if (name === "Kitchen light") commandedMs = performance.now();
        },
      },
    );
    await inRoom(data, [`mqtt.url=${broker.url}`], async (room) => {
      const flooding = busy ? fork(import.meta.filename, [broker.url]) : undefined;
      if (flooding) await once(flooding, "message");
      await sleep(3000);
      const beforeMs = mainThreadMs(room.process.pid!);
      await sleep(IDLE_MS);
      const share = (mainThreadMs(room.process.pid!) - beforeMs) / IDLE_MS;
      const [published, replied]: [number[], number[]] = [[], []];
      for (const request of requests) {
        commandedMs = undefined;
        const { startS, endS } = await room.say(request);
        const endMs = performance.now() - 1000 * (room.nowS() - endS);
        await room.wait("idle", endS, 15);
        await sleep(500);
        const soundS = room.firstSoundS(startS);
        if (soundS) replied.push(1000 * (soundS - endS));
        if (commandedMs !== undefined) published.push(commandedMs - endMs);
      }
      flooding?.kill();
      console.log(
        `${busy ? "2,000 messages a second" : "a quiet broker"}: the main thread takes ${percent(share)} of a core`,
      );
      console.log(
        `  last word to the light's command: ${spread(published)}, in ${published.length} of ${requests.length / 2}`,
      );
      console.log(`  last word to first sound:         ${spread(replied)}, in ${replied.length} of ${requests.length}`);
    }).finally(broker.close);
  }
}

if (import.meta.main) await flood(process.argv[2]!);
