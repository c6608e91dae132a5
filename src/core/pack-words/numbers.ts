export interface NumberWords {
  /** Words that are added up: nought to nineteen, the tens, and any that are written as one, as "ventitré". */
  values: Record<string, number>;
  /** After a digit, these add ten to it and multiply it by ten, as in "dua belas" and "dua puluh". */
  teen?: string;
  tens?: string;
  /** Words that multiply what came before. */
  scales: Record<string, number>;
  /** Denominators. */
  fractions: Record<string, number>;
  /** Fractions that take no count, so that "dua setengah" is two and a half. */
  uncounted?: string[];
  ordinals: Record<string, number>;
  /** What follows the digits of an ordinal. */
  ordinalEndings: string[];
  /** What comes before them, as in "ke-3". */
  ordinalPrefixes?: string[];
  /** Mean one before a scale, fraction or unit. */
  articles: string[];
  and: string;
  /** Empty if an amount comes straight before its thing, as in "2 liter mjölk". */
  of: string;
  point: string;
  /** One and a half is written 1,5, and a thousand 1.000. */
  decimalComma?: boolean;
}

export interface DurationWords {
  /** Seconds in each unit. */
  units: Record<string, number>;
  /** Seconds in words that need no number, as "sejam" and "mezzora". */
  lengths?: Record<string, number>;
  /** Other forms of `of`, as the "d" of "un quarto d'ora". */
  of?: string[];
  /** Change nothing, as "more" in "two more minutes". */
  padding: string[];
}
