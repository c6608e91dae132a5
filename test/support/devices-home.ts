import { onTestFinished, vi } from "vitest";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { kitchen } from "./kitchen.ts";
import { startMosquitto } from "./mosquitto.ts";

export const until = (check, timeout = 10_000) => vi.waitFor(check, { timeout, interval: 5 });

/** A real broker, a client that plays the devices, and the real skills on a manual clock. All end with the test. */
export async function connectedHome({ settings = {}, make = kitchen, ...options } = {}) {
  const mosquitto = await startMosquitto();
  const client = await mosquitto.client();
  client.stream.setNoDelay(true);
  const home = make({ settings: { "mqtt.url": mosquitto.url, ...settings }, wires: systemWires, ...options });
  onTestFinished(async () => {
    await home.parts.close();
    await mosquitto.close();
  });
  const port = home.parts.port.home;
  const publish = (topic, payload, retain = true) =>
    client.publishAsync(topic, typeof payload === "string" ? payload : JSON.stringify(payload), { retain, qos: 1 });
  return {
    ...home,
    mosquitto,
    client,
    port,
    publish,
    found: async () =>
      (await port.ready({ signal: new AbortController().signal, consented: [] })) && port.descriptions(),
    /** Records what comes on the filter. `answer` gives the messages that the device sends back. */
    async device(filter, answer = (_topic, _payload) => ({})) {
      const heard = [];
      const prefix = filter.replace(/#$/, "");
      client.on("message", (topic, payload, { retain }) => {
        if (!topic.startsWith(prefix)) return;
        heard.push(`${topic} ${payload}${retain ? " (retained)" : ""}`);
        for (const [to, reply] of Object.entries(answer(topic, String(payload)) ?? {})) void publish(to, reply, false);
      });
      await client.subscribeAsync(filter);
      return heard;
    },
  };
}
