import { distance } from "fastest-levenshtein";
import { type Found, MAX_QUEUE, type MusicKind, type Search, type Track } from "../../core/music.ts";
import type { Pack } from "../../core/pack.ts";
import { textsOf } from "../words.ts";
import { soundOf } from "./likeness.ts";
import { withFigures } from "./phrases.ts";
import { createVocabulary, type Hit } from "./vocabulary.ts";

/** A track with all that is known of it. */
export interface Entry extends Track {
  albumArtist?: string;
  genres: string[];
  year?: number;
  /** Its place on the album, discs included. */
  number?: number;
  /** The folders that it is in, below the music folder. */
  folders: string[];
  /** Without its ending. */
  file: string;
}

/** The tracks that go by one name. */
interface Group {
  kind: MusicKind;
  name: string;
  words: string[];
  entries: Set<Entry>;
}

export interface Catalogue {
  /** Replaces any entry with the same path. */
  add(entry: Entry): void;
  remove(path: string): void;
  size(): number;
  find(search: Search): Found | undefined;
  /** Those with the most tracks. */
  artists(count: number): string[];
}

/** Settles a tie: "play jazz" means the genre rather than Queen's album, and "play Yesterday" the song. */
const PRIORITY: Record<MusicKind, number> = {
  genre: 0.05,
  artist: 0.04,
  song: 0.03,
  album: 0.02,
  playlist: 0.01,
  station: 0,
};
const ASKED_KIND = 0.3;
/** Sound-alike words for a small part of a name are too little to go on. */
const LEAST_SCORE = 0.55;
/** Fewer consonants than this fit too many names to allow for a wrong one. */
const TELLING_SOUNDS = 7;

export function createCatalogue({ media, numbers }: Pick<Pack, "media" | "numbers">): Catalogue {
  const minor = new Set(media.minor);
  const entries = new Map<string, Entry>();
  const groups = new Map<string, Group>();
  const artistSounds = new Map<Group, string>();
  const memberships = new Map<Entry, Group[]>();
  const vocabulary = createVocabulary<Group>();
  const wordsOf = (name: string): string[] =>
    withFigures(textsOf(name), numbers).map((word) => (word === "&" ? numbers.and : word));
  const weight = (words: string[]): number => words.reduce((sum, word) => sum + (minor.has(word) ? 0.1 : 1), 0);

  function groupOf(kind: MusicKind, name: string, apart: string, alias = name): Group {
    const key = `${kind} ${apart} ${alias.toLowerCase()}`;
    let group = groups.get(key);
    if (!group) {
      // Nobody says "(2009 Remaster)".
      group = { kind, name, words: wordsOf(alias.replace(/(?<=\S\s*)[([].*[)\]]\s*$/, "")), entries: new Set() };
      groups.set(key, group);
      if (kind === "artist") artistSounds.set(group, soundOf(group.words.join("")));
      vocabulary.add(group, wordsOf(alias), group.words);
    }
    return group;
  }

  function groupsOf({ title, artist, albumArtist, album, genres, year, folders, file }: Entry): Group[] {
    const decade = media.decades[Math.floor((year ?? 0) / 10) * 10] ?? [];
    return [
      groupOf("song", title, ""),
      ...(file.toLowerCase().includes(title.toLowerCase()) ? [] : [groupOf("song", title, title, file)]),
      ...[artist, albumArtist].flatMap((name) => (name ? groupOf("artist", name, "") : [])),
      ...(album ? [groupOf("album", album, albumArtist ?? folders[0] ?? "")] : []),
      ...genres.map((genre) => groupOf("genre", genre, "")),
      ...decade.map((alias) => groupOf("genre", decade[0]!, "", alias)),
      ...folders.map((folder) => groupOf("playlist", folder, "")),
    ];
  }

  function remove(path: string): void {
    const entry = entries.get(path);
    if (!entry) return;
    for (const group of memberships.get(entry)!) group.entries.delete(entry);
    memberships.delete(entry);
    entries.delete(path);
  }

  function find({ query, kind }: Search): Found | undefined {
    if (query === undefined) return entries.size ? { exact: false, tracks: sample([...entries.values()]) } : undefined;
    const said = wordsOf(query).slice(0, 24);
    const hits = vocabulary.match(said, (word) => !minor.has(word));
    const needed =
      said.reduce((bits, word, n) => (minor.has(word) ? bits : bits | (1 << n)), 0) || 2 ** said.length - 1;
    const covers = (bits: number): boolean => (bits & needed) === needed;
    const share = (group: Group, hit: Hit): number =>
      hit.whole ? 1 : Math.min(1, weight(said.filter((_, n) => hit.bits & (1 << n))) / weight(group.words));
    const scoreOf = (group: Group, hit: Hit): number => hit.likeness * (0.6 + 0.4 * share(group, hit));

    let best: { group: Group; other?: Group; score: number; exact: boolean } | undefined;
    function consider(group: Group, plain: number, other?: Group): void {
      const score = plain + PRIORITY[group.kind] + (group.kind === kind ? ASKED_KIND : 0);
      const better =
        !best || score > best.score || (score === best.score && group.entries.size > best.group.entries.size);
      if (plain >= LEAST_SCORE && better) best = { group, other, score, exact: plain > 0.99 };
    }
    for (const [group, hit] of hits) {
      if (!group.entries.size || !(hit.bits & needed)) continue;
      if (covers(hit.bits)) consider(group, scoreOf(group, hit));
      else if (group.kind !== "artist" && group.kind !== "playlist") {
        // The rest of the words may name the artist, or the album that a song is on.
        for (const entry of group.entries)
          for (const other of memberships.get(entry)!) {
            const rest = other.kind !== "song" && hits.get(other);
            if (rest && covers(hit.bits | rest.bits) && !covers(rest.bits))
              consider(group, 0.6 * scoreOf(group, hit) + 0.35 * scoreOf(other, rest), other);
          }
      }
    }
    // Artists spell their names as they like, so the sound of the whole name is the last resort.
    const sound = soundOf(said.join(""));
    if (!best && sound.length >= TELLING_SOUNDS)
      for (const [group, its] of artistSounds)
        if (group.entries.size && distance(sound, its) <= 1) consider(group, LEAST_SCORE);
    if (!best) return undefined;
    const { group, other, exact } = best;
    const all = [...group.entries].filter((entry) => !other || other.entries.has(entry));
    const tracks = group.kind === "song" ? sample(all.slice(0, 1)) : sample(all);
    const oneArtist = all.every(({ artist }) => artist === all[0]!.artist);
    const named = group.kind === "song" || other?.kind === "artist" || (group.kind === "album" && oneArtist);
    return { kind: group.kind, name: group.name, artist: named ? all[0]!.artist : undefined, exact, tracks };
  }

  return {
    add(entry) {
      remove(entry.path);
      entries.set(entry.path, entry);
      memberships.set(entry, groupsOf(entry));
      for (const group of memberships.get(entry)!) group.entries.add(entry);
    },
    remove,
    find,
    size: () => entries.size,
    artists: (count) =>
      [...artistSounds.keys()]
        .filter((group) => group.entries.size)
        .sort((a, b) => b.entries.size - a.entries.size)
        .slice(0, count)
        .map(({ name }) => name),
  };
}

const byName = new Intl.Collator(undefined, { numeric: true }).compare;

/** As many as a queue takes, spread evenly from a random start, in the order of their albums. */
function sample(all: Entry[]): Track[] {
  const stride = Math.max(1, all.length / MAX_QUEUE);
  const offset = Math.random() * (stride - 1);
  return Array.from({ length: Math.min(all.length, MAX_QUEUE) }, (_, n) => all[Math.floor(offset + n * stride)]!)
    .sort((a, b) => byName(a.album ?? "", b.album ?? "") || (a.number ?? 0) - (b.number ?? 0) || byName(a.path, b.path))
    .map(({ path, title, artist, album }) => ({ path, title, artist, album }));
}
