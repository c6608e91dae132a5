import { copyFileSync, readFileSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { legacyHookDecode } from "@exodus/bytes/encoding-lite.js";
import JSON5 from "json5";
import type * as Jsonc from "jsonc-parser";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import type { Log } from "../../core/ports.ts";
import { defaultSettings, parseSetting, type Settings, settingKey } from "../../core/settings.ts";
import { replaceFile } from "../replace-file.ts";
import { asideName } from "./folder.ts";

const VERSION = 1;
/** Every list in the settings at its longest comes to about half of this. */
const MAX_BYTES = 4 * 2 ** 20;

const settingsPath = (folder: string): string => join(folder, "settings.json");
/** The settings as they last were when the file was sound. */
const copyPath = (folder: string): string => join(folder, "settings.json.last");

interface Reading {
  stored: Data;
  damage?: string;
}

/** The settings that stand whole in a text that is broken elsewhere. One that the break may have cut short does not. */
function wholeIn(text: string): Data {
  // Loaded here, or it would slow every `skillet ask`.
  const { parseTree, getNodeValue, printParseErrorCode }: typeof Jsonc = createRequire(import.meta.url)("jsonc-parser");
  const braced = /^\s*[{/]/.test(text) ? text : `{${text}`;
  const errors: Jsonc.ParseError[] = [];
  const pairs = parseTree(braced, errors, { allowTrailingComma: true })?.children ?? [];
  // With the opening of a nested object gone, what was inside it would pass for settings.
  const unnested = errors.some(({ error }) => printParseErrorCode(error) === "EndOfFileExpected");
  let next = 0;
  const whole = pairs.filter(({ offset, length, children }) => {
    while (!unnested && errors[next] && errors[next]!.offset <= offset) next++;
    const end = offset + length;
    const ended = /^\s*?[,}\n]/.test(braced.slice(end, end + 100));
    return children?.length === 2 && ended && (errors[next]?.offset ?? Infinity) >= end;
  });
  return Object.fromEntries(whole.map(({ children }) => children!.map((node) => structuredClone(getNodeValue(node)))));
}

/** Forgives what hand edits bring: comments, trailing commas, a byte order mark and UTF-16. */
function readFile(path: string): Reading {
  const found = statSync(path, { throwIfNoEntry: false });
  if (!found) return { stored: {} };
  if (!found.isFile()) return { stored: {}, damage: "it is not a file" };
  if (found.size > MAX_BYTES) return { stored: {}, damage: `it is larger than ${MAX_BYTES / 2 ** 20} MB` };
  const text = legacyHookDecode(readFileSync(path));
  try {
    // JSON5 would take them for part of a string.
    if (text.includes("\0")) throw new SyntaxError("it holds zero bytes");
    const stored: Data = JSON5.parse(text);
    return stored?.constructor === Object ? { stored } : { stored: {}, damage: "it is not an object" };
  } catch (cause) {
    try {
      return { stored: wholeIn(text), damage: messageOf(cause) };
    } catch {
      // It is nested too deeply to be settings.
      return { stored: {}, damage: messageOf(cause) };
    }
  }
}

function readStored(folder: string): Reading {
  const { stored, damage } = readFile(settingsPath(folder));
  if (Number(stored.version) > VERSION)
    throw new Fault(`${settingsPath(folder)} is from a newer Skillet. Upgrade to use it.`);
  return { stored: damage ? { ...readFile(copyPath(folder)).stored, ...stored } : stored, damage };
}

/** Whatever is wrong in the file is reported and passed over, so that a typing slip never stops a timer. */
export function readSettings(folder: string, complain: (problem: string) => void): Settings {
  const settings = defaultSettings();
  const path = settingsPath(folder);
  let reading: Reading = { stored: {} };
  try {
    reading = readStored(folder);
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    complain(`${path} cannot be read (${messageOf(cause)}), so the defaults apply.`);
  }
  if (reading.damage) complain(`${path} is damaged (${reading.damage}). What cannot be read stays as it last was.`);
  for (const [key, value] of Object.entries(reading.stored)) {
    try {
      if (JSON.stringify(value).includes("\uFFFD"))
        throw new Error(`${key} is not UTF-8 text. Save the file as UTF-8.`);
      if (key !== "version") Object.assign(settings, parseSetting(key, value ?? undefined));
    } catch (cause) {
      complain(`${path}: ${messageOf(cause)} That line is ignored.`);
    }
  }
  return settings;
}

function keepCopy(folder: string, stored: Data): void {
  const [path, text] = [copyPath(folder), JSON.stringify(stored)];
  try {
    if (JSON.stringify(readFile(path).stored) !== text) writeFileSync(path, text, { mode: 0o600, flush: true });
  } catch {
    // The disk is full. Trying has emptied the copy, so it cannot bring back a consent that has been taken away.
  }
}

/** A damaged file stays where it is unless its replacement is stored. */
function write(folder: string, { stored, damage }: Reading, log: Log): void {
  const path = settingsPath(folder);
  const aside = asideName(path);
  const versioned = { version: VERSION, ...stored };
  const copied = damage && statSync(path).isFile() && statSync(path).size <= MAX_BYTES;
  try {
    if (damage) (copied ? copyFileSync : renameSync)(path, aside);
    replaceFile(path, `${JSON.stringify(versioned, undefined, "\t")}\n`);
  } catch (error) {
    if (copied) rmSync(aside, { force: true });
    else if (damage) renameSync(aside, path);
    throw error;
  }
  keepCopy(folder, versioned);
  if (damage) log.warn(`The damaged settings are kept as ${aside}.`);
}

/** Replaces a damaged file, or takes a copy of a sound one. Only the holder of the folder's lock may. */
export function mendSettings(folder: string, log: Log): void {
  try {
    const reading = readStored(folder);
    if (reading.damage) write(folder, reading, log);
    else keepCopy(folder, reading.stored);
  } catch {
    // Reading the settings has reported it, and gives the same as the mended file would.
  }
}

/** `null` puts the setting back to its default. Only the holder of the folder's lock may write. */
export function writeSetting(folder: string, name: string, value: unknown, log: Log): void {
  const key = settingKey(name);
  const parsed = value === null ? undefined : parseSetting(key, value)[key];
  try {
    const { stored, damage } = readStored(folder);
    write(folder, { stored: { ...stored, [key]: parsed }, damage }, log);
  } catch (cause) {
    if (cause instanceof Fault) throw cause;
    throw new Fault(`Cannot write ${settingsPath(folder)}: ${messageOf(cause)}`, { cause });
  }
}
