import { execFile } from "node:child_process";
import { existsSync, readFileSync, readlinkSync } from "node:fs";
import { rename, rm, symlink, writeFile } from "node:fs/promises";
import { basename, join } from "node:path";
import { promisify } from "node:util";

/** Where updates are kept, and what they are judged against. */
export interface Site {
  folder: string;
  keyPath: string;
  /** The version that runs when no update does. */
  packaged: string;
}

/** How the last update ended. */
export interface Outcome {
  result: "installed" | "undone" | "refused";
  version?: string;
  reason?: string;
  atMs: number;
}

/** Exists from before anything is touched until the update has been kept or undone. */
interface Trial {
  version: string;
  /** None for the packaged release. */
  previous?: string;
}

interface Records {
  outcome: Outcome;
  trial: Trial;
  /** Files from sticks and the boot partition that have been tried, and so are left alone. */
  tried: string[];
}

export const inboxOf = ({ folder }: Site): string => join(folder, "inbox", "update");
export const releaseOf = ({ folder }: Site, version: string): string => join(folder, "releases", version);
export const recordPath = ({ folder }: Site, name: keyof Records): string => join(folder, `${name}.json`);

export function updatedTo({ folder }: Site): string | undefined {
  const link = join(folder, "current");
  return existsSync(link) ? basename(readlinkSync(link)) : undefined;
}

export const versionInUse = (site: Site): string => updatedTo(site) ?? site.packaged;

/** Puts on the disk all that has been written to the file system of this path. */
export async function flush(path: string): Promise<void> {
  await promisify(execFile)("sync", ["-f", path]);
}

/** After a power cut, either the old is there or the whole of the new. */
export async function replace(ready: string, path: string): Promise<void> {
  await flush(ready);
  await rename(ready, path);
  await flush(path);
}

export async function switchTo(site: Site, version: string | undefined): Promise<void> {
  const link = join(site.folder, "current");
  if (version) {
    await rm(`${link}.new`, { force: true });
    await symlink(join("releases", version), `${link}.new`);
    await rename(`${link}.new`, link);
  } else await rm(link, { force: true });
  await flush(site.folder);
}

export function readRecord<Name extends keyof Records>(site: Site, name: Name): Records[Name] | undefined {
  const path = recordPath(site, name);
  return existsSync(path) ? JSON.parse(readFileSync(path, "utf8")) : undefined;
}

export async function writeRecord<Name extends keyof Records>(
  site: Site,
  name: Name,
  value: Records[Name],
): Promise<void> {
  const path = recordPath(site, name);
  await writeFile(`${path}.new`, JSON.stringify(value));
  await replace(`${path}.new`, path);
}
