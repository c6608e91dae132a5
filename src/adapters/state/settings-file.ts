import { existsSync, readFileSync, renameSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import type Conf from "conf";
import JSON5 from "json5";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Log } from "../../core/ports.ts";
import { defaultSettings, parseSetting, type Settings, settingKey } from "../../core/settings.ts";
import { asideName } from "./folder.ts";

const VERSION = 1;

const settingsPath = (folder: string): string => join(folder, "settings.json");

/** Forgives what hand edits bring: comments, trailing commas and a byte order mark. */
function parse(text: string, path: string): Record<string, unknown> {
  const stored: unknown = JSON5.parse(text);
  if (typeof stored !== "object" || !stored || Array.isArray(stored)) throw new SyntaxError("it is not an object");
  const { version = VERSION } = stored as { version?: number };
  if (version > VERSION) throw new Fault(`${path} is from a newer Skillet. Upgrade to use it.`);
  return stored as Record<string, unknown>;
}

/** Loaded only to write, as it would take a sixth of the time of every `skillet ask`. */
function openConf(folder: string): Conf {
  const conf: { default: typeof Conf } = createRequire(import.meta.url)("conf");
  return new conf.default({
    cwd: folder,
    configName: "settings",
    configFileMode: 0o600,
    accessPropertiesByDotNotation: false,
    deserialize: (text) => parse(text, settingsPath(folder)),
  });
}

/** Whatever is wrong in the file is reported and takes its default, so that a typing slip never stops a timer. */
export function readSettings(folder: string, complain: (problem: string) => void): Settings {
  const settings = defaultSettings();
  const path = settingsPath(folder);
  let stored: Record<string, unknown> = {};
  try {
    if (existsSync(path)) stored = parse(readFileSync(path, "utf8"), path);
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    complain(`${path} cannot be read (${messageOf(cause)}), so the defaults apply.`);
  }
  for (const [key, value] of Object.entries(stored)) {
    try {
      if (key !== "version") Object.assign(settings, parseSetting(key, value));
    } catch (cause) {
      complain(`${path}: ${messageOf(cause)} That line is ignored.`);
    }
  }
  return settings;
}

/** `null` puts the setting back to its default. Only the holder of the folder's lock may write. */
export function writeSetting(folder: string, name: string, value: unknown, log: Log): void {
  const key = settingKey(name);
  const parsed = value === null ? undefined : parseSetting(key, value)[key];
  const path = settingsPath(folder);
  try {
    const conf = openConf(folder);
    conf.store = { version: VERSION, ...conf.store, [key]: parsed };
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    if (!(cause instanceof SyntaxError)) throw new Fault(`Cannot write ${path}: ${messageOf(cause)}`, { cause });
    const aside = asideName(path);
    renameSync(path, aside);
    log.warn(`${path} could not be read, and is kept as ${aside}.`);
    writeSetting(folder, key, value, log);
  }
}
