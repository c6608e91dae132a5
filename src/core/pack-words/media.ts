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
  /** The kitchen comes first. */
  rooms: string[];
  colours: Record<string, [hue: number, saturation: number]>;
  /** Those that need not be called a scene. */
  scenes: string[];
  /** By kind of device: nouns for any device of that kind, and nouns that tell one from another. */
  devices: DeviceNouns;
  home: {
    /** Kinds of device that the grammar does not listen for. */
    nouns: DeviceNouns;
    /** Left out when names are compared. */
    minor: string[];
    /** Nouns, rooms and floors that stand for one another. */
    alike: string[][];
    floors: string[];
    /** A house has several of these, so the words before one belong to its name. */
    repeatedRooms: string[];
    /** Before a kind of device, these mean all of them, and those in this room. */
    everyWords: string[];
    hereWords: string[];
    /** A cover, relay or scene with one of these in its name can let somebody in. */
    entrances: string[];
    /** So can a cover with one of these, unless it is one of the `shades`, and what has only `relays` besides. */
    garages: string[];
    shades: string[];
    relays: string[];
    /** The speaker's own things. A device whose name has no other words is not listened for. */
    reserved: string[];
    /** By action: sentences that count only if their device, room or scene exists. They may use the home's rules. */
    sentences: Record<string, string[]>;
  };
}

type DeviceNouns = Record<string, { general: string[]; particular: string[] }>;
