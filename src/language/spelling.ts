import type { Joining } from "../core/pack.ts";
import type { Word } from "./words.ts";

/** Shorter beginnings would find a compound in too many plain words. */
const SHORTEST_START = 2;

/** Which of a language's own letters a word has, in order. */
export const ownLettersIn = (spelt: string | undefined, letters: string): string =>
  [...(spelt ?? "")].filter((letter) => letters.includes(letter)).join("");

/** The word cut in two, `length` letters from its end, with `dropped` letters left out between. */
function cut({ text, spelt, raw, pause }: Word, length: number, dropped = 0): [Word, Word] {
  const written = raw.normalize();
  const at = written.search(/[^\p{L}]*$/u) - length;
  const end = -length - dropped;
  return [
    { text: text.slice(0, end), spelt: spelt?.slice(0, end), raw: written.slice(0, at - dropped), pause: false },
    { text: text.slice(-length), spelt: spelt?.slice(-length), raw: written.slice(at), pause },
  ];
}

/** The other ways to read a word: as the two that it is made of, or without its clitic. */
export function readingsOf(word: Word, { heads, glue, clitics }: Joining): Word[][] {
  const endsIn = (ending: string): boolean =>
    word.text.endsWith(ending) && word.text.length >= ending.length + SHORTEST_START;
  const compounds = heads
    .flatMap((head) => ["", ...glue].map((between) => ({ head, between })))
    .flatMap(({ head, between }) => (endsIn(between + head) ? [cut(word, head.length, between.length)] : []));
  const bare = clitics.filter(endsIn).map((clitic) => {
    const [start, rest] = cut(word, clitic.length);
    return [{ ...start, raw: start.raw + rest.raw.slice(clitic.length), pause: word.pause }];
  });
  return [...compounds, ...bare];
}

/** For a word that is still being heard: the whole words that it may begin with, and the start of a head after each. */
export function beginningsOf(prefix: string, { heads, glue, clitics }: Joining): [first: Word, rest: string][] {
  const joined = heads.flatMap((head) => ["", ...glue].map((between) => [between, head] as const));
  return [...prefix].flatMap((_, at) => {
    if (at < SHORTEST_START) return [];
    const [text, rest] = [prefix.slice(0, at), prefix.slice(at)];
    const rests = joined.flatMap(([between, head]) =>
      rest.length > between.length && (between + head).startsWith(rest) ? rest.slice(between.length) : [],
    );
    if (clitics.some((clitic) => clitic.startsWith(rest))) rests.push("");
    return [...new Set(rests)].map((each): [Word, string] => [{ text, raw: text, pause: false }, each]);
  });
}
