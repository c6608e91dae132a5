export interface Word {
  /** Lower case, without accents, apostrophes or the dots of "a.m.". */
  text: string;
  /** Like `text`, but with its accents, if it has any. */
  spelt?: string;
  /** As written, with the punctuation and space up to the next word. */
  raw: string;
  /** Punctuation sets it off from the next word. */
  pause: boolean;
}

const NUMBER = /\d+(?:[.:/⁄]\d+|,\d{3}(?!\d))*(?:(?<!,\d+),\d\d?(?!,?\d))?|(?<![^\s])\.\d+|[¼-¾⅐-⅞]/u;
const INITIALS = /\p{L}(?:\.\p{L})+(?!\p{L})/u;
/** An apostrophe between a consonant and a vowel is an elision, so "l'una" is two words and "don't" is one. */
const LETTERS =
  /[\p{L}\p{M}]+(?:(?!(?<=[b-df-hj-np-tv-xzB-DF-HJ-NP-TV-XZ])['’][aeiouhàèéìòùAEIOUHÀÈÉÌÒÙ])['’][\p{L}\p{M}]+)*/u;
const SYMBOL = /(?<![^\s(])[-−](?=[\d\s(])|[%&+*/=^°×÷√$£€]|\p{Extended_Pictographic}/u;
const WORD = new RegExp([NUMBER, INITIALS, LETTERS, SYMBOL].map((part) => part.source).join("|"), "gu");

/** Most of a pack and of a long list is so, and is read several times sooner by its spaces. */
const ONLY_LETTERS = /^[A-Za-z]+(?: [A-Za-z]+)*$/;

export function wordsOf(sentence: string): Word[] {
  if (ONLY_LETTERS.test(sentence)) {
    return sentence
      .split(" ")
      .map((word, n, all) => ({ text: word.toLowerCase(), raw: n < all.length - 1 ? `${word} ` : word, pause: false }));
  }
  const found = [...sentence.matchAll(WORD)];
  // An opening bracket or quote belongs to the word after it.
  const starts = found.map(({ index }, n) => {
    const gap = sentence.slice(n && found[n - 1]!.index + found[n - 1]![0].length, index);
    const space = gap.lastIndexOf(" ");
    return n && space < 0 ? index : index - gap.length + space + 1;
  });
  return found.map((match, n) => {
    const raw = sentence.slice(starts[n], starts[n + 1]);
    const lower = match[0].normalize("NFKD").toLowerCase().replace("⁄", "/");
    const gap = sentence.slice(match.index + match[0].length, found[n + 1]?.index);
    const marked = lower.replace(/['’]|(?<=\p{L})\./gu, "");
    const word = { text: marked.replace(/\p{M}/gu, ""), raw, pause: /[,;.!?\n]/.test(gap) };
    return word.text === marked ? word : { ...word, spelt: marked.normalize() };
  });
}

export const textsIn = (words: readonly Word[]): string[] => words.map((word) => word.text);

export const textsOf = (sentence: string): string[] => textsIn(wordsOf(sentence));

/** A pack's word or phrase as it is compared with what was said. */
export const plain = (phrase: string): string => textsOf(phrase).join(" ");

/** The words as they were written, without the sentence's own punctuation. */
export function written(words: readonly Word[]): string {
  const text = words
    .map((word) => word.raw)
    .join("")
    .replace(/[\s\p{Cc}]+/gu, " ");
  const bare = text.replace(/^[ "“‘]+|(?<![ ,;:.!?…"“”‘–—-])[ ,;:.!?…"“”‘–—-]+$/g, "");
  // Quotation marks around only some of the words are part of the text.
  return /["“”]/.test(bare) ? text.replace(/^ +|(?<![ ,;:.!?…–—-])[ ,;:.!?…–—-]+$/g, "") : bare;
}

/** Every beginning of every word, the words themselves included. */
export function prefixesOf(words: Iterable<string>): Set<string> {
  const prefixes = new Set<string>();
  for (const word of words) for (let end = 1; end <= word.length; end++) prefixes.add(word.slice(0, end));
  return prefixes;
}

/** Looks a word up in a pack's table, where "constructor" is a word like any other. */
export function lookUp<Value>(table: Record<string, Value>, word: string | undefined): Value | undefined {
  return word !== undefined && Object.hasOwn(table, word) ? table[word] : undefined;
}
