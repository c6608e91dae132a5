import type { Broker } from "../../core/broker.ts";
import type { Log } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import { followDiscovery, plainDeviceOf } from "./discovery.ts";
import type { Sink } from "./source.ts";
import { followTasmota } from "./tasmota.ts";
import { openTopics } from "./topics.ts";
import { followZigbee } from "./zigbee.ts";

/** Finds the devices on a broker. Returns how to end that, and forget them. */
export function followBroker(broker: Broker, sink: Sink, settings: Settings, log: Log): () => void {
  const topics = openTopics(broker, sink, log);
  for (const base of settings["home.zigbee2mqtt"]) followZigbee(topics, base);
  for (const prefix of settings["home.discovery"]) followDiscovery(topics, prefix, settings["home.zigbee2mqtt"]);
  followTasmota(topics);
  topics.announce("home.devices", settings["home.devices"].flatMap(plainDeviceOf));
  return topics.close;
}
