import type { Context } from "../../core/action.ts";
import type { Ability, DeviceState, Wish } from "../../core/home.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { lookUp, plain } from "../../language/words.ts";
import type { Entry } from "./catalogue.ts";

export const changeSlots = {
  state: optional("deviceState"),
  /** Percent. */
  brightness: optional("number"),
  colour: optional("colour"),
  warmth: optional("warmth"),
  /** Degrees, on the thermostat's own scale. */
  temperature: optional("number"),
  /** Percent open. */
  position: optional("number"),
  /** Percent of a fan's full speed. */
  speed: optional("number"),
  /** Percent or degrees of whatever the device gives. */
  level: optional("number"),
  /** 1 for more and -1 for less of what the kind of device gives. With it, an amount above is the size of the change. */
  step: optional("number"),
  /** The amount is where to end up, even with a step. */
  to: optional("flag"),
  scene: optional("scene"),
  playback: optional("playback"),
};
export type Change = Partial<SlotValues<typeof changeSlots>>;

const KELVINS = { warm: 2700, neutral: 4000, cool: 6000 };
const STEP_MIREDS = 70;
/** What each kind of device gives more or less of, and how much more at a time. */
const DIALS = {
  light: ["brightness", 20],
  fan: ["speed", 33],
  cover: ["position", 25],
  thermostat: ["target", 1],
  player: ["volume", 10],
} as const;

const clamp = (value: number, [least, most]: readonly [number, number]): number =>
  Math.min(most, Math.max(least, value));
export const amountOf = (change: Change): number | undefined =>
  change.level ?? change.brightness ?? change.temperature ?? change.position ?? change.speed;
export const isStep = (change: Change): boolean => !!change.step && !(change.to && amountOf(change) !== undefined);
export const needsState = (change: Change): boolean =>
  isStep(change) || change.state === "toggle" || change.warmth === "warmer" || change.warmth === "cooler";
export const hueOf = (colour: string, { pack }: Context) =>
  Object.entries(pack.media.colours).find(([name]) => plain(name) === plain(colour))?.[1];

/** The state that a step or a toggle starts from is not known. */
export const UNHEARD = "unheard";

function dialled(entry: Entry, change: Change, state: DeviceState): Wish | typeof UNHEARD | undefined {
  const { kind, ranges } = entry;
  const dial = lookUp<readonly [Ability & keyof DeviceState, number]>(DIALS, kind);
  if (!dial || (change.temperature !== undefined && kind !== "thermostat")) return undefined;
  const [key, usual] = dial;
  const glows = kind === "light" || kind === "fan";
  let value = amountOf(change) ?? usual;
  if (isStep(change)) {
    if (glows && state.on === false && change.step! < 0) return { on: false };
    const from = glows && state.on === false ? 0 : (state[key] as number | undefined);
    if (from === undefined) return entry.can.includes(key) ? UNHEARD : { [key]: value };
    // Dimming never puts a light out.
    value = clamp(from + Math.sign(change.step!) * Math.abs(value), ranges?.target ?? [Number(glows), 100]);
  }
  if (!glows) return { [key]: kind === "thermostat" ? value : Math.round(value) };
  return value ? { on: true, [key]: Math.max(1, Math.round(value)) } : { on: false };
}

function tinted(
  { can, ranges }: Entry,
  { colour, warmth }: Change,
  state: DeviceState,
  context: Context,
): Wish | typeof UNHEARD {
  const [hue = 0, saturation = 0] = (colour && hueOf(colour, context)) || [];
  if (colour && (saturation || !can.includes("kelvin"))) return { on: true, colour: { hue, saturation } };
  const range = ranges?.kelvin ?? [2000, 6500];
  if (warmth !== "warmer" && warmth !== "cooler")
    return { on: true, kelvin: clamp(KELVINS[warmth ?? "neutral"], range) };
  if (state.on === undefined && can.includes("kelvin")) return UNHEARD;
  const mireds = 1e6 / (state.kelvin ?? KELVINS.neutral) + (warmth === "warmer" ? STEP_MIREDS : -STEP_MIREDS);
  return { on: true, kelvin: clamp(Math.round(1e6 / Math.max(1, mireds)), range) };
}

/** What the change means for this device. Undefined if it means nothing for one of its kind. */
export function wishFor(
  entry: Entry,
  change: Change,
  state: DeviceState,
  context: Context,
): Wish | typeof UNHEARD | undefined {
  const { kind } = entry;
  const { playback, state: wanted } = change;
  const isBare = wanted === undefined && amountOf(change) === undefined && !change.step;
  if (kind === "scene")
    return change.scene || wanted === "on" || (isBare && !playback && !change.colour && !change.warmth)
      ? { start: true }
      : undefined;
  if (change.scene || kind === "sensor") return undefined;
  if (playback) {
    if (kind !== "player") return undefined;
    return playback === "pause" || playback === "resume" ? { playing: playback === "resume" } : { skip: playback };
  }
  if (wanted !== "off" && (change.colour || change.warmth)) {
    if (kind !== "light") return undefined;
    const parts = [
      tinted(entry, change, state, context),
      amountOf(change) === undefined ? {} : dialled(entry, change, state),
    ];
    return parts.includes(UNHEARD) ? UNHEARD : Object.assign({}, ...parts);
  }
  if (amountOf(change) !== undefined || (change.step && wanted !== "off")) return dialled(entry, change, state);
  const key = kind === "cover" ? "open" : kind === "lock" ? "locked" : "on";
  switch (wanted) {
    case "toggle":
      return state[key] === undefined ? UNHEARD : { [key]: !state[key] };
    case "on":
    case "off":
      if (kind === "player" && !entry.can.includes("on")) return { playing: wanted === "on" };
      return key === "on" ? { on: wanted === "on" } : undefined;
    case "locked":
    case "unlocked":
      return kind === "lock" ? { locked: wanted === "locked" } : undefined;
    case "stopped":
      return kind === "cover" ? { halt: true } : undefined;
    case "closed":
    case "open":
      if (kind === "cover")
        return entry.can.includes("open") ? { open: wanted === "open" } : { position: wanted === "open" ? 100 : 0 };
      if (wanted === "closed" || !entry.entrance) return undefined;
      return kind === "lock" ? { locked: false } : { on: true };
    default:
      return undefined;
  }
}

/** Whatever the relay of a door is told, it may be the pulse that opens it. */
export function letsIn({ entrance }: Entry, wish: Wish): boolean {
  return (
    !!entrance &&
    !Object.entries(wish).every(([key, value]) =>
      ["locked true", "open false", "position 0", "halt true"].includes(`${key} ${value}`),
    )
  );
}

/** The wish that brings back how it stood. Undefined if that is not known. */
export function reverseOf(wish: Wish, before: DeviceState, { can }: Entry): Wish | undefined {
  if (wish.on !== undefined && before.on === false) return { on: false };
  const keys = Object.keys(wish).flatMap((key) => {
    if (key === "colour" || key === "kelvin") return before.colour ? "colour" : "kelvin";
    return key === "open" && can.includes("position") && before.position !== undefined ? "position" : key;
  }) as (keyof DeviceState)[];
  return keys.every((key) => before[key] !== undefined)
    ? Object.fromEntries(keys.map((key) => [key, before[key]]))
    : undefined;
}
