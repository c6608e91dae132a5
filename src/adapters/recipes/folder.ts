import { mkdir, readFile, rm, stat, writeFile } from "node:fs/promises";
import { join, parse } from "node:path";
import { filesUnder } from "../../core/folder-walk.ts";
import {
  MAX_RECIPE_BYTES,
  MAX_TITLE_LENGTH,
  oneLine,
  RecipeFailure,
  type RecipeFile,
  type Recipes,
} from "../../core/recipes.ts";
import { claimName, stemOf } from "../new-file.ts";
import { keepTitles, readTitles } from "./titles.ts";

export const MAX_FILES = 20_000;
const EXTENSION = /\.(md|markdown|txt)$/i;
/** Between two batches, timers and sound get their turn. */
const FILES_AT_ONCE = 16;

const byFile = (entries: RecipeFile[]): Map<string, RecipeFile> => new Map(entries.map((entry) => [entry.file, entry]));

async function textOf(bytes: Uint8Array): Promise<string> {
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  const text = legacyHookDecode(bytes, "utf-8");
  // A lost "½" would change an amount.
  if (/[\0\uFFFD]/.test(text)) throw new RecipeFailure("notText");
  return text.replace(/\r\n?/g, "\n").normalize();
}

async function recipesUnder(root: string): Promise<string[]> {
  const files: string[] = [];
  try {
    for await (const file of filesUnder(root, EXTENSION, { links: "files" })) if (files.push(file) === MAX_FILES) break;
  } catch (cause) {
    if ((cause as NodeJS.ErrnoException).code !== "ENOENT") throw new RecipeFailure("unreadable", { cause });
  }
  return files;
}

/** `titles` is a file that spares the next process reading every recipe that has not changed. */
export function openFolder(root: string, titles: string): Omit<Recipes, "fromPage"> {
  let index = new Map<string, RecipeFile>();
  let kept: Map<string, RecipeFile> | undefined;
  let scanning: Promise<unknown> = Promise.resolve();

  async function contentsOf(file: string): Promise<string> {
    const unreadable = (cause?: unknown): never => {
      throw new RecipeFailure("unreadable", { cause });
    };
    const stats = await stat(join(root, file)).catch(unreadable);
    if (!stats.isFile()) unreadable();
    if (stats.size > MAX_RECIPE_BYTES) throw new RecipeFailure("tooBig");
    return textOf(await readFile(join(root, file)).catch(unreadable));
  }

  /** A file that cannot be read is listed by its name, so that opening it says what is wrong. */
  async function entryOf(file: string): Promise<RecipeFile[]> {
    const stats = await stat(join(root, file)).catch(() => undefined);
    if (!stats?.isFile()) return [];
    const before = index.get(file) ?? kept?.get(file);
    if (before?.changedMs === stats.ctimeMs) return [before];
    const name = oneLine(parse(file).name.replace(/[-_]+/g, " "));
    const { titleOf } = await import("./markdown.ts");
    const title = await contentsOf(file).then(titleOf, () => undefined);
    return [{ file, name, title: title && title.length <= MAX_TITLE_LENGTH ? title : name, changedMs: stats.ctimeMs }];
  }

  async function entriesOf(files: string[]): Promise<RecipeFile[]> {
    const entries: RecipeFile[] = [];
    for (let at = 0; at < files.length; at += FILES_AT_ONCE) {
      const batch = files.slice(at, at + FILES_AT_ONCE).map(entryOf);
      entries.push(...(await Promise.all(batch)).flat());
    }
    return entries;
  }

  function list(): Promise<RecipeFile[]> {
    // One at a time, so that each finds the titles that the one before has read.
    const scan = scanning.then(async () => {
      kept ??= byFile(await readTitles(titles, root));
      const entries = await entriesOf(await recipesUnder(root));
      index = byFile(entries);
      if (entries.length !== kept.size || entries.some((entry) => entry !== kept!.get(entry.file)))
        keepTitles(titles, root, entries);
      kept = byFile(entries);
      return entries;
    });
    scanning = scan.catch(() => {});
    return scan;
  }

  async function writeNew(stem: string, extension: string, bytes: Uint8Array): Promise<string> {
    await mkdir(root, { recursive: true });
    const file = await claimName(root, (copy) => `${stem}${copy > 1 ? `_v${copy}` : ""}${extension}`);
    await writeFile(join(root, file), bytes, { flush: true }).catch(async (error: unknown) => {
      // Half a recipe is worse than none.
      await rm(join(root, file), { force: true });
      throw error;
    });
    return file;
  }

  return {
    known: () => [...index.values()],
    list,
    async read(file) {
      if (!index.has(file)) throw new RecipeFailure("unreadable");
      const { outlineOf } = await import("./markdown.ts");
      return outlineOf(await contentsOf(file));
    },
    async remove(file) {
      if (!(await list()).some((each) => each.file === file)) return false;
      await rm(join(root, file), { force: true }).catch((cause) => {
        throw new RecipeFailure("unwritable", { cause });
      });
      await list();
      return true;
    },
    async add(name, bytes) {
      const extension = EXTENSION.exec(name)?.[0];
      const stem = stemOf(name.replace(EXTENSION, ""));
      if (!extension || !stem) throw new RecipeFailure("badName");
      if (bytes.length > MAX_RECIPE_BYTES) throw new RecipeFailure("tooBig");
      await textOf(bytes);
      const file = await writeNew(stem, extension, bytes).catch((cause) => {
        throw new RecipeFailure("unwritable", { cause });
      });
      const [entry] = await entriesOf([file]);
      if (!entry) throw new RecipeFailure("unwritable");
      index.set(file, entry);
      return entry;
    },
  };
}
