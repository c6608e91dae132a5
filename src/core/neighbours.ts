/** In characters: about half a minute of speech. */
export const MAX_ANNOUNCEMENT_LENGTH = 500;

/** How far an announcement got. */
export interface Reached {
  /** This speaker says it too. */
  here: boolean;
  broker: "unset" | "down" | "up";
  /** The other speakers that answered that they will say it. */
  took: number;
  /** Those that are turned down to nothing, have had too many, or did not answer. */
  missed: number;
}

/** The other speakers on the broker. */
export interface Neighbours {
  announce(text: string, signal: AbortSignal): Promise<Reached>;
}

/** The lists, as speakers pass them to each other. */
export interface SharedLists {
  /** The collections that they are stored in. */
  collections: string[];
  /** Takes in what has changed here, then these entries, and gives those that the others have yet to hear of. */
  merge(entries: unknown[]): unknown[];
  /** Hashes that are equal on two speakers where their lists are. */
  summary(): string[];
  /** The entries that a speaker with this summary may lack, in the order to send them. */
  beyond(summary: string[]): unknown[];
}
