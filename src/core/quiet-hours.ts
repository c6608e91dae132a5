import type { Settings } from "./settings.ts";

let format: { timeZone: string; clock: Intl.DateTimeFormat } | undefined;

export function isQuiet(nowMs: number, settings: Settings): boolean {
  const { timeZone } = settings;
  const [from, until] = settings["quiet.hours"]?.split("-") ?? [];
  if (!from || !until) return false;
  if (format?.timeZone !== timeZone)
    format = { timeZone, clock: new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" }) };
  const time = format.clock.format(nowMs);
  return from < until ? time >= from && time < until : time >= from || time < until;
}

/** The volume of the voice and of music: the setting, capped during quiet hours. */
export function volumeAt(nowMs: number, settings: Settings): number {
  return isQuiet(nowMs, settings) ? Math.min(settings.volume, settings["quiet.volume"]) : settings.volume;
}
