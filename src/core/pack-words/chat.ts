/**
 * Regular expressions that keep a language model honest. They see lower-case words with single spaces, and no
 * apostrophes or other marks.
 */
export interface ChatWords {
  /** A request that orders something done in the world. */
  orders: string[];
  /** A request that only asks, though it does not open as a question does. */
  asks: string[];
  /** A question that may be whole, though it ends on a word that usually has more after it. */
  stranded: string[];
  /** A sentence that says that something was done, or is being done. */
  claims: string[];
  /** A sentence that says how the household's own things stand, which takes a tool to know. */
  states: string[];
  /** A sentence that says that something cannot be done. */
  admissions: string[];
  /** A whole clause that only agrees, and would pass for "done" if nothing followed. */
  assents: string[];
}
