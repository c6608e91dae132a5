import type { Ability, Colour, DeviceState, Reading } from "../../core/home.ts";
import { fromHs, fromRgb, fromXy, rgbOf, shade, xyOf } from "./colour.ts";
import type { Config, Json } from "./discovery-config.ts";
import { type Entity, entityOf, switchable } from "./discovery-entities.ts";
import { either, fromPercent, given, keysOf, numberOf, reciprocal, toPercent } from "./source.ts";

type Traits = Partial<Record<Ability & Reading, unknown>>;

/** Both ways between kelvins and the light's own unit. */
const whiteOf = (config: Config, value: unknown): number | undefined =>
  numberOf(value) ? (config.raw.color_temp_kelvin ? Math.round : reciprocal)(Number(value)) : undefined;

const channelsOf = (colour: Colour): Json => {
  const [red, green, blue] = rgbOf(colour);
  return { red, green, blue };
};

/** A topic for each attribute. */
function basic(config: Config): Entity {
  const entity = entityOf("light", config);
  const scale = config.number("brightness_scale", 255);
  const rgb = config.topic("rgb_command_topic");
  entity.writes("colour", "hs_command_topic", ({ hue, saturation }) => `${hue},${saturation}`);
  if (rgb && !entity.can.includes("colour")) {
    const template = config.template("rgb_command_template");
    entity.can.push("colour");
    entity.writers.push(({ colour }) =>
      colour ? [[rgb, template?.(channelsOf(colour)) ?? rgbOf(colour).join()]] : [],
    );
  }
  entity.writes("colour", "xy_command_topic", (colour) => Object.values(xyOf(colour)).join());
  entity.writes("kelvin", "color_temp_command_topic", (kelvin) => whiteOf(config, kelvin));
  entity.writes("brightness", "brightness_command_topic", (percent) => fromPercent(percent, scale));
  for (const [name, read] of Object.entries({ hs: fromHs, rgb: fromRgb, xy: fromXy }))
    entity.reads(["colour"], `${name}_state_topic`, [`${name}_value_template`], (text) =>
      given({ colour: read(text.split(",")) }),
    );
  entity.reads(["kelvin"], "color_temp_state_topic", ["color_temp_value_template"], (text) =>
    shade(undefined, whiteOf(config, text)),
  );
  entity.reads(["brightness"], "brightness_state_topic", ["brightness_value_template"], (text) =>
    given({ brightness: toPercent(text, scale) }),
  );
  const attributes = entity.writers.splice(0);
  const [power] = switchable("light", config, entity).writers;
  const order = config.text("on_command_type");
  entity.writers = [
    (wish) => {
      const messages = attributes.flatMap((write) => write(wish));
      const switching = power?.(wish) ?? [];
      if (order !== "brightness" || !wish.on)
        return order === "first" ? [...switching, ...messages] : [...messages, ...switching];
      return attributes.flatMap((write) => write({ brightness: 100, ...wish }));
    },
  ];
  return entity;
}

function json(config: Config): Entity {
  const entity = entityOf("light", config);
  const { raw } = config;
  const scale = config.number("brightness_scale", 255);
  const modes: unknown[] = Array.isArray(raw.supported_color_modes) ? raw.supported_color_modes : keysOf(raw);
  const space = ["hs", "xy", "rgb", "rgbw", "rgbww"].find((mode) => modes.includes(mode));
  const kelvin = modes.includes("color_temp");
  const traits: Traits = {
    on: true,
    brightness: raw.brightness || modes.includes("brightness") || space || kelvin,
    kelvin,
    colour: space,
  };
  function colourOf(colour: Colour): Json {
    const [r, g, b] = rgbOf(colour);
    if (space === "hs") return { h: colour.hue, s: colour.saturation };
    return space === "xy"
      ? xyOf(colour)
      : { r, g, b, ...(space === "rgbww" && { c: 0 }), ...(space !== "rgb" && { w: 0 }) };
  }
  const topic = config.topic("command_topic");
  if (topic) {
    entity.can.push(...keysOf(traits));
    entity.writers.push((wish) => {
      const brightness = wish.brightness && fromPercent(wish.brightness, scale);
      const color = wish.colour && colourOf(wish.colour);
      return [
        [
          topic,
          JSON.stringify({
            state: wish.on === false ? "OFF" : "ON",
            brightness,
            color_temp: whiteOf(config, wish.kelvin),
            color,
          }),
        ],
      ];
    });
  }
  entity.reads(keysOf(traits), "state_topic", [], (text): DeviceState => {
    const { state, brightness, color, color_temp, color_mode } = JSON.parse(text);
    const { h, s, x, y, r, g, b } = color ?? {};
    const colour = fromHs([h, s]) ?? fromXy([x, y]) ?? fromRgb([r, g, b]);
    return {
      ...given({ on: either(state, "ON", "OFF"), brightness: toPercent(brightness, scale) }),
      ...shade(colour, whiteOf(config, color_temp), color_mode ? color_mode === "color_temp" : undefined),
    };
  });
  return entity;
}

function template(config: Config): Entity {
  const entity = entityOf("light", config);
  const { raw } = config;
  const [topic, on, off] = [
    config.topic("command_topic"),
    config.template("command_on_template"),
    config.template("command_off_template"),
  ];
  if (topic && on && off) {
    entity.can.push(
      ...keysOf<Ability>({
        on: true,
        brightness: raw.brightness_template,
        kelvin: raw.color_temp_template,
        colour: raw.red_template,
      }),
    );
    entity.writers.push(({ on: wanted, brightness, kelvin, colour }) => {
      const scope = {
        state: wanted !== false,
        brightness: brightness && fromPercent(brightness, 255),
        color_temp: whiteOf(config, kelvin),
        ...(colour && { ...channelsOf(colour), hue: colour.hue, sat: colour.saturation }),
      };
      return [[topic, (scope.state ? on : off)(scope)]];
    });
  }
  const reads = (key: Reading, name: string, read: (text: string) => DeviceState): void => {
    if (raw[name]) entity.reads([key], "state_topic", [name], read);
  };
  reads("on", "state_template", (text) => given({ on: either(text, "on", "off") }));
  reads("brightness", "brightness_template", (text) => given({ brightness: toPercent(text, 255) }));
  reads("kelvin", "color_temp_template", (text) => given({ kelvin: whiteOf(config, text) }));
  raw.rgb_template = raw.red_template && [raw.red_template, raw.green_template, raw.blue_template].join();
  reads("colour", "rgb_template", (text) => given({ colour: fromRgb(text.split(",")) }));
  return entity;
}

export function light(config: Config): Entity {
  const { schema } = config.raw;
  const kelvin: [number, number] = [
    config.number("min_kelvin", reciprocal(config.number("max_mireds", 0) || 500)),
    config.number("max_kelvin", reciprocal(config.number("min_mireds", 0) || 153)),
  ];
  return { ...(schema === "json" ? json : schema === "template" ? template : basic)(config), ranges: { kelvin } };
}
