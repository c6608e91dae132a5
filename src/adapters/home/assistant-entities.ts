import { z } from "zod";
import type { Ability, Description, DeviceState, Reading, Wish } from "../../core/home.ts";
import { fromHs, shade } from "./colour.ts";
import {
  BINARY_CLASSES,
  either,
  given,
  isEntranceClass,
  keysOf,
  NUMERIC_CLASSES,
  numberOf,
  toPercent,
} from "./source.ts";

export const entitySchema = z.object({
  entity_id: z.string(),
  state: z.string(),
  attributes: z.record(z.string(), z.unknown()),
});
export type Entity = z.infer<typeof entitySchema>;

type ServiceCall = [service: string, data?: object];

/** What an entity is, how it stands now, and which of its domain's services work it. */
interface Meaning extends Pick<Description, "kind" | "can" | "ranges" | "entrance"> {
  /** Has a key for all that it reports. */
  state: DeviceState;
  calls(wish: Wish): ServiceCall[];
}

export const domainOf = (entityId: string): string => entityId.split(".")[0]!;

const listOf = (value: unknown): unknown[] => (Array.isArray(value) ? value : []);
const power = ({ on }: Wish): ServiceCall[] => (on === undefined ? [] : [[on ? "turn_on" : "turn_off"]]);

export function meaningOf({ entity_id, state, attributes }: Entity): Meaning | undefined {
  const number = (name: string): number | undefined => numberOf(attributes[name]);
  /** By the bits of the domain's feature flags. */
  const supports = (bits: number): boolean => !!((number("supported_features") ?? 0) & bits);
  const isKnown = state !== "unknown" && state !== "unavailable";
  const on = either(state, "on", "off");
  const sensor = (reading: Reading | undefined, value: unknown): Meaning | undefined =>
    reading && { kind: "sensor", can: [], state: { [reading]: value }, calls: () => [] };

  switch (domainOf(entity_id)) {
    case "light": {
      const modes = listOf(attributes.supported_color_modes).filter((mode) => typeof mode === "string");
      const can = keysOf<Ability>({
        on: true,
        brightness: modes.some((mode) => mode !== "onoff"),
        kelvin: modes.includes("color_temp"),
        colour: modes.some((mode) => /^(hs|xy|rgb)/.test(mode)),
      });
      const shown = shade(
        fromHs(listOf(attributes.hs_color)),
        number("color_temp_kelvin"),
        attributes.color_mode === "color_temp",
      );
      return {
        kind: "light",
        can,
        ranges: { kelvin: [number("min_color_temp_kelvin") ?? 2000, number("max_color_temp_kelvin") ?? 6500] },
        state: { on, brightness: toPercent(attributes.brightness, 255), colour: shown.colour, kelvin: shown.kelvin },
        calls({ on: wanted, brightness, kelvin, colour }) {
          const data = {
            brightness_pct: brightness,
            color_temp_kelvin: kelvin,
            hs_color: colour && [colour.hue, colour.saturation],
          };
          return [wanted === false ? ["turn_off"] : ["turn_on", given(data)]];
        },
      };
    }
    case "switch":
    case "input_boolean":
    case "humidifier":
      return {
        kind: attributes.device_class === "outlet" ? "plug" : "switch",
        can: ["on"],
        state: { on },
        calls: power,
      };
    case "fan":
      return {
        kind: "fan",
        can: keysOf<Ability>({ on: true, speed: supports(1) }),
        state: { on, speed: number("percentage") },
        calls(wish) {
          if (wish.speed === undefined) return power(wish);
          // Home Assistant rounds up to the next step, so the nearest one is asked for.
          const step = number("percentage_step") || 1;
          return [
            [
              "turn_on",
              { percentage: Math.min(100, Math.floor(Math.max(1, Math.round(wish.speed / step)) * step + 0.01)) },
            ],
          ];
        },
      };
    case "cover":
      return {
        kind: "cover",
        can: keysOf<Ability>({ open: supports(3), position: supports(4), halt: supports(8) }),
        entrance: isEntranceClass(attributes.device_class),
        state: {
          open: isKnown ? state !== "closed" : undefined,
          position: number("current_position"),
          moving: state.endsWith("ing"),
        },
        calls: ({ open, position, halt }) => [
          halt
            ? ["stop_cover"]
            : position === undefined
              ? [open ? "open_cover" : "close_cover"]
              : ["set_cover_position", { position }],
        ],
      };
    case "lock":
      return {
        kind: "lock",
        can: ["locked"],
        entrance: true,
        state: { locked: state === "open" ? false : either(state, "locked", "unlocked") },
        calls: ({ locked }) => [[locked ? "lock" : "unlock"]],
      };
    case "climate":
      return {
        kind: "thermostat",
        can: keysOf<Ability>({ on: supports(128), target: supports(1) }),
        ranges: { target: [number("min_temp") ?? 7, number("max_temp") ?? 35] },
        state: {
          on: isKnown ? state !== "off" : undefined,
          target: number("temperature"),
          temperature: number("current_temperature"),
        },
        calls: (wish) => [
          ...power(wish),
          ...(wish.target === undefined ? [] : [["set_temperature", { temperature: wish.target }] as ServiceCall]),
        ],
      };
    case "scene":
      return { kind: "scene", can: ["start"], state: {}, calls: () => [["turn_on"]] };
    case "media_player":
      return {
        kind: "player",
        can: keysOf<Ability>({
          on: supports(256),
          playing: supports(1 | 4096 | 16_384),
          volume: supports(4),
          skip: supports(16 | 32),
        }),
        state: {
          on: isKnown ? state !== "off" : undefined,
          playing: isKnown ? state === "playing" || state === "buffering" : undefined,
          volume: toPercent(attributes.volume_level, 1),
        },
        calls({ playing, volume, skip, on: wanted }) {
          if (volume !== undefined) return [["volume_set", { volume_level: volume / 100 }]];
          if (playing !== undefined) return [[playing ? "media_play" : supports(1) ? "media_pause" : "media_stop"]];
          return skip ? [[`media_${skip}_track`]] : power({ on: wanted });
        },
      };
    case "sensor":
      return sensor(NUMERIC_CLASSES.get(attributes.device_class), numberOf(state));
    case "binary_sensor":
      return sensor(BINARY_CLASSES.get(attributes.device_class), on);
    default:
      return undefined;
  }
}
