import { z } from "zod";
import { address, commaList, consent, flag, jsonList, secret, setting, text, typedAs } from "./kinds.ts";

const topic = text.max(200).regex(/^[^+#\0]+$/, "a topic may not hold + or #");

const plainDevice = z
  .strictObject({
    name: text.max(100),
    kind: z.enum(["light", "switch", "plug", "fan", "cover", "lock", "sensor", "scene"]).default("switch"),
    room: text.max(100).optional(),
    command: topic.optional(),
    state: topic.optional(),
    /** The payloads for on, open or locked, and for the opposite. */
    on: text.optional(),
    off: text.optional(),
    /** Where the state is JSON, the path to it, such as "relay.state". */
    field: text.regex(/^[\w-]+(\.[\w-]+)*$/, "a field is a path such as relay.state").optional(),
    reading: z.enum(["temperature", "humidity", "battery", "power", "door", "motion"]).optional(),
  })
  .refine(
    ({ kind, command, state, reading }) => (kind === "sensor" ? state && reading : command),
    'a sensor needs "state" and "reading", and any other device "command"',
  );
export type PlainDevice = z.infer<typeof plainDevice>;

export const homeSettings = {
  "home.unlock": setting("It may unlock, and open a garage, gate or door, each time after a yes", flag.default(false)),
  "home.zigbee2mqtt": setting(
    "The base topic of each Zigbee2MQTT",
    typedAs(commaList, z.array(topic).max(10).default(["zigbee2mqtt"])),
  ),
  "home.discovery": setting(
    "The prefixes under which devices announce themselves to Home Assistant",
    typedAs(commaList, z.array(topic).max(10).default(["homeassistant"])),
  ),
  "home.devices": setting(
    "Devices on plain MQTT topics, as a JSON list",
    typedAs(
      jsonList,
      z.array(plainDevice, 'must be a JSON list like [{"name":"Pump","command":"pump/set"}]').max(500).default([]),
    ),
  ),
  "homeAssistant.url": setting("A Home Assistant server", address(/^https?$/, "http://homeassistant.local:8123")),
  "homeAssistant.token": secret("A long-lived access token of one of its administrators"),
  "consent.homeAssistant": consent("contact a Home Assistant outside the home"),
};
