import { z } from "zod";
import type { Ability, Description, DeviceKind, DeviceState, Reading, Wish } from "../../core/home.ts";
import { fromHs, fromXy, shade, xyOf } from "./colour.ts";
import { clamp, either, fromPercent, given, keysOf, numberOf, reciprocal, toPercent } from "./source.ts";

const feature = z.object({
  type: z.string(),
  name: z.string().optional(),
  property: z.string().default(""),
  access: z.number().default(0),
  value_on: z.unknown().optional(),
  value_off: z.unknown().optional(),
  value_min: z.number().optional(),
  value_max: z.number().optional(),
  values: z.array(z.unknown()).default([]),
});
export const expose = feature.extend({ endpoint: z.string().optional(), features: z.array(feature).default([]) });
type Feature = z.infer<typeof feature>;
export type Expose = z.infer<typeof expose>;
type Json = Record<string, unknown>;

const [PUBLISHED, SETTABLE, GETTABLE] = [1, 2, 4];

/** One thing that an entry of `exposes` makes of a device. */
export interface Unit extends Pick<Description, "kind" | "can" | "reports" | "ranges"> {
  endpoint?: string;
  read(json: Json): DeviceState;
  write(wish: Wish): Json;
  /** The property to ask for. */
  gettable?: string;
}

/** How one value goes to and from one property. */
interface Binding {
  feature: Feature;
  read?(value: unknown): unknown;
  write?(value: never): unknown;
}
type Bindings = Partial<Record<Ability | Reading, Binding | undefined>>;

const binary = (feature: Feature | undefined, inverted = false): Binding | undefined => {
  const [yes, no] = inverted ? [feature?.value_off, feature?.value_on] : [feature?.value_on, feature?.value_off];
  return feature && { feature, read: (value) => either(value, yes, no), write: (on: boolean) => (on ? yes : no) };
};
const numeric = (feature: Feature | undefined): Binding | undefined =>
  feature && { feature, read: numberOf, write: (value: number) => value };
const scaled = (feature: Feature | undefined, scale = feature?.value_max ?? 254): Binding | undefined =>
  feature && {
    feature,
    read: (value) => toPercent(value, scale),
    write: (percent: number) => fromPercent(percent, scale),
  };
const readOnly = (binding: Binding | undefined): Binding | undefined => binding && { ...binding, write: undefined };

function unitOf(kind: DeviceKind, bindings: Bindings, more: Partial<Unit> = {}): Unit {
  const bound = keysOf(bindings).map((key) => ({ key, ...bindings[key]! }));
  const readable = bound.filter(({ feature, read }) => read && feature.access & PUBLISHED);
  return {
    kind,
    can: bound.filter(({ feature, write }) => write && feature.access & SETTABLE).map(({ key }) => key as Ability),
    reports: readable.map(({ key }) => key as Reading),
    gettable: readable.find(({ feature }) => feature.access & GETTABLE)?.feature.property,
    read: (json) =>
      given(Object.fromEntries(readable.map(({ key, feature, read }) => [key, read!(json[feature.property])]))),
    write: (wish) =>
      Object.fromEntries(
        bound.flatMap(({ key, feature, write }) =>
          write && key in wish ? [[feature.property, write(wish[key as Ability] as never)]] : [],
        ),
      ),
    ...more,
  };
}

type Find = (...names: string[]) => Feature | undefined;

function light(find: Find, endpoint: string | undefined): Unit {
  const [white, hs, xy] = [find("color_temp"), find("color_hs"), find("color_xy")];
  const coloured = hs ?? xy;
  const [least = 150, most = 500] = [white?.value_min || undefined, white?.value_max || undefined];
  const unit = unitOf("light", {
    on: binary(find("state")),
    brightness: scaled(find("brightness")),
    kelvin: white && {
      feature: white,
      read: (value) => (numberOf(value) ? reciprocal(Number(value)) : undefined),
      write: (kelvin: number) => clamp(reciprocal(kelvin), least, most),
    },
    colour: coloured && { feature: coloured, read: () => undefined, write: hs ? (colour) => colour : xyOf },
  });
  return {
    ...unit,
    ranges: white && { kelvin: [reciprocal(most), reciprocal(least)] },
    read(json) {
      const { kelvin, ...state } = unit.read(json);
      const { hue, saturation, x, y } = (json[coloured?.property ?? ""] ?? {}) as Json;
      const mode = json[endpoint ? `color_mode_${endpoint}` : "color_mode"];
      const colour = (mode === "xy" ? undefined : fromHs([hue, saturation])) ?? fromXy([x, y]);
      return { ...state, ...shade(colour, kelvin, mode ? mode === "color_temp" : undefined) };
    },
  };
}

function cover(find: Find): Unit {
  const [state, moving] = [find("state"), find("moving")];
  return unitOf("cover", {
    position: numeric(find("position")),
    open: binary(state && { ...state, value_on: "OPEN", value_off: "CLOSE" }),
    halt: state && { feature: state, write: () => "STOP" },
    moving: moving && { feature: moving, read: (value) => (value ? value !== "STOP" : undefined) },
  });
}

function lock(find: Find): Unit {
  const [state, bolt] = [find("state"), find("lock_state")];
  const unit = unitOf("lock", { locked: binary(state) });
  if (!bolt) return unit;
  // `state` only repeats the command, while `lock_state` tells where the bolt is.
  return { ...unit, read: (json) => (json[bolt.property] ? { locked: json[bolt.property] === "locked" } : {}) };
}

function thermostat(find: Find): Unit {
  const target = find("occupied_heating_setpoint", "current_heating_setpoint", "occupied_cooling_setpoint");
  const mode = find("system_mode");
  const running = mode?.values.includes("off") && ["heat", "auto", "cool"].find((each) => mode.values.includes(each));
  const bindings: Bindings = {
    target: numeric(target),
    temperature: readOnly(numeric(find("local_temperature"))),
    on: running
      ? {
          feature: mode!,
          read: (value) => (value ? value !== "off" : undefined),
          write: (on) => (on ? running : "off"),
        }
      : undefined,
  };
  return unitOf("thermostat", bindings, { ranges: { target: [target?.value_min ?? 5, target?.value_max ?? 35] } });
}

function fan(find: Find): Unit {
  const mode = find("mode");
  const speeds = mode?.values.filter((value) => /^(low|medium|high|\d+)$/.test(String(value))) ?? [];
  const stepped: Binding | undefined = mode && {
    feature: mode,
    read: (value) => (speeds.includes(value) ? toPercent(speeds.indexOf(value) + 1, speeds.length) : undefined),
    write: (percent: number) => speeds[fromPercent(percent, speeds.length) - 1],
  };
  return unitOf("fan", { on: binary(find("state")), speed: speeds.length ? stepped : scaled(find("speed")) });
}

function readings(find: Find): Bindings {
  const names = ["temperature", "humidity", "battery", "power", "co2", "illuminance"];
  const watched = find("occupancy", "presence", "water_leak", "smoke", "gas", "carbon_monoxide", "vibration");
  const contact = find("contact");
  return {
    ...Object.fromEntries(names.map((name) => [name, readOnly(numeric(find(name)))])),
    open: contact && { feature: contact, read: (closed) => either(closed, false, true) },
    detected: watched && { feature: watched, read: (value) => either(value, true, false) },
  };
}

/** What can be worked, each with the device's readings, or else one sensor. */
export function unitsOf(exposes: Expose[]): Unit[] {
  const among =
    (features: Feature[]): Find =>
    (...names) =>
      names.flatMap((name) => features.find((each) => each.name === name) ?? [])[0];
  const sensed = readings(among(exposes));
  const units = exposes.flatMap(({ type, features, endpoint }) => {
    const find = among([...features, ...exposes.filter(({ name }) => name === "moving")]);
    // A child lock, or a thermostat's window detection, comes in the same wrapper as the real thing.
    if (["lock", "switch"].includes(type) && !find("state")?.property.startsWith("state")) return [];
    const makers = {
      light,
      cover,
      lock,
      fan,
      climate: thermostat,
      switch: () => unitOf("switch", { on: binary(find("state")) }),
    };
    return Object.hasOwn(makers, type) ? { ...makers[type as keyof typeof makers](find, endpoint), endpoint } : [];
  });
  const working = units.filter(({ can }) => can.length);
  if (!working.length) {
    const sensor = unitOf("sensor", sensed);
    return sensor.reports.length ? [sensor] : [];
  }
  const own = unitOf("sensor", {
    battery: sensed.battery,
    power: sensed.power,
    humidity: sensed.humidity,
    temperature: sensed.temperature,
  });
  return working.map((unit) => ({
    ...unit,
    reports: [...new Set([...unit.reports, ...own.reports])],
    read: (json) => ({ ...own.read(json), ...unit.read(json) }),
  }));
}
