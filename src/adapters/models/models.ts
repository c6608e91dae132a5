import { basename, join } from "node:path";
import type { Finding } from "../../core/ports.ts";
import { download } from "./download.ts";
import { type Condition, conditionOf } from "./integrity.ts";
import { defaultShelf, locate, type ModelFile, type Shelf } from "./manifest.ts";
import { showProgress } from "./progress.ts";

interface Options {
  /** Takes the place of the progress bar. */
  onProgress?(doneBytes: number, totalBytes: number): void;
  /** Hashes every file, however sound it looks. For use after a model has failed to load. */
  verify?: boolean;
  shelf?: Shelf;
}

type Lack = { file: ModelFile; path: string; condition: Condition };

async function lacking(shelf: Shelf, name: string, thorough: boolean): Promise<Lack[]> {
  const { folder, files } = locate(shelf, name);
  const found = await Promise.all(
    files.map(async (file) => {
      const path = join(folder, basename(file.path));
      return { file, path, condition: await conditionOf(path, file, thorough) };
    }),
  );
  return found.filter(({ condition }) => condition !== "intact");
}

/** Gives the model's folder, after fetching whatever is missing or damaged in it. */
export async function ensureModel(name: string, options: Options = {}): Promise<string> {
  const { onProgress, verify = false, shelf = defaultShelf() } = options;
  const { folder, source, revision } = locate(shelf, name);
  const wanted = await lacking(shelf, name, verify);
  if (wanted.length === 0) return folder;

  const totalBytes = wanted.reduce((sum, { file }) => sum + file.bytes, 0);
  const bar = onProgress ? undefined : await showProgress(name, totalBytes);
  let doneBytes = 0;
  const onBytes = (count: number): void => {
    doneBytes += count;
    bar?.advance(count);
    onProgress?.(doneBytes, totalBytes);
  };
  try {
    for (const { file, path } of wanted) {
      const url = `${shelf.endpoint}/${source}/resolve/${revision}/${file.path}`;
      await download({ url, path, file, stallMs: shelf.stallMs, onBytes });
    }
  } finally {
    bar?.stop();
  }
  return folder;
}

/** Hashes each model's files. Downloads nothing. */
export function checkModels(names: string[], shelf: Shelf = defaultShelf()): Promise<Finding[]> {
  return Promise.all(
    names.map(async (name): Promise<Finding> => {
      const part = `model ${name}`;
      const { folder } = locate(shelf, name);
      const lacks = await lacking(shelf, name, true);
      if (lacks.length === 0) return { part, status: "ok", detail: `verified in ${folder}` };
      return {
        part,
        status: lacks.some(({ condition }) => condition === "damaged") ? "fail" : "warn",
        detail: `${lacks.map(({ path, condition }) => `${basename(path)} is ${condition}`).join(", ")} in ${folder}`,
        mend: "Start `skillet run` with the network up, and it fetches what it lacks.",
      };
    }),
  );
}
