import { defaultSettings, isSecret, settingKeys, settingTable, shownSetting } from "../../src/core/settings.ts";
import { code, familyOf, grouped, table } from "./table.ts";

const SECTIONS = [
  { title: "Everyday", keys: ["language", "timeZone", "room", "volume", "muted", "sounds", "followUp", "quiet"] },
  { title: "Hearing and voice", keys: ["wake", "hearing", "voice", "audio"] },
  { title: "Cooking, music and notes", keys: ["kitchen", "recipes", "music", "radio", "notes", "workspace"] },
  { title: "Weather, calendar and search", keys: ["weather", "calendar", "briefing", "search"] },
  { title: "Language model", keys: ["llm"] },
  { title: "The home and MQTT", keys: ["home", "homeAssistant", "mqtt"] },
  { title: "Web page and Telegram", keys: ["web", "telegram"] },
  { title: "Consent", keys: ["consent"] },
  { title: "Buttons and lights", keys: ["hardware", "lights"] },
  { title: "System", keys: [] },
];

export function settingSections(): string {
  const defaults = defaultSettings();
  return grouped(SECTIONS, settingKeys, familyOf)
    .flatMap(([{ title }, keys]) => [
      `## ${title}`,
      table(
        ["Setting", "Default", "Meaning"],
        keys.map((key) => {
          const { description, restart } = settingTable[key];
          // The default time zone is that of whichever machine writes the page.
          const value = key === "timeZone" ? "" : shownSetting(defaults[key]);
          const marks = `${isSecret(key) ? " *(secret)*" : ""}${restart ? " *(restart)*" : ""}`;
          return [code(key), code(value), description + marks];
        }),
      ),
    ])
    .join("\n\n");
}
