/** For answering from notes and memories. The words are as `textsOf` gives them. */
export interface KnowledgeWords {
  /** Say nothing of what a question is about. */
  empty: string[];
  /** Begin a question. */
  asking: string[];
  /** May come before that, as may a greeting or a wake phrase. */
  leadIns: string[];
  /** Phrases that ask what a term means, when nothing but the term follows. */
  defining: string[];
  /** Phrases that mark a question about the world at large, which a note does not answer unasked. */
  general: string[];
  /** Phrases that make even a question of one topic word one about the household, as in "where are our passports". */
  household: string[];
  /** Phrases that ask for a figure. */
  measuring: string[];
  /** A memory with one of these says what somebody must not eat, and so is never kept from the language model. */
  diet: string[];
  /** Begin a request to forget something. */
  forgetting: string[];
  /** Phrases that ask to look something up, without saying where. */
  searching: string[];
}
