import type { Delivery, Description, DeviceState, Reading, Wish } from "../../core/home.ts";

/** A device, and how to work it. */
export interface Driver {
  description: Description;
  /** Equal for one thing that several sources know. */
  hardware?: string;
  /** It answers a command that changes nothing. */
  echoes: boolean;
  /** Sends before it returns. Undefined means that the command is on its way. */
  send(wish: Wish): Promise<Extract<Delivery, "down" | "refused" | "silent"> | undefined>;
  /** Asks it to report. */
  poll?(): void;
}

/** Where a source tells what it has learnt. */
export interface Sink {
  /** Replaces all that was announced under this key. False if there is no room for them. */
  announce(key: string, drivers: Driver[]): boolean;
  /** What is not `fresh` was stored somewhere, and so answers no command. */
  report(id: string, state: DeviceState, fresh: boolean): void;
  setOffline(id: string, offline: boolean): void;
  forgetState(id: string): void;
}

const MAX_NAME_LENGTH = 100;

/** By Home Assistant's device class. */
export const NUMERIC_CLASSES = new Map<unknown, Reading>([
  ["temperature", "temperature"],
  ["humidity", "humidity"],
  ["battery", "battery"],
  ["power", "power"],
  ["carbon_dioxide", "co2"],
  ["illuminance", "illuminance"],
]);
export const BINARY_CLASSES = new Map<unknown, Reading>([
  ...["door", "garage_door", "window", "opening"].map((name) => [name, "open"] as const),
  ...["motion", "occupancy", "presence", "moisture", "smoke", "gas", "carbon_monoxide", "vibration"].map(
    (name) => [name, "detected"] as const,
  ),
]);
export const isEntranceClass = (name: unknown): boolean => ["garage", "gate", "door"].some((each) => each === name);

/** "Hall/desk_lamp (TS0505)" as it would be said. */
export function sayable(name: string): string {
  const tidy = (text: string): string => text.replace(/[\s_/\p{C}]+/gu, " ").trim();
  const short = name.slice(0, MAX_NAME_LENGTH).replace(/(\p{Ll}{2})(\p{Lu}\p{Ll})/gu, "$1 $2");
  return tidy(short.replace(/\([^)]*\d[^)]*\)/g, "")) || tidy(short);
}

/** Zigbee2MQTT and Tasmota begin an entity's unique id with the address of its device. */
export const hardwareOf = (uniqueId: string): string =>
  /^0x[\da-f]{16}|^[\dA-F]{12}(?=_(switch|light|cover|fan|sensor|binary_sensor|status_sensor)_)/.exec(uniqueId)?.[0] ??
  uniqueId;

export function numberOf(value: unknown): number | undefined {
  const number = typeof value === "string" && value.trim() ? Number(value) : value;
  return typeof number === "number" && Number.isFinite(number) ? number : undefined;
}

export const clamp = (value: number, least: number, most: number): number => Math.min(most, Math.max(least, value));

/** The least above nothing stays above nothing, in both directions. */
export function toPercent(value: unknown, scale: number): number | undefined {
  const number = numberOf(value);
  return number && clamp(Math.round((100 * number) / scale), 1, 100);
}
export const fromPercent = (percent: number, scale: number): number =>
  percent && Math.max(1, Math.round((percent * scale) / 100));

/** Mireds for kelvins, or kelvins for mireds. */
export const reciprocal = (value: number): number => Math.round(1e6 / Math.max(1, value));

export const either = (value: unknown, yes: unknown, no: unknown): boolean | undefined =>
  value === yes ? true : value === no ? false : undefined;

/** Without what is undefined, which in a report would wipe what was known. */
export const given = <Values extends object>(values: Values): Values =>
  Object.fromEntries(Object.entries(values).filter(([, value]) => value !== undefined)) as Values;

export const keysOf = <Key extends string>(table: Partial<Record<Key, unknown>>): Key[] =>
  (Object.keys(table) as Key[]).filter((key) => table[key]);
