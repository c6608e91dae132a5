import type { Pronounce, Pronunciation } from "../core/pronunciation.ts";
import { anyOf, numberRules, ownStop, type Rule, rule, WORD_END, WORD_START } from "./pronounce-numbers.ts";

/** The voice's first sound waits for a pass over the whole clause, so a longer one is split between words. */
const LONGEST_CLAUSE_CHARS = 140;
const CLAUSE_PART = new RegExp(String.raw`\S.{0,${LONGEST_CLAUSE_CHARS - 2}}(?= |$)|\S{${LONGEST_CLAUSE_CHARS}}`, "gu");

function tidy(text: string, pack: Pronunciation): string {
  return (
    text
      .replace(/\p{Cf}/gu, "")
      .replace(/[\p{Extended_Pictographic}\p{Regional_Indicator}]/gu, " ")
      .replace(/(?<=\d ?)[º˚]/g, "°")
      .replace(/[‘’ʼ]/g, "'")
      // Normalising would run 1½ together as 11/2, and turn 5² into 52.
      .replace(/(?<! )\p{No}/gu, " $&")
      .replace(/\p{No}/gu, (glyph) => pack.symbols[glyph] ?? glyph)
      .normalize("NFKC")
      .replaceAll("⁄", "/")
      .replace(/[^\S\n]+/g, " ")
      .replace(/^ ?[-*•] /gm, "")
  );
}

function respell(text: string, respellings: Record<string, string>, pack: Pronunciation): string {
  const key = (word: string): string => tidy(word, pack).trim().toLowerCase();
  const spoken = new Map(Object.entries(respellings).map(([word, said]) => [key(word), tidy(said, pack)]));
  spoken.delete("");
  const words = new RegExp(`${WORD_START}${anyOf([...spoken.keys()])}${WORD_END}`, "giu");
  return text.replace(words, (word) => spoken.get(word.toLowerCase()) ?? word);
}

function wordRules(pack: Pronunciation): Rule[] {
  const { titles, abbreviations } = pack;
  const either = (table: Record<string, string>): string =>
    `(${anyOf(Object.keys(table).flatMap((short) => [short, short[0]!.toUpperCase() + short.slice(1)]))})`;
  const lookUp = (table: Record<string, string>) => (short: string) => table[short] ?? table[short.toLowerCase()]!;
  const initials = new RegExp(String.raw`${WORD_START}(\p{Lu}(?:\.\p{Lu})+)${WORD_END}${ownStop(pack)}`, "gu");
  return [
    rule(String.raw`${WORD_START}${either(titles)}${WORD_END}(?:\.(?!$))?`, lookUp(titles), "m"),
    rule(`${WORD_START}${either(abbreviations)}${WORD_END}${ownStop(pack)}`, lookUp(abbreviations)),
    (text) => text.replace(initials, (_, letters: string) => letters.replaceAll(".", "-")),
    rule(String.raw`(?<=(?:^|\p{Lu}\p{L}* +)(?!I)\p{Lu})\.(?= \p{Lu})`, () => ""),
    rule(String.raw`(?<=\p{L})\.(?=\p{Ll}{2})`, () => pack.words.dot),
    rule(`(${anyOf(Object.keys(pack.symbols))})`, (symbol) => pack.symbols[symbol]!),
  ];
}

function clausesOf(text: string, script: string): string[] {
  const plain = text
    .replace(/[—–()]| - /g, ",")
    .replace(/\n/g, ".")
    .replace(new RegExp(String.raw`[^\p{Script=${script}}'.,;:!?-]|(?<!\p{L})['-]|['-](?!\p{L})`, "gu"), " ");
  return [...plain.matchAll(/([^.,;:!?]+)([.,;:!? ]*)/g)].flatMap(([, words = "", marks = ""]) => {
    const parts = words.replace(/ +/g, " ").trim().match(CLAUSE_PART) ?? [];
    const mark = /[?!]/.exec(marks)?.[0] ?? (marks === "" || marks.includes(".") ? "." : ",");
    return parts.map((part, index) => part + (index === parts.length - 1 ? mark : ","));
  });
}

/** What comes out holds only letters, spaces, apostrophes, hyphens and one closing mark a clause. */
export function pronouncer(pack: Pronunciation): Pronounce {
  const rules = [...numberRules(pack), ...wordRules(pack)];
  return (text, respellings) => {
    const written = respell(tidy(text, pack), respellings, pack);
    const said = rules.reduce((sofar, apply) => apply(sofar).replace(/ {2,}/g, " "), written);
    return clausesOf(said, pack.script);
  };
}
