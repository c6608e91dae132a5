export interface NumberWords {
  /** Words that are added up: nought to nineteen, and the tens. */
  values: Record<string, number>;
  /** Words that multiply what came before. */
  scales: Record<string, number>;
  /** Denominators. */
  fractions: Record<string, number>;
  ordinals: Record<string, number>;
  /** What follows the digits of an ordinal. */
  ordinalEndings: string[];
  /** Mean one before a scale, fraction or unit. */
  articles: string[];
  and: string;
  of: string;
  point: string;
}

export interface DurationWords {
  /** Seconds in each unit. */
  units: Record<string, number>;
  /** Change nothing, as "more" in "two more minutes". */
  padding: string[];
}
