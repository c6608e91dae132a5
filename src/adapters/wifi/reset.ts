import { existsSync, lstatSync, readdirSync, realpathSync, renameSync, rmSync, statSync, writeFileSync } from "node:fs";
import { homedir } from "node:os";
import { join, sep } from "node:path";
import { syncFolder } from "../state/folder.ts";

/** Empty files, so that a full card has room for them. A start after a power cut goes on from whichever it finds. */
const MARKERS = { all: "factory-reset", data: "factory-reset-data", wifi: "factory-reset-wifi" };
const SPARED = [MARKERS.all, MARKERS.data, "lock", "lost+found"];

/** False for a state folder that holds far more than Skillet's own files, such as a person's home. */
export function isErasable(folder: string): boolean {
  if (folder === process.env.STATE_DIRECTORY) return true;
  return !join(homedir(), sep).startsWith(join(realpathSync(folder), sep));
}

export function markForReset(folder: string, withWifi: boolean): void {
  writeFileSync(join(folder, withWifi ? MARKERS.all : MARKERS.data), "", { flush: true });
  syncFolder(folder);
}

/** Links are removed and not followed, and a disk that is mounted in the folder is left alone. */
function empty(folder: string, disk: number, spared: string[] = []): boolean {
  const left = readdirSync(folder).filter((name) => {
    const path = join(folder, name);
    const found = lstatSync(path);
    if (spared.includes(name) || (found.isDirectory() && (found.dev !== disk || !empty(path, disk)))) return true;
    rmSync(path, { recursive: true });
    return false;
  });
  return !left.length;
}

/** Carries out a reset that was asked for. The caller holds the folder's lock, and has opened nothing in it. */
export function finishReset(folder: string): void {
  const [all, data] = [join(folder, MARKERS.all), join(folder, MARKERS.data)];
  if (!existsSync(all) && !existsSync(data)) return;
  empty(folder, statSync(folder).dev, SPARED);
  syncFolder(folder);
  rmSync(data, { force: true });
  // NetworkManager may not be there yet, and waiting for it must never erase what is stored from now on.
  if (existsSync(all)) renameSync(all, join(folder, MARKERS.wifi));
  syncFolder(folder);
}

export const mustForgetWifi = (folder: string): boolean => existsSync(join(folder, MARKERS.wifi));

export async function forgetIfMarked(folder: string, forget: () => Promise<void>): Promise<void> {
  if (!mustForgetWifi(folder)) return;
  await forget();
  rmSync(join(folder, MARKERS.wifi));
  syncFolder(folder);
}
