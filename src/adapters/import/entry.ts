/** Well past what the store holds, so that a wrong file is refused before it is parsed. */
export const MAX_ENTRIES = 100_000;

/** One item or note, from whichever kind of file. */
export interface Entry {
  text: string;
  /** Where it stood, for messages: "Line 4". */
  place: string;
  /** The list that the file puts it on. */
  list?: string;
  note?: boolean;
  ticked?: boolean;
  /** As the file writes it. */
  added?: string;
}

export interface Reading {
  entries: Entry[];
  /** Columns or fields that meant nothing. */
  ignored?: string[];
}
