import type { Pack } from "../../core/pack.ts";
import { MAX_TERMS, type Operator, type Term } from "../../core/slot-types/kitchen.ts";
import { closedVocabulary } from "../slots/closed.ts";
import { numberVocabulary, readNumbers, readOrdinal } from "../slots/numbers.ts";
import type { SlotParser } from "../slots/parser.ts";
import { lookUp, type Word } from "../words.ts";
import { evaluate, numberOf } from "./arithmetic.ts";
import { phrasesOf } from "./phrases.ts";

/** Typed signs that are not words, and so stand in the gap after one. */
const IN_GAPS: Record<string, Operator> = {
  "(": "(",
  ")": ")",
  "²": "squared",
  "³": "cubed",
  "-": "-",
  "−": "-",
  "–": "-",
};

/** The words, with the signs in the gaps between them as words of their own. */
function piecesOf(words: readonly Word[]): string[] {
  return words.flatMap(({ text, raw }, n) => {
    const hyphenated = /^\p{L}/u.test(words[n + 1]?.text ?? "") && /[\p{L}\d]-$/u.test(raw);
    const gap = hyphenated ? "" : raw.slice(n ? 1 : raw.search(/[^(]/) + 1);
    const signs = [...gap].filter((sign) => sign in IN_GAPS);
    // In "2^10/2" and "12/4/3" a stroke is no part of a fraction.
    const divides = /^[\d.]+(\/[\d.]+)+$/.test(text) && (words[n - 1]?.text === "^" || !/^\d+\/[1-9]\d*$/.test(text));
    return [...(divides ? text.split(/(\/)/) : [text]), ...signs];
  });
}

/** A whole sum, or with `operand` also a lone number, for a sentence that supplies the operator itself. */
export function sumParser({ numbers, kitchen }: Pack, operand = false): SlotParser {
  const operators = phrasesOf(kitchen.operators);
  const saysFraction = (text: string): boolean => text.includes("/") || !!lookUp(numbers.fractions, text);

  /** "One fifth", and "the sixth power", whose words are ordinals. */
  function readWithOrdinal(texts: string[], at: number, last: Term | undefined): [Term, number] | undefined {
    const power = last === "^" ? readOrdinal(texts, at, numbers) : undefined;
    if (power && power.value > 0) return [power.value, power.next + Number(texts[power.next] === kitchen.powerWord)];
    const [count] = numbers.articles.includes(texts[at]!)
      ? [{ value: 1, next: at + 1 }]
      : readNumbers(texts, at, numbers);
    const word = texts[count?.next ?? -1] ?? "";
    const parts = lookUp(numbers.ordinals, word) ?? lookUp(numbers.ordinals, word.slice(0, -1)) ?? 0;
    return count && parts > 2 ? [{ fraction: count.value / parts }, count.next + 1] : undefined;
  }

  function termsOf(texts: string[]): Term[] | undefined {
    const terms: Term[] = [];
    for (let at = 0; at < texts.length; ) {
      const last = terms.at(-1);
      const sign =
        operators.at(texts, at) ?? (lookUp(IN_GAPS, texts[at]) && { meaning: IN_GAPS[texts[at]!]!, next: at + 1 });
      const ordinal = sign ? undefined : readWithOrdinal(texts, at, last);
      const [number] = readNumbers(texts, at, numbers);
      if (sign) {
        const implied = sign.meaning === "(" && (last === ")" || numberOf(last) !== undefined);
        terms.push(...(implied ? (["*"] as const) : []), sign.meaning);
        at = sign.next;
      } else if (ordinal) {
        terms.push(ordinal[0]);
        at = ordinal[1];
      } else if (number) {
        terms.push(texts.slice(at, number.next).some(saysFraction) ? { fraction: number.value } : number.value);
        at = number.next;
      } else if (kitchen.padding.includes(texts[at]!)) at++;
      else return undefined;
    }
    return terms;
  }

  /** An opening bracket before the first word belongs to the word before the slot, so it is put back. */
  function balanced(terms: Term[]): Term[] {
    let depth = 0;
    let lowest = 0;
    for (const term of terms) {
      depth += Number(term === "(") - Number(term === ")");
      lowest = Math.min(lowest, depth);
    }
    return [...Array<Term>(-lowest || 0).fill("("), ...terms];
  }

  return {
    ...closedVocabulary([
      ...numberVocabulary(numbers),
      ...Object.keys(numbers.ordinals).flatMap((word) => (numbers.ordinals[word]! > 1 ? word : [])),
      ...numbers.ordinalEndings,
      ...operators.words,
      ...kitchen.padding,
      kitchen.powerWord,
    ]),
    maxWords: MAX_TERMS,
    parse(words) {
      const terms = balanced(termsOf(piecesOf(words)) ?? []);
      if (evaluate(terms) === "malformed") return undefined;
      if (operand)
        return terms.some((term, n) => n && term !== "%" && typeof term === "string") ? ["(", ...terms, ")"] : terms;
      // A typed "10/4" alone is a division.
      if (words.length === 1 && /^\d+\/\d+$/.test(words[0]!.text)) return termsOf(words[0]!.text.split(/(\/)/));
      return terms.some((term, n) => typeof term === "string" && term !== "%" && (n > 0 || term !== "-"))
        ? terms
        : undefined;
    },
    ending: () => "extendable",
  };
}
