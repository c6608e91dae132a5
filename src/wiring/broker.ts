import { createBroker } from "../adapters/mqtt/broker.ts";
import { troubleOf } from "../adapters/mqtt/trouble.ts";
import type { Broker } from "../core/broker.ts";
import type { Finding } from "../core/ports.ts";
import type { Settings } from "../core/settings.ts";
import type { Part, PartOptions } from "./part.ts";

const CONNECTS_BY: (keyof Settings)[] = [
  "mqtt.url",
  "mqtt.username",
  "mqtt.password",
  "mqtt.caFile",
  "mqtt.topic",
  "mqtt.id",
  "consent.mqtt",
];

/** On a connection of its own, so that a running speaker's is left alone. */
async function examine({ settings, network }: PartOptions): Promise<Omit<Finding, "part">> {
  const address = settings()["mqtt.url"];
  if (!address) return { status: "ok", detail: "None is set, and none is needed." };
  const { host } = new URL(address);
  try {
    const { openSession } = await import("../adapters/mqtt/session.ts");
    const { signal } = new AbortController();
    const client = await openSession(address, { settings: settings(), network, signal, onTooBig() {} });
    await client.endAsync();
    return { status: "ok", detail: `${host} takes connections, and lets Skillet in.` };
  } catch (error) {
    return troubleOf(error, host);
  }
}

export function openBroker(options: PartOptions): Part<Broker> {
  const broker = createBroker(options);
  return {
    port: broker,
    attend: broker.start,
    adjust(key) {
      if (CONNECTS_BY.includes(key)) broker.restart();
    },
    examine: async () => [{ part: "MQTT broker", ...(await examine(options)) }],
    close: broker.stop,
  };
}
