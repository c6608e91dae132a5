export interface TimeWords {
  /** Pieces that the patterns use as `<name>`. */
  rules: Record<string, string>;
  /**
   * Templates for the pieces of a moment, which may follow one another in any order. Their slots are the fields of
   * `When`, read by the readers in language/time/readers.ts. These are a time or a day wherever they stand.
   */
  patterns: string[];
  /** Pieces that count only after another, or where nothing but a moment is expected: a bare "six thirty". */
  loosePatterns: string[];
  /** The words for each, from Monday and from January. */
  weekdays: string[][];
  /** As in "on Mondays". */
  pluralWeekdays: string[][];
  months: string[][];
  /** 5/3 is the fifth of March. Without this, the speaker asks. */
  dayFirst?: boolean;
  /** By IANA zone: the names that `Intl` does not give as a zone's city or a country. */
  places: Record<string, string[]>;
  /** By region code: other names of countries. */
  countries: Record<string, string[]>;
  /** The zone to tell for a country that has several. */
  mainZones: string[];
  /** After a time, a place is its zone if it has one of these words before or after it, or is one of the `names`. */
  zones: { before: string[]; after: string[]; names: string[] };
  /** Who "remind" is followed by when the reminder is not for somebody else. */
  selves: string[];
  /** How the speaker says back what a person said of themselves: "my" is "your". */
  persons: Record<string, string>;
}
