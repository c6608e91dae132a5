import { randomInt } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { z } from "zod";
import { replaceFile } from "../replace-file.ts";

/** Digits are heard and typed alike in every language, and are said like a phone number. */
const PASSWORD_DIGITS = 10;

const schema = z.object({
  hotspot: z.object({ name: z.string().min(1), password: z.string().min(8) }),
  worked: z.boolean(),
  answered: z.boolean(),
});

/** What setup remembers. It is in no export, as it belongs to this one device. */
export type SetupRecord = z.output<typeof schema>;

const pathIn = (folder: string): string => join(folder, "setup.json");

export function readRecord(folder: string): SetupRecord {
  const path = pathIn(folder);
  try {
    return schema.parse(JSON.parse(readFileSync(path, "utf8")));
  } catch {
    const password = Array.from({ length: PASSWORD_DIGITS }, () => randomInt(10)).join("");
    // Damage must not make a speaker that is in use open its hotspot.
    const used = existsSync(path);
    return { hotspot: { name: `Skillet ${randomInt(10, 100)}`, password }, worked: used, answered: used };
  }
}

export const writeRecord = (folder: string, record: SetupRecord): void =>
  replaceFile(pathIn(folder), JSON.stringify(record));
