import { readFile } from "node:fs/promises";
import { dirname, parse } from "node:path";
import { unescape as unescaped } from "node:querystring";
import { MAX_QUEUE, type Track } from "../core/music.ts";
import { playlistEntries } from "../core/playlist.ts";
import type { Catalogue, Entry } from "../language/media/catalogue.ts";

/** Some 25,000 songs, as iTunes writes them. */
const MAX_BYTES = 5_000_000;

interface Playlist extends Entry {
  /** As they are written in it. */
  songs: string[];
}

export async function readPlaylist(path: string, bytes: number): Promise<Playlist | undefined> {
  if (bytes > MAX_BYTES) return undefined;
  const { legacyHookDecode } = await import("@exodus/bytes/encoding.js");
  const songs = await playlistEntries(legacyHookDecode(await readFile(path), "utf-8"));
  const title = parse(path).name.replaceAll("_", " ");
  return { path, title, file: title, genres: [], folders: [], songs: songs.slice(0, MAX_QUEUE) };
}

/** From the file's name outwards, and alike whether Windows, macOS or a URL spelt it. */
const stepsOf = (path: string): string[] =>
  path
    .replace(/(%[\da-f]{2})+/gi, (escapes) => unescaped(escapes))
    .normalize()
    .toLowerCase()
    .split(/[\\/]/)
    .filter((step) => step && step !== ".")
    .reverse();

/**
 * A playlist is often made on another computer, so a song is the track whose path ends most like its own. The name alone
 * is too little to go on, as many albums have an "01 Intro", unless the track lies in no album's folder.
 */
function tracksOf({ path: own, songs }: Playlist, entries: Iterable<Entry>): (Track | undefined)[] {
  const byName = Map.groupBy(entries, ({ path }) => stepsOf(parse(path).base)[0]);
  return songs.map((song) => {
    const steps = [...stepsOf(song), ...stepsOf(dirname(own))];
    const matches = (byName.get(steps[0]) ?? []).map((entry) => {
      const shared = [...stepsOf(entry.path), undefined].findIndex((step, n) => !step || step !== steps[n]);
      return { entry, shared: shared + (!entry.folders.length || dirname(entry.path) === dirname(own) ? 0.5 : 0) };
    });
    const [best] = matches.filter(({ shared }) => shared > 1).sort((a, b) => b.shared - a.shared);
    if (!best) return undefined;
    const { path, title, artist, album } = best.entry;
    return { path, title, artist, album };
  });
}

/** A catalogue that takes playlist files too. Their names are looked up as songs' are, in a catalogue of their own. */
export function withPlaylists(create: () => Catalogue, complain: (problem: string) => void): Catalogue {
  const [music, names] = [create(), create()];
  const entries = new Map<string, Entry>();
  const playlists = new Map<string, Playlist>();
  return {
    ...music,
    add(entry) {
      ("songs" in entry ? playlists : entries).set(entry.path, entry as Playlist);
      ("songs" in entry ? names : music).add(entry);
    },
    remove(path) {
      for (const each of [entries, playlists]) each.delete(path);
      for (const each of [music, names]) each.remove(path);
    },
    find({ query, kind }) {
      const found = music.find({ query, kind });
      const named = query === undefined ? undefined : names.find({ query });
      const wins = !found || (kind === "playlist" ? named?.exact || found.kind !== kind : named?.exact && !found.exact);
      const playlist = named && wins && playlists.get(named.tracks[0]!.path);
      if (!playlist) return found;
      const all = tracksOf(playlist, entries.values());
      const tracks = all.filter((track) => track !== undefined);
      const cause = playlist.songs.join().includes("\uFFFD") ? " Save it as UTF-8 (.m3u8)." : "";
      if (tracks.length < all.length)
        complain(`Of the ${all.length} songs in ${playlist.path}, ${tracks.length} are in the library.${cause}`);
      return tracks.length ? { kind: "playlist", name: playlist.title, exact: named.exact, tracks } : found;
    },
  };
}
