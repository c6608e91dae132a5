import { setImmediate as pause } from "node:timers/promises";
import { tokensIn } from "../../core/llm.ts";
import { piecesOf } from "../common/text.ts";

/** About twenty lines of code. */
const WINDOW_TOKENS = 200;
const WINDOWS_AT_A_TIME = 100;

export interface Excerpt {
  line: number;
  text: string;
}

/** The parts of a text that have most to do with some words, in order, within so many tokens. Rare words count most. */
export async function excerptsOf(text: string, about: string, tokens: number): Promise<Excerpt[]> {
  if (tokensIn(text) <= tokens) return [{ line: 1, text }];
  let line = 1;
  const terms = new Set(about.toLowerCase().match(/[\p{L}\p{N}_]+/gu));
  const said = [...terms];
  // "Parse date", as it is said, is `parse_date` or `parseDate`.
  for (const [n, word] of said.entries()) if (n) terms.add(said[n - 1] + word);
  const wanted = [...terms].map((term) => term.replaceAll("_", ""));

  const windows = [];
  for (const piece of piecesOf(text, WINDOW_TOKENS)) {
    if (windows.length % WINDOWS_AT_A_TIME === 0) await pause();
    const names = piece.match(/[\p{L}\p{N}_]+/gu) ?? [];
    const words = new Set(
      names.flatMap((name) =>
        [name.replaceAll("_", ""), ...name.split(/_|(?=\p{Lu})/u)].map((word) => word.toLowerCase()),
      ),
    );
    const next = line + piece.split("\n").length - 1;
    const has = wanted.filter((term) => words.has(term) || (Number(term) >= line && Number(term) < next));
    windows.push({ at: windows.length, line, text: piece, has, score: 0 });
    line = next;
  }
  const counts = Map.groupBy(
    windows.flatMap(({ has }) => has),
    (term) => term,
  );
  const own = windows.map(({ has }) =>
    has.reduce((sum, term) => sum + Math.log(windows.length / counts.get(term)!.length) ** 2, 0),
  );
  // A function runs on past its name. The top has the imports, and the end is where things are added.
  for (const window of windows) {
    const near = Math.max(own[window.at - 1] ?? 0, (own[window.at - 2] ?? 0) / 2, (own[window.at + 1] ?? 0) / 2);
    window.score = window.at === 0 || window.at === windows.length - 1 ? Number.MAX_VALUE : own[window.at]! + near / 2;
  }

  const chosen = windows.toSorted((a, b) => b.score - a.score).slice(0, Math.floor(tokens / WINDOW_TOKENS));
  const excerpts: Excerpt[] = [];
  for (const [n, window] of chosen.sort((a, b) => a.at - b.at).entries()) {
    if (chosen[n - 1]?.at === window.at - 1) excerpts.at(-1)!.text += window.text;
    else excerpts.push({ line: window.line, text: window.text });
  }
  return excerpts;
}
