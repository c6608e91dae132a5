import { existsSync } from "node:fs";
import { cp, mkdir, readdir, rm } from "node:fs/promises";
import { join } from "node:path";
import { flush, replace } from "./releases.ts";

/** What a release may migrate. Music and the workspace are the owner's files, and a mute stays as it was last set. */
const MIGRATED = /^(skillet\.db(-wal|-journal)?|settings\.json)$/;

const namesIn = async (folder: string): Promise<string[]> =>
  (await readdir(folder)).filter((name) => MIGRATED.test(name));

async function copy(from: string, to: string): Promise<void> {
  for (const name of await namesIn(from)) await cp(join(from, name), join(to, name));
}

/** The copy exists only once it is whole, and the first one stands. No speaker may be running. */
export async function saveState(state: string, saved: string): Promise<void> {
  if (existsSync(saved)) return;
  const partial = `${saved}.new`;
  await rm(partial, { recursive: true, force: true });
  await mkdir(partial, { mode: 0o700 });
  await copy(state, partial);
  await replace(partial, saved);
}

/** May be repeated after a power cut. */
export async function restoreState(saved: string, state: string): Promise<void> {
  for (const name of await namesIn(state)) await rm(join(state, name));
  await copy(saved, state);
  await flush(state);
}
