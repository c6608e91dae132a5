import type { Settings } from "./settings.ts";

let format: { timeZone: string; clock: Intl.DateTimeFormat } | undefined;

/** The volume of the voice and of music: the setting, capped during quiet hours. */
export function volumeAt(nowMs: number, settings: Settings): number {
  const { volume, timeZone } = settings;
  const [from, until] = settings["quiet.hours"]?.split("-") ?? [];
  if (!from || !until) return volume;
  if (format?.timeZone !== timeZone)
    format = { timeZone, clock: new Intl.DateTimeFormat("en-GB", { timeZone, timeStyle: "short" }) };
  const time = format.clock.format(nowMs);
  const quiet = from < until ? time >= from && time < until : time >= from || time < until;
  return quiet ? Math.min(volume, settings["quiet.volume"]) : volume;
}
