import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { oneLine } from "../core/recipes.ts";

/** At four bytes each, with a number and an extension, this stays within what file systems allow. */
const MAX_STEM_CHARACTERS = 58;

/** A name that somebody gave, as one that is not hidden and that any file system takes. It may be empty. */
export function stemOf(name: string): string {
  const plain = oneLine(name.replace(/[\\/:*?"<>|]/g, " ")).replace(/^[. ]+/, "");
  return [...plain].slice(0, MAX_STEM_CHARACTERS).join("").trim();
}

/** Takes the first name that is free, with an empty file, as a USB stick has no hard links. Copies count from 1. */
export async function claimName(folder: string, nameOf: (copy: number) => string): Promise<string> {
  for (let copy = 1; ; copy++) {
    try {
      await writeFile(join(folder, nameOf(copy)), "", { flag: "wx" });
      return nameOf(copy);
    } catch (error) {
      if ((error as NodeJS.ErrnoException).code !== "EEXIST") throw error;
    }
  }
}
