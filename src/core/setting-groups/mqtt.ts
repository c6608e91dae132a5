import { address, consent, setting } from "./kinds.ts";

export const mqttSettings = {
  "mqtt.url": setting("An MQTT broker", address(/^(mqtt|ws)s?$/, "mqtt://broker.local")),
  "consent.mqtt": consent("contact an MQTT broker outside the home"),
};
