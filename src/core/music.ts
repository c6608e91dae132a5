import type { z } from "zod";
import type { Errand } from "./network.ts";
import type { mediaSlotTypes } from "./slot-types/media.ts";

export type MusicKind = z.infer<typeof mediaSlotTypes.musicKind>;

/** A larger choice of music is sampled, and a longer queue is refused. */
export const MAX_QUEUE = 1000;

export interface Track {
  path: string;
  title: string;
  artist?: string;
  album?: string;
}

export interface Search {
  /** Without one, anything will do. */
  query?: string;
  /** Preferred where several kinds of thing have the name. */
  kind?: MusicKind;
}

export interface Found {
  /** Undefined for a search with no query. */
  kind?: MusicKind;
  name?: string;
  artist?: string;
  /** The query is the whole name. */
  exact: boolean;
  tracks: Track[];
}

export interface SearchResult {
  found?: Found;
  /** How many tracks are known. */
  size: number;
  /** The folder is still being read, so a miss may be found later. */
  indexing: boolean;
}

export interface Library {
  search(search: Search): Promise<SearchResult>;
  /** The artists with the most tracks. */
  names(): string[];
  /** Called whenever its folders have been read again. Returns how to stop listening. */
  onChange(listener: () => void): () => void;
}

export interface Station {
  name: string;
  url: string;
  /** It came from a directory that anyone can add to. */
  untrusted?: boolean;
}

/** What is playing, and what follows. */
export interface Programme {
  mode: "playing" | "paused" | "stopped";
  /** In the order of play. */
  tracks: Track[];
  /** The order to go back to, while they are shuffled. */
  unshuffled?: Track[];
  index: number;
  atSeconds: number;
  repeat: z.infer<typeof mediaSlotTypes.repeatMode>;
  /** Plays instead of the tracks. Its consent lasts until it is stopped, so it can reconnect. */
  radio?: Station & Pick<Errand, "consented">;
}

/** Past the end if nothing follows. */
export function nextIndex({ tracks, index, repeat }: Programme): number {
  return { song: index, all: (index + 1) % tracks.length, off: index + 1 }[repeat];
}

export function stopped(programme: Programme): Programme {
  return { ...programme, mode: "stopped", radio: programme.radio && { ...programme.radio, consented: [] } };
}

export interface Player {
  now(): Programme;
  /** What the station says it is playing, and whether its sound has broken off. */
  onAir(): { title?: string; lost: boolean };
  /**
   * Resolves once the mixer has taken the first sound. What played before goes on until then, and also if this throws
   * `Unplayable`, `NetworkFailure` or `ConsentNeeded`. With `keepPlace`, only what follows the present track changes.
   */
  set(programme: Programme, signal: AbortSignal, keepPlace?: boolean): Promise<void>;
  /** Keeps a programme for undoing, among the latest few. */
  remember(earlier: Earlier): number;
  recall(id: number): Earlier | undefined;
}

export interface Earlier {
  programme: Programme;
  /** Only the queue was changed, so going back must not rewind the song. */
  keepPlace?: boolean;
}

export class Unplayable extends Error {
  readonly reason: "noDecoder" | "noSound" | "segmented" | "overtaken";

  constructor(reason: Unplayable["reason"]) {
    super(`It cannot be played: ${reason}`);
    this.reason = reason;
  }
}

export interface Music {
  library: Library;
  player: Player;
}

/** What the library's process is started with. It answers each `Search` with a `SearchResult`. */
export interface LibraryStart {
  /** The music folder, and where USB sticks are mounted. */
  roots: string[];
  cache: string;
  language: string;
}
export type LibraryNews = { names: string[]; size: number; scanning: boolean } | { problem: string };
