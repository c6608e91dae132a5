import { lstat, rm } from "node:fs/promises";
import { dirname, join, relative } from "node:path";
import { NoDecoder, readRecording } from "../adapters/audio/recording.ts";
import { storeMusic } from "../adapters/web/music-upload.ts";
import { contextOf, type Household } from "../assistant/household.ts";
import type { Call } from "../core/action.ts";
import type { FileText, Uploaded } from "../core/web.ts";
import { troubleWith, WorkspaceFailure } from "../core/workspace.ts";
import { changeOf } from "../skills/workspace/tasks.ts";
import { offer } from "../skills/workspace/write.ts";
import { Refused } from "../surfaces/refusal.ts";

export const PAGE_FOLDER = join(import.meta.dirname, "../../dist/page");

/** Comparing longer texts could hold up a ring, so they are shown whole. */
const MAX_COMPARED_LINES = 1000;

/** Any bytes will seem to hold an MP3 header somewhere, so tags alone do not tell. */
async function decodes(path: string): Promise<boolean> {
  try {
    for await (const _ of readRecording(path)) return true;
  } catch (error) {
    if (error instanceof NoDecoder) throw new Refused("trouble", error.message);
  }
  return false;
}

export async function addMusic(
  folder: string,
  name: string,
  bytes: number,
  body: AsyncIterable<Uint8Array>,
): Promise<Uploaded> {
  const { AUDIO_FILE, readEntry } = await import("../workers/library-tags.ts");
  const notSound = new Refused("invalid", "That is not music that it can play, such as MP3, FLAC, M4A, Ogg or WAV.");
  if (!AUDIO_FILE.test(name)) throw notSound;
  async function titleOf(path: string, stem: string): Promise<string | undefined> {
    const entry = await readEntry(path, dirname(path)).catch(() => undefined);
    if (!entry || !(await decodes(path))) return undefined;
    // With no tag, the title is made from the name, which is not yet the real one.
    return entry.title === entry.file ? stem : entry.title;
  }
  const stored = await storeMusic({ folder, name, bytes, body, titleOf }).catch((error: NodeJS.ErrnoException) => {
    if (!error.syscall || !error.path) throw error;
    throw new Refused("trouble", `The music folder cannot be written to (${error.code}).`);
  });
  if (stored === "full") throw new Refused("full", "The disk has no room for that, so it was not stored.");
  if (stored === "notSound") throw notSound;
  return stored;
}

export function fileWithin(folder: string, path: string): string | undefined {
  const file = relative(folder, path);
  return file.startsWith("../") ? undefined : file;
}

export async function removeMusic(folder: string, file: string): Promise<void> {
  const { AUDIO_FILE } = await import("../workers/library-tags.ts");
  const missing = new Refused("missing", "There is no such song in the music folder.");
  const path = join(folder, file);
  if (fileWithin(folder, path) !== file || !AUDIO_FILE.test(file)) throw missing;
  if (
    !(await lstat(path).then(
      (found) => !found.isDirectory(),
      () => false,
    ))
  )
    throw missing;
  await rm(path).catch(({ code }: NodeJS.ErrnoException) => {
    throw new Refused("trouble", `That song could not be deleted (${code}).`);
  });
}

/** As `workspace.draft` does, for a text that is longer than a slot. */
export async function draftFile(household: Household, { path, text }: FileText): Promise<Call[]> {
  const trouble = troubleWith(path, false);
  if (trouble) throw new WorkspaceFailure(trouble, path);
  const before = await household.outside.workspace.read(path).catch(() => undefined);
  const isShort = (each: string): boolean => each.split("\n", MAX_COMPARED_LINES).length < MAX_COMPARED_LINES;
  const compared = before !== undefined && before !== text && isShort(before) && isShort(text);
  const change = compared ? await changeOf(path, before, text, false) : undefined;
  const context = contextOf(household);
  const reach = { ...household.outside, consented: [], signal: new AbortController().signal };
  const { next = [] } = await offer(path, { text, change }, reach, context);
  household.store.commit(context.data.changes());
  return next;
}
