import { homedir } from "node:os";
import { join, resolve } from "node:path";

/** For models, and all else that can be fetched or made again. Every state folder shares it. */
export function cacheFolder(): string {
  const { SKILLET_CACHE, XDG_CACHE_HOME } = process.env;
  return resolve(SKILLET_CACHE || join(XDG_CACHE_HOME || join(homedir(), ".cache"), "skillet"));
}
