import { execFile } from "node:child_process";
import { createReadStream, createWriteStream, existsSync } from "node:fs";
import { glob, mkdir, readdir, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { buffer } from "node:stream/consumers";
import { pipeline } from "node:stream/promises";
import { promisify } from "node:util";
import { messageOf } from "../../core/fault.ts";
import { HEAD_BYTES, isNewer, readHead, verified } from "./bundle.ts";
import {
  flush,
  inboxOf,
  type Outcome,
  readRecord,
  recordPath,
  releaseOf,
  replace,
  type Site,
  switchTo,
  updatedTo,
  versionInUse,
  writeRecord,
} from "./releases.ts";
import { restoreState, saveState } from "./saved-state.ts";

const TRIED_KEPT = 50;

/** The speaker, as the updater works it. */
export interface Speaker {
  state: string;
  /** Resolves when a restart would make nothing ring late. */
  whenFree(): Promise<void>;
  stop(): Promise<void>;
  start(): Promise<void>;
  /** Throws the reason unless the speaker that was just started is well, and stays so. */
  prove(): Promise<void>;
  /** Takes over what was stored in this other state folder, as far as the release in use can read it. */
  adopt(folder: string): Promise<void>;
}

const savedOf = (site: Site): string => join(site.folder, "saved");
const leftOf = (site: Site): string => join(site.folder, "left");
const remove = (path: string): Promise<void> => rm(path, { recursive: true, force: true });
const tell = (site: Site, outcome: Omit<Outcome, "atMs">): Promise<void> =>
  writeRecord(site, "outcome", { ...outcome, atMs: Date.now() });

/** Leaves the release in use and the one before. No copy of the data outlives a trial, so a factory reset misses none. */
async function tidy(site: Site, ...kept: (string | undefined)[]): Promise<void> {
  for (const path of [savedOf(site), leftOf(site), join(site.folder, "unpacking")]) await remove(path);
  for (const version of await readdir(releaseOf(site, ""))) {
    if (!kept.includes(version)) await remove(releaseOf(site, version));
  }
}

/** Works on a copy of its own, so that what is unpacked is what was verified. */
async function unpack(site: Site, path: string): Promise<string> {
  const work = join(site.folder, "unpacking");
  const [copy, archive, release] = [join(work, "update"), join(work, "archive"), join(work, "release")];
  await mkdir(release, { recursive: true });
  let version = "";
  const terms = { keyPath: site.keyPath, version: versionInUse(site) };
  await pipeline(
    verified(createReadStream(path), terms, (head) => (version = head.version)),
    createWriteStream(copy),
  );
  await pipeline(createReadStream(copy, { start: HEAD_BYTES }), createWriteStream(archive));
  await promisify(execFile)("tar", ["-xzf", archive, "--no-same-owner", "-C", release]);
  await Promise.all([copy, archive].map(remove));
  await replace(release, releaseOf(site, version));
  return version;
}

async function endTrial(site: Site): Promise<void> {
  await rm(recordPath(site, "trial"));
  await flush(site.folder);
}

/** Returns to the release and the data from before a trial, if there is one. Every step may be repeated. */
export async function undo(site: Site, speaker: Speaker, reason = "It was cut short."): Promise<void> {
  const trial = readRecord(site, "trial");
  if (!trial) return;
  await switchTo(site, trial.previous);
  // Without a whole copy, the new release never ran.
  if (existsSync(savedOf(site))) {
    // A full disk, or data that only the failed release can read, must not stand in the way back.
    const left = await saveState(speaker.state, leftOf(site)).then(
      () => leftOf(site),
      () => undefined,
    );
    await restoreState(savedOf(site), speaker.state);
    if (left) await speaker.adopt(left).catch(() => {});
  }
  await tell(site, { result: "undone", version: trial.version, reason });
  await endTrial(site);
  await tidy(site, trial.previous);
}

async function install(site: Site, speaker: Speaker, path: string, taken: () => Promise<void>): Promise<void> {
  const previous = updatedTo(site);
  await mkdir(releaseOf(site, ""), { recursive: true });
  await tidy(site, previous);
  let version: string;
  try {
    version = await unpack(site, path);
  } catch (error) {
    await tidy(site, previous);
    await tell(site, { result: "refused", reason: messageOf(error) });
    return taken();
  }
  await speaker.whenFree();
  await writeRecord(site, "trial", { version, previous });
  await taken();
  try {
    await speaker.stop();
    await saveState(speaker.state, savedOf(site));
    await switchTo(site, version);
    await speaker.start();
    await speaker.prove();
  } catch (error) {
    await speaker.stop();
    await undo(site, speaker, messageOf(error));
    return speaker.start();
  }
  await tell(site, { result: "installed", version });
  await endTrial(site);
  await tidy(site, version, previous);
}

/** Finishes what was cut short, and installs what is in the inbox and in the files that match, each of them once. */
export async function installWaiting(site: Site, speaker: Speaker, patterns: string[]): Promise<void> {
  if (readRecord(site, "trial")) {
    await speaker.stop();
    await undo(site, speaker);
    await speaker.start();
  }
  const inbox = inboxOf(site);
  if (existsSync(inbox)) await install(site, speaker, inbox, () => remove(inbox));
  for await (const path of glob(patterns)) {
    // It may have been pulled out meanwhile.
    const found = await Promise.all([buffer(createReadStream(path, { end: HEAD_BYTES - 1 })), stat(path)]).catch(
      () => {},
    );
    if (!found) continue;
    const [start, { size }] = found;
    const mark = `${start.toString("base64", 0, 32)} ${size}`;
    const tried = readRecord(site, "tried") ?? [];
    const head = await readHead(start, site.keyPath).catch(() => undefined);
    if (tried.includes(mark) || (head && !isNewer(head.version, versionInUse(site)))) continue;
    await install(site, speaker, path, () => writeRecord(site, "tried", [...tried, mark].slice(-TRIED_KEPT)));
  }
}
