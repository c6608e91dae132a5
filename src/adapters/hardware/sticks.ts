import { readFileSync } from "node:fs";
import { systemPath } from "./program.ts";

/** Where USB drives are mounted under /media. The kernel answers from memory, without touching them. */
export function mountedSticks(): string[] {
  if (process.platform !== "linux") return [];
  const mounts = readFileSync(systemPath("proc/self/mounts"), "utf8");
  return Array.from(mounts.matchAll(/^\/dev\/sd\S+ (\/media\/\S+) /gm), ([, path]) =>
    systemPath(path!.replace(/\\([0-7]{3})/g, (_, octal: string) => String.fromCharCode(Number.parseInt(octal, 8)))),
  );
}
