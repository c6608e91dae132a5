import { isDeepStrictEqual } from "node:util";
import { z } from "zod";
import { hiding, isAddress } from "../../core/logins.ts";
import {
  defaultSettings,
  isSecret,
  parseSetting,
  type Settings,
  settingKey,
  settingKeys,
  settingTable,
  shownSetting,
} from "../../core/settings.ts";
import type { SettingChanges, SettingView } from "../../core/web.ts";
import { Refused } from "../refusal.ts";
import type { Desk } from "./desk.ts";
import { queryOf } from "./secrets.ts";

type Key = keyof Settings;

const MAX_SETTING_LENGTH = 20_000;

/** They name programs, files or powers over the machine, which take a login on the machine itself. */
const LOCKED = /^(commands|(wake|hearing)\.model|lights\.device)$|^system\.|(folder|file|program|command|path)s?$/i;
/** Other ALSA names can pipe sound into a program or a file. */
const PLAIN_DEVICE = /^(auto|default|pulse|pipewire|(plughw|hw|sysdefault|default|dsnoop|dmix):[\w=,-]+)$/;

/** The part that tries a connection, by a setting or else by its first word. */
export const TESTS: Record<string, string> = {
  "hearing.url": "hearing",
  "voice.url": "voice",
  llm: "llm",
  mqtt: "broker",
  home: "home",
  homeAssistant: "home",
  telegram: "telegram",
  calendar: "calendars",
  notes: "shelf",
  recipes: "recipes",
  workspace: "workspace",
  commands: "programs",
};

const groupOf = (key: string): string => key.replace(/^consent\./, "").split(".")[0]!;

function serverOf(address: unknown): string | undefined {
  const url = URL.parse(String(address));
  return url ? `${url.protocol}//${url.host}` : undefined;
}

function shapeOf(key: Key, usual: unknown): Pick<SettingView, "kind" | "choices" | "range"> {
  if (isSecret(key)) return { kind: "secret" };
  if (typeof usual === "boolean") return { kind: "flag" };
  const {
    type,
    enum: choices,
    minimum,
    maximum,
    items,
  } = z.toJSONSchema(settingTable[key].schema, { unrepresentable: "any" });
  if (choices) return { kind: "choice", choices: choices.map(String) };
  if (minimum !== undefined && maximum !== undefined)
    return { kind: "number", range: { least: minimum, most: maximum, whole: type === "integer" } };
  if (type === "array") return { kind: (items as { type?: string }).type === "object" ? "json" : "list" };
  return { kind: type === "object" ? "pairs" : "text" };
}

/** Puts back the logins and queries that the page was not shown, for the same servers only. */
function unmasked(key: Key, typed: string, before: string): string {
  const entriesOf = (text: string): string[] => (isAddress(key) ? [text] : text.split(","));
  const addressIn = (entry: string): string => /\b\w+:\/\/.*/s.exec(entry)?.[0] ?? "";
  const stored = entriesOf(before);

  function whole(entry: string): string {
    if (!/\/\/\*\*\*@|\?\*\*\*/.test(entry)) return entry;
    const same = stored.find((each) => hiding(key, each) === entry.trim());
    if (same) return same;
    const address = addressIn(entry);
    const onServer = stored.map(addressIn).filter((each) => serverOf(each) && serverOf(each) === serverOf(address));
    const source = onServer.find((each) => hiding(key, each) === address) ?? onServer[0];
    if (!source) throw new Refused("invalid", `${key} has a new server, so type what it needs in place of ***.`);
    return entry
      .replace("//***@", () => /\/\/[^\s/]*@/.exec(source)?.[0] ?? "//")
      .replace("?***", () => `?${queryOf(source)}`);
  }
  return entriesOf(typed).map(whole).join(",");
}

export interface SettingsDesk {
  views(): SettingView[];
  /** Gives the secrets that it dropped. */
  save(changes: SettingChanges): string[];
}

export function createSettingsDesk({ hub, intendedSettings }: Pick<Desk, "hub" | "intendedSettings">): SettingsDesk {
  const { settings, outside } = hub.household;
  const shapes = new Map<Key, ReturnType<typeof shapeOf>>();

  function checked(name: string, given: SettingChanges[string], before: Settings): [Key, unknown][] {
    const key = settingKey(name);
    if (LOCKED.test(key)) throw new Refused("forbidden", `${key} can be changed only with skillet config set.`);
    if (String(given).length > MAX_SETTING_LENGTH)
      throw new Refused("invalid", `${key} can have at most ${MAX_SETTING_LENGTH} characters.`);
    if (isSecret(key) && given === "***") return [];
    const typed = typeof given === "string" && !isSecret(key) ? unmasked(key, given, shownSetting(before[key])) : given;
    const value = typed === null ? null : (parseSetting(key, typed)[key] ?? null);
    if (/^audio\.(microphone|speaker)$/.test(key) && value !== null && !PLAIN_DEVICE.test(String(value)))
      throw new Refused("forbidden", `Here ${key} can be auto or like plughw:1,0. For others, use skillet config set.`);
    return [[key, value]];
  }

  return {
    views() {
      const [defaults, values] = [defaultSettings(), intendedSettings()];
      return settingKeys.map((key) => {
        if (!shapes.has(key)) shapes.set(key, shapeOf(key, defaults[key]));
        // A command's arguments can hold a password.
        const hidden = isSecret(key) || key === "commands";
        return {
          key,
          description: settingTable[key].description,
          ...shapes.get(key)!,
          value: hidden ? "" : hiding(key, shownSetting(values[key])),
          default: shownSetting(defaults[key]),
          set: !isDeepStrictEqual(values[key], defaults[key]),
          restart: settingTable[key].restart,
          pending: !isDeepStrictEqual(values[key], settings()[key]),
          locked: LOCKED.test(key),
          test: TESTS[key] ?? TESTS[groupOf(key)],
        };
      });
    },

    save(changes) {
      const before = intendedSettings();
      const values = new Map(Object.entries(changes).flatMap(([name, given]) => checked(name, given, before)));
      const moved = [...values].filter(([key, url]) => isAddress(key) && serverOf(url) !== serverOf(before[key]));
      // The links of calendars are addresses themselves, and go to no server but their own.
      const bound = settingKeys.filter(
        (key) =>
          isSecret(key) &&
          before[key] &&
          key !== "calendar.links" &&
          moved.some(([url]) => groupOf(url) === groupOf(key)),
      );
      // In this order, no secret is ever stored beside another server's address.
      for (const key of bound) outside.setSetting(key, null);
      for (const [key, value] of [...values].sort(([a], [b]) => Number(isSecret(a)) - Number(isSecret(b))))
        outside.setSetting(key, value);
      return bound.filter((key) => !values.has(key));
    },
  };
}
