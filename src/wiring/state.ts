import { isDeepStrictEqual } from "node:util";
import { makeStateFolder } from "../adapters/state/folder.ts";
import { readSettings } from "../adapters/state/settings-file.ts";
import type { Log } from "../core/ports.ts";
import { type Settings, settingKeys, settingTable } from "../core/settings.ts";
import type { Invocation } from "../surfaces/cli/services.ts";
import { tell } from "../surfaces/cli/terminal.ts";

const told = new Set<string>();
const tellOnce = (message: string): void => void (told.has(message) || (told.add(message) && tell(message)));

/** For the commands that are over in a moment. */
export const briefLog: Log = { debug() {}, info() {}, warn: tellOnce, error: tellOnce };

export function settingsOf({ folder, overrides }: Invocation, complain = briefLog.warn): Settings {
  makeStateFolder(folder);
  return { ...readSettings(folder, complain), ...overrides };
}

/** Gives a function for the settings in force, with those that have been saved since now and wait for a restart. */
export function watchIntended(folder: string, inForce: () => Settings): () => Settings {
  const read = (): Settings => readSettings(folder, () => {});
  const atStart = read();
  return () => {
    const stored = read();
    const waiting = settingKeys.filter(
      (key) => settingTable[key].restart && !isDeepStrictEqual(stored[key], atStart[key]),
    );
    return { ...inForce(), ...Object.fromEntries(waiting.map((key) => [key, stored[key]])) };
  };
}
