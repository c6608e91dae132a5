import type { IconName } from "../parts/icon.tsx";
import type { Words } from "../words/en.ts";

export type Section = keyof Words["settings"]["sections"];
export type Group = keyof Words["settings"]["groups"];

export const SECTIONS: Record<Section, { icon: IconName; groups: Group[] }> = {
  voice: { icon: "mic", groups: ["wake", "voice", "sound"] },
  place: { icon: "pin", groups: ["place"] },
  answers: { icon: "spark", groups: ["llm", "search"] },
  home: { icon: "house", groups: ["mqtt", "homeAssistant", "devices"] },
  calendar: { icon: "calendar", groups: ["calendar", "briefing"] },
  telegram: { icon: "plane", groups: ["telegram"] },
  access: { icon: "lock", groups: ["web"] },
  consent: { icon: "check", groups: ["consent"] },
  privacy: { icon: "shield", groups: ["records"] },
  health: { icon: "pulse", groups: [] },
  backup: { icon: "download", groups: [] },
  advanced: { icon: "sliders", groups: ["hardware", "folders", "other"] },
};

/** The first that fits a key takes it, so a new setting always has a place. */
const RULES: [RegExp, Group][] = [
  [/^consent\./, "consent"],
  [/^(log\.transcripts|web\.historyMinutes)/, "records"],
  [/\.(folder|sticks)$/, "folders"],
  [/^(wake\.|hearing\.|followUp|muted)/, "wake"],
  [/^(voice\.|language)/, "voice"],
  [/^(volume|sounds|quiet\.|audio\.)/, "sound"],
  [/^(timeZone|room|weather\.|kitchen\.)/, "place"],
  [/^(lights|hardware)\./, "hardware"],
  [/^llm\./, "llm"],
  [/^search\./, "search"],
  [/^mqtt\./, "mqtt"],
  [/^homeAssistant\./, "homeAssistant"],
  [/^home\./, "devices"],
  [/^calendar\./, "calendar"],
  [/^briefing\./, "briefing"],
  [/^telegram\./, "telegram"],
  [/^web\./, "web"],
];

export const groupOf = (key: string): Group => RULES.find(([rule]) => rule.test(key))?.[1] ?? "other";

/** Few people need these, so they are folded away. */
const RARE = [
  /^(audio|hardware)\./,
  /^lights\.(?!brightness)/,
  /^home\.(?!unlock)/,
  /^mqtt\.(?!url|username|password)/,
  /^web\.(port|httpsPort|names)/,
  /^llm\.(largeModel|file)/,
  /^calendar\.(only|addTo|refresh)/,
  /^(telegram\.url|search\.contact|hearing\.|wake\.model|voice\.(respell|url|serverVoice|patience))/,
];

export const isRare = (key: string): boolean => RARE.some((rule) => rule.test(key));
