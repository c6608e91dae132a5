import { z } from "zod";
import { compileTemplate, type Render } from "./jinja.ts";
import { numberOf } from "./source.ts";

export type Json = Record<string, unknown>;
export const jsonObject = z.record(z.string(), z.unknown());

/** Home Assistant shortens a key word by word, so these cover every key that is read here. */
// biome-ignore format: tables read better in rows
const WORDS = new Map(Object.entries({
  avail: "available", avty: "availability", bri: "brightness", cat: "category", cla: "class", clr: "color",
  clsd: "closed", cls: "close", cmd: "command", cmps: "components", curr: "current", dev: "device",
  ent: "entity", ids: "identifiers", mirs: "mireds", o: "origin", p: "platform", pct: "percentage", pl: "payload",
  pos: "position", rng: "range", sa: "suggested_area", scl: "scale", spd: "speed", stat: "state", t: "topic",
  tpl: "template", uniq: "unique", unlk: "unlock", val: "value",
}));
// biome-ignore format: tables read better in rows
const KEYS = new Map(Object.entries({
  en: "enabled_by_default", sup_clrm: "supported_color_modes", clr_temp_k: "color_temp_kelvin",
  min_k: "min_kelvin", max_k: "max_kelvin", r_tpl: "red_template", g_tpl: "green_template", b_tpl: "blue_template",
  temp_cmd_t: "temperature_command_topic", temp_cmd_tpl: "temperature_command_template",
  temp_stat_t: "temperature_state_topic", temp_stat_tpl: "temperature_state_template", temp_unit: "temperature_unit",
  curr_temp_t: "current_temperature_topic", curr_temp_tpl: "current_temperature_template",
}));

export function spelledOut(json: unknown): Json {
  return Object.fromEntries(
    Object.entries(jsonObject.parse(json)).map(([key, value]) => [
      KEYS.get(key) ?? key.replace(/[^_]+/g, (word) => WORDS.get(word) ?? word),
      value,
    ]),
  );
}

/** The options of one entity, with their keys spelled out. */
export interface Config {
  raw: Json;
  /** A payload may be given as a number or a boolean. */
  text(key: string): string | undefined;
  word(key: string, otherwise: string): string;
  number(key: string, otherwise: number): number;
  topic(key: string): string | undefined;
  /** That of the first key that has one. It throws if that is not supported. */
  template(...keys: string[]): Render | undefined;
}

export function configOf(raw: Json): Config {
  function text(key: string): string | undefined {
    const value = raw[key];
    if (typeof value === "boolean") return value ? "True" : "False";
    return typeof value === "string" || typeof value === "number" ? String(value) : undefined;
  }
  return {
    raw,
    text,
    word: (key, otherwise) => text(key) ?? otherwise,
    number: (key, otherwise) => numberOf(raw[key]) ?? otherwise,
    topic: (key) => text(key)?.replace(/^~|~$/g, (mark) => text("~") ?? mark) || undefined,
    template(...keys) {
      const source = keys.map(text).find(Boolean);
      return source ? compileTemplate(source) : undefined;
    },
  };
}

/** The payload after its template, if it has one. */
export function rendered(payload: string, template: Render | undefined): string {
  if (!template) return payload.trim();
  let json: unknown;
  try {
    json = JSON.parse(payload);
  } catch (error) {
    if (/^\s*[{[]/.test(payload)) throw error;
  }
  return template({ value: payload, value_json: json });
}
