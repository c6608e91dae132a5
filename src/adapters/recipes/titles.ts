import { readFile } from "node:fs/promises";
import { z } from "zod";
import type { RecipeFile } from "../../core/recipes.ts";
import { replaceFile } from "../replace-file.ts";

const schema = z.object({
  root: z.string(),
  entries: z.array(z.object({ file: z.string(), name: z.string(), title: z.string(), changedMs: z.number() })),
});

/** None if the file is missing, damaged or of another folder. */
export async function readTitles(path: string, root: string): Promise<RecipeFile[]> {
  const kept = await readFile(path, "utf8")
    .then((text) => schema.parse(JSON.parse(text)))
    .catch(() => undefined);
  return kept?.root === root ? kept.entries : [];
}

export function keepTitles(path: string, root: string, entries: RecipeFile[]): void {
  try {
    replaceFile(path, JSON.stringify({ root, entries }));
  } catch {
    // The disk is full, and the next process only takes longer.
  }
}
