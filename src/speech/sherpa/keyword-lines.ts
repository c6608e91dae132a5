import { Fault } from "../../core/fault.ts";
import { wordsOf } from "../wake/spellings.ts";

const lettersOf = (text: string): string => wordsOf(text).join("");

/** By the longest token each time, which is mostly how the model spells. */
function spelt(phrase: string, tokens: string[]): string {
  const pieces: string[] = [];
  for (let rest = `▁${wordsOf(phrase).join("▁")}`; rest; rest = rest.slice(pieces.at(-1)!.length)) {
    const fitting = tokens.filter((token) => rest.startsWith(token.toLowerCase()));
    if (!fitting.length) throw new Fault(`its tokens cannot spell "${phrase}", so keywords.txt needs a line for it`);
    pieces.push(fitting.reduce((a, b) => (b.length > a.length ? b : a)));
  }
  return pieces.join(" ");
}

/**
 * sherpa-onnx's list of keywords, each labelled with its phrase's index. Lines of the folder's own keywords.txt come
 * first, where their tokens or their @label spell the phrase.
 */
export function keywordLines(phrases: string[], tokensFile: string, keywordsFile: string): string {
  const tokens = tokensFile.match(/^\S+/gm) ?? [];
  const given = keywordsFile.split("\n").map((line) => ({
    line: line.replace(/\s@\S+/, "").trim(),
    letters: lettersOf(/\s@(\S+)/.exec(line)?.[1] ?? line.replace(/\s[:#]\S+/g, "")),
  }));
  return phrases
    .flatMap((phrase, index) => {
      const own = given.filter(({ letters }) => letters === lettersOf(phrase)).map(({ line }) => line);
      return (own.length ? own : [spelt(phrase, tokens)]).map((line) => `${line} @${index}\n`);
    })
    .join("");
}
