import { z } from "zod";
import { address, consent, flag, number, orNone, secret, setting, text } from "./kinds.ts";

export const speakerId = z.string().regex(/^[\w-]{1,32}$/, "must be up to 32 letters, digits or dashes");

const optional = orNone(text);
const topic = z
  .string()
  .trim()
  .max(100)
  .regex(/^[\w-]+(\/[\w-]+)*$/, "must be a topic like skillet or flat-2/skillet");
const id = orNone(speakerId);

export const mqttSettings = {
  "mqtt.url": setting("An MQTT broker", address(/^(mqtt|ws)s?$/, "mqtt://broker.local")),
  "mqtt.username": setting("The login at the broker, unless it is in the address", optional),
  "mqtt.password": secret("The password at the broker"),
  "mqtt.caFile": setting(
    "The path of a certificate to trust the broker by, if no public authority signed its own",
    optional,
  ),
  "mqtt.topic": setting("Begins its own topics. Speakers with the same one work together", topic.default("skillet")),
  "mqtt.id": setting("This speaker in its topics. One is made up, unless set", id),
  "mqtt.hearingBias": setting(
    "Decibels added to how well it heard, to even out microphones",
    number(-40, 40).default(0),
  ),
  "mqtt.discovery": setting("Appear as a device in Home Assistant", flag.default(true)),
  "mqtt.eventText": setting(
    "Put what was heard and said, and names, items and titles, in MQTT events",
    flag.default(false),
  ),
  "mqtt.allowUnmute": setting("Let the microphone be turned on again over MQTT", flag.default(false)),
  "mqtt.shareLists": setting("Share lists with other speakers on the broker, when there are any", flag.default(true)),
  "consent.mqtt": consent("contact an MQTT broker outside the home"),
};
