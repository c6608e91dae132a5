import { tokensIn } from "../../core/llm.ts";
import { oneLine } from "../../core/recipes.ts";
import { spokenText } from "../../language/prose.ts";

export const capitalised = (text: string): string => text.charAt(0).toUpperCase() + text.slice(1);

/** On one line, with nothing that would steer a terminal. */
export const speakable = (text: string, markdown: boolean): string => oneLine(markdown ? spokenText(text) : text);

/** The whole text, in pieces of at most so many tokens. They end with a line, or failing that with a word. */
export function piecesOf(text: string, tokens: number): string[] {
  const pieces: string[] = [];
  for (let from = 0; from < text.length; from += pieces.at(-1)!.length) {
    let piece = text.slice(from, from + tokens * 3);
    while (tokensIn(piece) > tokens) piece = piece.slice(0, Math.floor(piece.length * 0.8));
    const ends = ["\n", ". ", " "].map((mark) => piece.lastIndexOf(mark) + mark.length);
    const end = ends.find((at) => at > piece.length / 2) ?? piece.length - Number(/[\uD800-\uDBFF\r]$/.test(piece));
    pieces.push(from + piece.length < text.length ? piece.slice(0, end) : piece);
  }
  return pieces;
}

export const openingOf = (text: string, tokens: number): string => piecesOf(text.slice(0, tokens * 4), tokens)[0] ?? "";
