import type { Ability, Description, DeviceKind, DeviceState, Reading, Wish } from "../../core/home.ts";
import { type Config, rendered } from "./discovery-config.ts";
import {
  BINARY_CLASSES,
  either,
  fromPercent,
  given,
  isEntranceClass,
  NUMERIC_CLASSES,
  numberOf,
  toPercent,
} from "./source.ts";
import type { Message, TopicDevice } from "./topics.ts";

/** Gathers how an entity is read and worked, from whichever topics its configuration has. */
export interface Entity
  extends Pick<Description, "kind" | "can" | "reports" | "ranges" | "entrance">,
    Pick<TopicDevice, "readers"> {
  writers: ((wish: Wish) => Message[])[];
  reads(keys: Reading[], topicKey: string, templateKeys: string[], read: (text: string) => DeviceState): void;
  writes<Key extends Ability>(
    key: Key,
    topicKey: string,
    write: (value: NonNullable<Wish[Key]>) => unknown,
    templateKey?: string,
  ): void;
}

export function entityOf(kind: DeviceKind, config: Config): Entity {
  const entity: Entity = {
    kind,
    can: [],
    reports: [],
    readers: [],
    writers: [],
    reads(keys, topicKey, templateKeys, read) {
      const topic = config.topic(topicKey);
      if (!topic) return;
      const template = config.template(...templateKeys);
      entity.reports.push(...keys);
      entity.readers.push({ topic, read: (payload) => read(rendered(payload, template)) });
    },
    writes(key, topicKey, write, templateKey = topicKey.replace(/topic$/, "template")) {
      const topic = config.topic(topicKey);
      if (!topic || entity.can.includes(key)) return;
      const template = config.template(templateKey);
      entity.can.push(key);
      entity.writers.push((wish) => {
        const value = wish[key] === undefined ? undefined : write(wish[key]);
        return value === undefined ? [] : [[topic, template?.({ value, position: wish.position }) ?? String(value)]];
      });
    },
  };
  return entity;
}

export function switchable(kind: DeviceKind, config: Config, entity = entityOf(kind, config)): Entity {
  const [on, off] = [config.text("payload_on") ?? "ON", config.text("payload_off") ?? "OFF"];
  entity.writes("on", "command_topic", (wanted) => (wanted ? on : off));
  entity.reads(["on"], "state_topic", ["state_value_template", "value_template"], (text) =>
    given({ on: either(text, config.text("state_on") ?? on, config.text("state_off") ?? off) }),
  );
  return entity;
}

function fan(config: Config): Entity {
  const entity = switchable("fan", config);
  const below = config.number("speed_range_min", 1) - 1;
  const scale = config.number("speed_range_max", 100) - below;
  entity.writes("speed", "percentage_command_topic", (speed) => below + fromPercent(speed, scale));
  entity.reads(["speed"], "percentage_state_topic", ["percentage_value_template"], (text) =>
    given({ speed: toPercent((numberOf(text) ?? Number.NaN) - below, scale) }),
  );
  return entity;
}

function cover(config: Config): Entity {
  const entity = entityOf("cover", config);
  const { word } = config;
  const [shut, full] = [config.number("position_closed", 0), config.number("position_open", 100)];
  entity.writes("open", "command_topic", (open) =>
    open ? word("payload_open", "OPEN") : word("payload_close", "CLOSE"),
  );
  if (config.raw.payload_stop !== null) entity.writes("halt", "command_topic", () => word("payload_stop", "STOP"));
  entity.writes("position", "set_position_topic", (percent) => Math.round(shut + ((full - shut) * percent) / 100));
  entity.reads(["open", "moving"], "state_topic", ["value_template"], (text) => {
    if ([word("state_opening", "opening"), word("state_closing", "closing")].includes(text)) return { moving: true };
    const open = either(text, word("state_open", "open"), word("state_closed", "closed"));
    return open === undefined && text !== word("state_stopped", "stopped") ? {} : given({ open, moving: false });
  });
  entity.reads(["position", "open"], "position_topic", ["position_template"], (text) => {
    const position = toPercent(Math.abs((numberOf(text) ?? Number.NaN) - shut), Math.abs(full - shut));
    return position === undefined ? {} : { position, open: position > 0 };
  });
  return { ...entity, entrance: isEntranceClass(config.raw.device_class) };
}

function lock(config: Config): Entity {
  const entity = entityOf("lock", config);
  const { word } = config;
  entity.writes("locked", "command_topic", (locked) =>
    locked ? word("payload_lock", "LOCK") : word("payload_unlock", "UNLOCK"),
  );
  // One that is jammed, or on its way, is neither.
  entity.reads(["locked"], "state_topic", ["value_template"], (text) =>
    text ? { locked: either(text, word("state_locked", "LOCKED"), word("state_unlocked", "UNLOCKED")) } : {},
  );
  return entity;
}

function climate(config: Config): Entity {
  const entity = entityOf("thermostat", config);
  const modes = Array.isArray(config.raw.modes) ? config.raw.modes : ["off", "heat"];
  const running = ["heat", "auto", "heat_cool", "cool"].find((mode) => modes.includes(mode));
  if (running && modes.includes("off")) entity.writes("on", "mode_command_topic", (on) => (on ? running : "off"));
  entity.writes("target", "temperature_command_topic", (degrees) => degrees);
  const templates = (name: string): string[] => [`${name}_template`, "value_template"];
  entity.reads(["on"], "mode_state_topic", templates("mode_state"), (text) => (text ? { on: text !== "off" } : {}));
  entity.reads(["target"], "temperature_state_topic", templates("temperature_state"), (text) =>
    given({ target: numberOf(text) }),
  );
  entity.reads(["temperature"], "current_temperature_topic", templates("current_temperature"), (text) =>
    given({ temperature: numberOf(text) }),
  );
  const [least, most] = config.raw.temperature_unit === "F" ? [45, 95] : [7, 35];
  return { ...entity, ranges: { target: [config.number("min_temp", least), config.number("max_temp", most)] } };
}

function sensor(config: Config, reading: Reading | undefined, read: (text: string) => unknown): Entity {
  const entity = entityOf("sensor", config);
  if (reading) entity.reads([reading], "state_topic", ["value_template"], (text) => given({ [reading]: read(text) }));
  return entity;
}

function scene(config: Config): Entity {
  const entity = entityOf("scene", config);
  entity.writes("start", "command_topic", () => config.text("payload_on") ?? "ON");
  return entity;
}

/** By component, but for lights. */
export const entities: Record<string, (config: Config) => Entity> = {
  switch: (config) => switchable(config.raw.device_class === "outlet" ? "plug" : "switch", config),
  fan,
  cover,
  lock,
  climate,
  scene,
  sensor: (config) => sensor(config, NUMERIC_CLASSES.get(config.raw.device_class), numberOf),
  binary_sensor: (config) =>
    sensor(config, BINARY_CLASSES.get(config.raw.device_class), (text) =>
      either(text, config.text("payload_on") ?? "ON", config.text("payload_off") ?? "OFF"),
    ),
};
