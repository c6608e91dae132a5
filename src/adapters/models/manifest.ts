import { join } from "node:path";
import manifest from "../../../models/manifest.json" with { type: "json" };
import { cacheFolder } from "../../core/cache-folder.ts";
import { Fault } from "../../core/fault.ts";

/** Some of Piper's voices go by the MD5 in its own index, voices.json. */
export type ModelFile = {
  /** Within the source repository. In the cache it goes by its base name. */
  path: string;
  bytes: number;
} & ({ sha256: string } | { md5: string });

export function checksumOf(file: ModelFile): { algorithm: string; digest: string } {
  return "sha256" in file ? { algorithm: "sha256", digest: file.sha256 } : { algorithm: "md5", digest: file.md5 };
}

export interface Model {
  source: string;
  revision: string;
  files: ModelFile[];
}

/** Which models there are, where they come from and where they are kept. */
export interface Shelf {
  models: Record<string, Model>;
  endpoint: string;
  cache: string;
  /** How long a download may go without a byte. */
  stallMs: number;
}

export function defaultShelf(): Shelf {
  return {
    models: manifest,
    endpoint: (process.env.HF_ENDPOINT || "https://huggingface.co").replace(/\/+$/, ""),
    cache: cacheFolder(),
    stallMs: 60_000,
  };
}

export function locate(shelf: Shelf, name: string): Model & { folder: string } {
  if (!Object.hasOwn(shelf.models, name)) {
    throw new Fault(`There is no model called "${name}". There are: ${Object.keys(shelf.models).join(", ")}.`);
  }
  return { ...shelf.models[name]!, folder: join(shelf.cache, "models", name) };
}
