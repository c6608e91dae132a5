import { setTimeout as sleep } from "node:timers/promises";
import { spread } from "./figures.ts";
import { floodBroker, measureHome, simulatedLight } from "./home.ts";
import { inRoom, requestsBy } from "./spoken-turns.ts";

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

/** The same spoken turns on two new speakers with 500 devices, one on a quiet broker and one on a busy one. */
export async function benchHome(data: string | undefined): Promise<void> {
  console.log(await measureHome());
  const requests = await requestsBy(data, SENTENCES);
  for (const busy of [false, true]) {
    const light = await simulatedLight(true);
    await inRoom(data, [`mqtt.url=${light.url}`], async (room) => {
      const stopFlood = busy ? await floodBroker(light.url) : undefined;
      await sleep(3000);
      const [published, replied]: [number[], number[]] = [[], []];
      for (const request of requests) {
        light.arrivalsMs.length = 0;
        const { startS, endS } = await room.say(request);
        const endMs = performance.now() - 1000 * (room.nowS() - endS);
        await room.wait("idle", endS, 15);
        await sleep(500);
        const soundS = room.firstSoundS(startS);
        if (soundS) replied.push(1000 * (soundS - endS));
        if (light.arrivalsMs.length) published.push(light.arrivalsMs.at(-1)! - endMs);
      }
      await stopFlood?.();
      console.log(busy ? "2,000 messages a second" : "a quiet broker");
      console.log(
        `  last word to the light's command: ${spread(published)}, in ${published.length} of ${requests.length / 2}`,
      );
      console.log(`  last word to first sound:         ${spread(replied)}, in ${replied.length} of ${requests.length}`);
    }).finally(light.close);
  }
}
