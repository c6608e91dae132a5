import { closest, distance } from "fastest-levenshtein";
import { z } from "zod";
import { Fault } from "./fault.ts";
import { bareAddress, hiding } from "./logins.ts";
import { calendarSettings } from "./setting-groups/calendar.ts";
import { hardwareSettings } from "./setting-groups/hardware.ts";
import { homeSettings } from "./setting-groups/home.ts";
import { commaList, flag, number, oneOf, plainly, setting, text, typedAs } from "./setting-groups/kinds.ts";
import { kitchenSettings } from "./setting-groups/kitchen.ts";
import { knowledgeSettings } from "./setting-groups/knowledge.ts";
import { llmSettings } from "./setting-groups/llm.ts";
import { mediaSettings } from "./setting-groups/media.ts";
import { mqttSettings } from "./setting-groups/mqtt.ts";
import { outsideSettings } from "./setting-groups/outside.ts";
import { recipesSettings } from "./setting-groups/recipes.ts";
import { setupSettings } from "./setting-groups/setup.ts";
import { speechSettings } from "./setting-groups/speech.ts";
import { telegramSettings } from "./setting-groups/telegram.ts";
import { updateSettings } from "./setting-groups/update.ts";
import { webSettings } from "./setting-groups/web.ts";
import { workspaceSettings } from "./setting-groups/workspace.ts";

export const LANGUAGES = ["en", "it", "sv", "id"] as const;

const phrase = z
  .string()
  .trim()
  .toLowerCase()
  .max(40, "a phrase can have at most 40 letters")
  .regex(/^\p{L}[\p{L}\p{M}'’ -]*$/u, "a phrase must be words, with numbers spelt out");

const timeZone = z.string().transform((name, context) => {
  try {
    return new Intl.DateTimeFormat("en", { timeZone: name.trim() }).resolvedOptions().timeZone;
  } catch {
    context.addIssue("must be an IANA time zone such as Europe/Rome");
    return z.NEVER;
  }
});

const respellings = typedAs(
  (value) => Object.fromEntries(commaList(value).map((pair) => pair.split("=").map((side) => side.trim()))),
  z
    .record(text, z.string("must be pairs like quinoa=keen wah").trim().min(1).max(200))
    .refine((all) => Object.keys(all).length <= 1000, "can have at most 1000 words"),
);

/** Stands for the kitchen in any language. */
export const DEFAULT_ROOM = "kitchen";

export const settingTable = {
  "wake.phrases": setting(
    "What wakes it. Up to five phrases",
    typedAs(commaList, z.array(phrase).min(1, "needs a phrase").max(5, "can have at most five phrases")).default([
      "jarvis",
    ]),
  ),
  "wake.sensitivity": setting("From 0, hard to wake, to 1, wakes easily", number(0, 1).default(0.5)),
  language: setting("The language it hears and speaks", oneOf(...LANGUAGES), true),
  timeZone: setting(
    "An IANA name. The system's, unless set",
    timeZone.default(() => new Intl.DateTimeFormat().resolvedOptions().timeZone ?? "UTC"),
  ),
  volume: setting("From 0 to 10. Rings are audible even at 0", number(0, 10, true).default(6)),
  muted: setting("The microphone is off. Timers still ring", flag.default(false)),
  room: setting(
    'Where it stands, and so what "the lights" means',
    typedAs((value) => value || undefined, text.max(60).default(DEFAULT_ROOM)),
  ),
  sounds: setting("Chimes. Rings always sound", flag.default(true)),
  followUp: setting("Keep listening for a few seconds after a reply", flag.default(true)),
  "voice.name": setting("The Piper voice for English", oneOf("bryce", "john", "kristin", "ljspeech", "norman"), true),
  "voice.speed": setting("From 0.5 to 2", number(0.5, 2).default(1), true),
  "voice.respell": setting("Words to say differently, as word=respelling", respellings.default({}), true),
  ...speechSettings,
  "audio.microphone": setting("An ALSA device, or auto", text.default("auto"), true),
  "audio.speaker": setting("An ALSA device, or auto", text.default("auto"), true),
  "audio.echoCancelling": setting("Turn it off for a microphone that cancels echo itself", flag.default(true)),
  ...kitchenSettings,
  ...mediaSettings,
  ...outsideSettings,
  ...llmSettings,
  ...recipesSettings,
  ...knowledgeSettings,
  ...calendarSettings,
  ...workspaceSettings,
  ...homeSettings,
  ...mqttSettings,
  ...telegramSettings,
  ...webSettings,
  ...updateSettings,
  ...setupSettings,
  ...hardwareSettings,
  "log.level": setting("debug, info, warn or error", oneOf("info", "debug", "warn", "error"), true),
  "log.transcripts": setting("Write what was heard and said to the log", flag.default(false)),
};

type SettingKey = keyof typeof settingTable;
export type Settings = { [Key in SettingKey]: z.output<(typeof settingTable)[Key]["schema"]> };

export const settingKeys = Object.keys(settingTable) as SettingKey[];

export const isSecret = (key: SettingKey): boolean => settingTable[key].secret === true;

export function settingKey(name: string): SettingKey {
  if (Object.hasOwn(settingTable, name)) return name as SettingKey;
  const near = settingKeys.find((key) => key.startsWith(`${name}.`)) ?? closest(name.slice(0, 100), settingKeys);
  const likely = near.startsWith(name) || distance(name.slice(0, 100), near) <= 3;
  throw new Fault(
    `There is no setting "${name.slice(0, 100)}". ${likely ? `Did you mean ${near}?` : "See skillet config list."}`,
  );
}

export function parseSetting(name: string, value: unknown): Partial<Settings> {
  const key = settingKey(name);
  const parsed = settingTable[key].schema.safeParse(value, { error: plainly });
  if (parsed.success) return { [key]: parsed.data };
  // JSON has no way to write NaN.
  const written = typeof value === "number" ? String(value) : JSON.stringify(value);
  const shown = isSecret(key) ? "that" : bareAddress(written).replace(/(?<=^.{80}).+/u, "…");
  throw new Fault(`${key} cannot be ${shown}: ${parsed.error.issues[0]?.message}.`);
}

export function defaultSettings(): Settings {
  return Object.fromEntries(settingKeys.map((key) => [key, settingTable[key].schema.parse(undefined)])) as Settings;
}

/** As it would be typed. */
export function shownSetting(value: Settings[keyof Settings]): string {
  if (typeof value !== "object") return String(value ?? "");
  if (Object.values(value).some((each) => typeof each === "object")) return JSON.stringify(value);
  return (Array.isArray(value) ? value : Object.entries(value).map((pair) => pair.join("="))).join(",");
}

export function withoutSecrets(settings: Settings): Settings {
  const entries = settingKeys.map((key) => {
    if (settings[key] === undefined) return [key, undefined];
    const hidden = (_: string, each: unknown): unknown => (typeof each === "string" ? hiding(key, each) : each);
    return [key, isSecret(key) ? "***" : JSON.parse(JSON.stringify(settings[key], hidden))];
  });
  return Object.fromEntries(entries);
}
