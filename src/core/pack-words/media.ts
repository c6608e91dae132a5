export interface MediaWords {
  /** What is played or heard but is not music. A title cannot be one of these, or end in one after a determiner. */
  notMusic: string[];
  /** Nor does what follows these make it a title: "chess with me" is none, and "the game of love" is one. */
  afterNotMusic: string[];
  /** Make a phrase a description rather than a title, as "a" does in "a game". */
  determiners: string[];
  /** Point at a place in the queue, so a phrase that holds one is no title. */
  notInTitle: string[];
  /** Cannot begin a title. */
  notTitleStart: string[];
  /** A search may leave these out of a name, or add them to it. */
  minor: string[];
  /** Mark a name as that of a station. */
  stationWords: string[];
  /** By first year. The first of each is its name. */
  decades: Record<string, string[]>;
  /** Cannot be part of the name of a town. */
  notTown: string[];
  /** Function words that can be, though not at its end. */
  townWords: string[];
  rooms: string[];
  colours: string[];
  /** Those that need not be called a scene. */
  scenes: string[];
  /** By kind of device: nouns for any device of that kind, and nouns that tell one from another. */
  devices: Record<string, { general: string[]; particular: string[] }>;
}
