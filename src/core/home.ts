import type { z } from "zod";
import type { Collection } from "./draft.ts";
import type { Errand } from "./network.ts";

import type { mediaSlotTypes, wishSchema } from "./slot-types/media.ts";

export type DeviceKind = z.infer<typeof mediaSlotTypes.deviceKind>;

/** How a device should stand, or something for it to do. */
export type Wish = z.infer<typeof wishSchema>;
export type Ability = keyof Wish;
export type Colour = NonNullable<Wish["colour"]>;

/** What a device last reported. Whatever it has not is left out. */
export interface DeviceState
  extends Pick<
    Wish,
    | "on"
    | "brightness"
    | "colour"
    | "kelvin"
    | "speed"
    | "open"
    | "position"
    | "locked"
    | "target"
    | "playing"
    | "volume"
  > {
  moving?: boolean;
  /** Motion, water, smoke or whatever else it watches for. */
  detected?: boolean;
  temperature?: number;
  humidity?: number;
  battery?: number;
  /** Watts. */
  power?: number;
  /** Parts per million. */
  co2?: number;
  /** Lux. */
  illuminance?: number;
}
export type Reading = keyof DeviceState;

/** What a source says that a device is. */
export interface Description {
  /** Stays the same when it is renamed. */
  id: string;
  link: Link;
  name: string;
  kind: DeviceKind;
  room?: string;
  /** The folder in its name, which is its room unless the name holds a better one. */
  folder?: string;
  floor?: string;
  aliases?: string[];
  /** Such as "sonos", by which it may be called too. */
  brand?: string;
  can: Ability[];
  reports: Reading[];
  ranges?: { target?: [least: number, most: number]; kelvin?: [least: number, most: number] };
  /** Its source says that it can let somebody in. */
  entrance?: boolean;
  /** The ids of the devices in a group or scene. */
  members?: string[];
}

export interface Device extends Description {
  state: DeviceState;
  offline: boolean;
}

type Link = "broker" | "homeAssistant";

export interface Outage {
  link: Link;
  reason: "unreachable" | "rejected" | "forbidden";
}

/**
 * `done` and `moving` are the device's own word. `sent` is all that can be known of one that reports nothing. After
 * `offline` and `down` nothing was sent.
 */
export type Delivery = "done" | "moving" | "sent" | "silent" | "refused" | "offline" | "down";

export interface Home {
  /** It follows the devices all the time, as a running speaker does. */
  watching: boolean;
  /** Connects if need be, and tells what is out of reach. It may throw `ConsentNeeded`. */
  ready(reach: Pick<Errand, "signal" | "consented">): Promise<Outage[]>;
  /** As their sources describe them. It is the same array until one comes, goes or is described anew. */
  descriptions(): readonly Description[];
  stateOf(id: string): Pick<Device, "state" | "offline">;
  /** For showing, in a running speaker: with their states, and with the rooms and aliases that speech goes by. */
  devices(): Device[];
  /** Asks those that have not said how they stand, and waits for that at most so long. */
  look(ids: string[], waitMs: number): Promise<void>;
  /** Sends at once, and resolves within 5 s. It applies no rule about doors, so only the home's actions may call it. */
  command(id: string, wish: Wish): Promise<Delivery>;
  /** Called a few times a second at most, when `devices` would give something new. Returns how to end that. */
  onChange(listener: () => void): () => void;
}

/** One record, so that names can be understood and replies rehearsed without reaching out. */
export const knownDevices: Collection<{ descriptions: readonly Description[] }> = { name: "cache: devices" };

/** What the owner has said of a device. */
export const deviceLabels: Collection<{ device: string; room?: string; aliases: string[] }> = { name: "device labels" };

/** Devices round, and a bulb shows the nearest colour that it can. */
const LEEWAY = { brightness: 2, speed: 17, position: 3, target: 0.5, volume: 1.5, mireds: 12, hue: 20, saturation: 30 };
/** Below this saturation a colour is white, whatever its hue. */
const PALE = 15;
const SAME_HUE = 3;

export const hueGap = (a: Colour, b: Colour): number => 180 - Math.abs((Math.abs(a.hue - b.hue) % 360) - 180);

/** Whether the device stands as wished. With `before`, a figure must also have come nearer than it was. */
export function fulfils(state: DeviceState, wish: Wish, before: DeviceState = {}): boolean {
  const { colour, kelvin, open, ...plain } = wish;
  if (colour) {
    if (!state.colour || Math.abs(state.colour.saturation - colour.saturation) > LEEWAY.saturation) return false;
    const hasChanged = !before.colour || hueGap(before.colour, state.colour) > 0;
    if (colour.saturation > PALE && hueGap(colour, state.colour) > (hasChanged ? LEEWAY.hue : SAME_HUE)) return false;
  }
  if (kelvin && !(Math.abs(1e6 / kelvin - 1e6 / (state.kelvin ?? 0)) <= LEEWAY.mireds)) return false;
  // A cover calls itself open as soon as it is ajar.
  if (open !== undefined && state.position !== undefined) plain.position = open ? 100 : 0;
  else if (open !== undefined && (state.open !== open || state.moving)) return false;
  return Object.entries(plain).every(([key, wished]) => {
    const [now, was] = [state[key as Reading], before[key as Reading]];
    if (typeof wished !== "number" || typeof now !== "number") return wished === now;
    const gap = Math.abs(now - wished);
    return gap < 0.05 || (gap <= LEEWAY[key as keyof typeof LEEWAY] && now !== was);
  });
}
