import type { PlainDevice } from "../../core/setting-groups/home.ts";
import { type Config, configOf, type Json, jsonObject, rendered, spelledOut } from "./discovery-config.ts";
import { entities } from "./discovery-entities.ts";
import { light } from "./discovery-lights.ts";
import { either, hardwareOf, sayable } from "./source.ts";
import { reasonOf, type TopicDevice, type Topics } from "./topics.ts";

const MAX_CONFIG_BYTES = 256_000;
const COMPONENTS = new Map(Object.entries({ ...entities, light }));

function presenceOf(config: Config): TopicDevice["presence"] {
  const { availability, availability_topic: topic, availability_template: value_template } = config.raw;
  const entries = [availability ?? []].flat().map((entry) => ({ "~": config.raw["~"], ...spelledOut(entry) }));
  return [...entries, ...(topic ? [{ ...config.raw, topic, value_template }] : [])].map(configOf).map((entry) => {
    const template = entry.template("value_template");
    const words = [
      entry.text("payload_available") ?? "online",
      entry.text("payload_not_available") ?? "offline",
    ] as const;
    return { topic: entry.topic("topic") ?? "", read: (payload) => either(rendered(payload, template), ...words) };
  });
}

/** The device's name and then the entity's, unless one says it all. */
function nameOf(config: Config, device: Config, fallback: string): string {
  const whole = device.text("name") ?? "";
  const own = config.text("name") ?? (config.raw.name === null || !whole ? "" : (config.text("device_class") ?? ""));
  return sayable(own.toLowerCase().includes(whole.toLowerCase()) ? own : `${whole} ${own}`) || sayable(fallback);
}

function deviceOf(id: string, component: string, raw: Json): TopicDevice[] {
  const config = configOf(raw);
  const make = COMPONENTS.get(component);
  const isSetting = raw.entity_category && raw.device_class !== "battery";
  if (!make || isSetting || raw.enabled_by_default === false) return [];
  const { kind, can, reports, ranges, entrance, readers, writers } = make(config);
  if (!can.length && !reports.length) return [];
  const device = configOf(spelledOut(raw.device ?? {}));
  const [uniqueId, area] = [config.text("unique_id"), device.text("suggested_area")];
  return [
    {
      description: {
        id: uniqueId ? `discovery:${component}:${uniqueId}` : id,
        name: nameOf(config, device, id.split(/[/:]/).at(-1)!),
        room: area && sayable(area),
        kind,
        can,
        reports: [...new Set(reports)],
        ranges,
        entrance,
      },
      hardware: uniqueId && hardwareOf(uniqueId),
      echoes: false,
      readers,
      presence: presenceOf(config),
      anyPresence: raw.availability_mode === "any",
      write: (wish) => writers.flatMap((write) => write(wish)),
    },
  ];
}

/** Home Assistant's MQTT discovery, by entity and by device. */
export function followDiscovery(topics: Topics, prefix: string, zigbeeBases: string[]): void {
  function take(topic: string, payload: string): void {
    const path = topic.slice(prefix.length + 1, -"/config".length);
    const component = path.split("/")[0]!;
    if (component !== "device" && !COMPONENTS.has(component)) return;
    const { components, ...root } = spelledOut(JSON.parse(payload || "{}"));
    if (root.migrate_discovery || spelledOut(root.origin ?? {}).name === "Skillet") return;
    const parts: [string, Json][] =
      component === "device"
        ? Object.entries(jsonObject.parse(components ?? {})).map(([key, part]) => [`${path}/${key}`, spelledOut(part)])
        : [[path, { platform: component }]];
    const devices = parts.flatMap(([key, part]) => {
      const raw = { ...root, ...part };
      // A component with nothing but its platform is being removed.
      if (component === "device" && Object.keys(part).length < 2) return [];
      // Zigbee2MQTT's groups and scenes are read directly, and have no address to be known by.
      const isZigbee = zigbeeBases.some((base) => String(raw.command_topic).startsWith(`${base}/`));
      if (isZigbee && /^\d+_/.test(String(raw.unique_id))) return [];
      try {
        return deviceOf(`discovery:${key}`, String(raw.platform), raw);
      } catch (error) {
        topics.warn(`Left out ${prefix}/${key}: ${reasonOf(error)}`);
        return [];
      }
    });
    topics.announce(topic, devices);
  }
  topics.follow(`${prefix}/+/+/config`, MAX_CONFIG_BYTES, take);
  topics.follow(`${prefix}/+/+/+/config`, MAX_CONFIG_BYTES, take);
}

/** A device that the owner has described, as if it had announced itself. */
export function plainDeviceOf({
  name,
  kind,
  room,
  command,
  state,
  on,
  off,
  field,
  reading,
}: PlainDevice): TopicDevice[] {
  const sensor = reading === "door" || reading === "motion" ? "binary_sensor" : "sensor";
  return deviceOf(
    `plain:${command ?? state}:${field ?? on ?? ""}`,
    kind === "plug" ? "switch" : kind === "sensor" ? sensor : kind,
    {
      name,
      device: { suggested_area: room },
      device_class: kind === "plug" ? "outlet" : reading,
      command_topic: command,
      state_topic: state,
      value_template: field && `{{ value_json['${field.replaceAll(".", "']['")}'] }}`,
      ...Object.fromEntries(
        ["payload_on", "payload_open", "payload_lock", "state_open", "state_locked"].map((key) => [key, on]),
      ),
      ...Object.fromEntries(
        ["payload_off", "payload_close", "payload_unlock", "state_closed", "state_unlocked"].map((key) => [key, off]),
      ),
    },
  );
}
