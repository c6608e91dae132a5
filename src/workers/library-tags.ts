import { openAsBlob } from "node:fs";
import { parse, relative, sep } from "node:path";
import type { IAudioMetadata } from "music-metadata";
import type { Entry } from "../language/media/catalogue.ts";

const MAX_TAG_LENGTH = 150;

export const AUDIO_FILE = /\.(mp3|flac|ogg|oga|opus|m4[ab]|aac|wav|aif[fc]?|wma|ape|wv|mka|webm)$/i;

const tidy = (text: string | undefined): string | undefined =>
  text
    ?.replace(/[\s\p{Cc}]+/gu, " ")
    .trim()
    .slice(0, MAX_TAG_LENGTH) || undefined;

async function tagsOf(path: string): Promise<IAudioMetadata> {
  const { parseBlob, parseFile } = await import("music-metadata");
  const options = { skipCovers: true };
  const byName = parseFile(path, options);
  if ((await byName.catch(() => undefined))?.common.title) return byName;
  // Downloads often have the ending of another format. Going by the contents alone is slower.
  return parseBlob(await openAsBlob(path), options).catch(() => byName);
}

/** What the tags say, and for the rest what a name like `03 Artist - Title.mp3` does. Undefined if it is not sound. */
export async function readEntry(path: string, root: string): Promise<Entry | undefined> {
  const { common, format } = await tagsOf(path);
  if (!format.sampleRate && !format.codec) return undefined;
  const { dir, name } = parse(relative(root, path));
  // Without a video's id, or what Windows adds to a copy.
  const file = name
    .replace(/ \[[\w-]{11}\]$| - Copy( \(\d+\))?$/, "")
    .replaceAll("_", " ")
    .replace(/^(\d[-.])?\d\d?(\s*[-–.]\s*|(?<=\d\d)\s+)(?=\D)/, "");
  const parts = file.split(/ [-–—] /);
  return {
    path,
    file,
    title: tidy(common.title) ?? tidy(parts.at(-1)) ?? name,
    artist: tidy(common.artist) ?? tidy(common.albumartist) ?? (parts.length > 1 ? tidy(parts[0]) : undefined),
    albumArtist: tidy(common.albumartist),
    album: tidy(common.album),
    genres: (common.genre ?? []).flatMap((genres) => genres.split(/[;,]/)).flatMap((genre) => tidy(genre) ?? []),
    year: common.year,
    number: (common.disk.no ?? 1) * 1000 + (common.track.no ?? 0),
    folders: dir.split(sep).filter(Boolean),
  };
}
