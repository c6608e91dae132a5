import type { Pack } from "../../core/pack.ts";
import { lookUp, type Word } from "../words.ts";

/** FNV-1a. The weights hold these hashes, and no text. */
export function hashOf(text: string): number {
  let hash = 0x811c9dc5;
  for (let at = 0; at < text.length; at++) hash = Math.imul(hash ^ text.charCodeAt(at), 0x01000193);
  return hash >>> 0;
}

/** Runs of letters let a misspelt or misheard word count for something. */
const LETTERS_IN_RUN = 4;

/** A sentence's words, pairs of words and runs of letters. All numbers are alike. */
export function featuresOf(words: readonly Word[], { numbers }: Pack): number[] {
  const isNumber = (text: string): boolean => /^\.?\d/.test(text) || lookUp(numbers.values, text) !== undefined;
  const texts = ["^", ...words.map(({ text }) => (isNumber(text) ? "#" : text)), "$"];
  const features = new Set<string>();
  for (let n = 1; n < texts.length; n++) {
    features.add(texts[n]!).add(`${texts[n - 1]} ${texts[n]}`);
    const edged = `<${texts[n]}>`;
    for (let at = 0; at + LETTERS_IN_RUN <= edged.length; at++)
      features.add(`~${edged.slice(at, at + LETTERS_IN_RUN)}`);
  }
  return Array.from(features, hashOf);
}

/** What is embedded: the same whether the sentence was typed or heard. */
export function plainText(words: readonly Word[]): string {
  return words
    .map(({ raw }) => raw.replace(/[,;.!?\s]+$/, " "))
    .join("")
    .trim()
    .toLowerCase();
}
