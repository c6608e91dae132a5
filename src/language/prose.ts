/** Words to say, with the space before them, or something that is not for the ear: JSON, code or a tool call. */
export type Passage = { words: string } | { data: string };

/** Cuts a language model's answer into clauses of plain words as it arrives. */
export interface Prose {
  push(text: string): Passage[];
  end(): Passage[];
}

/** What opens data, and what closes it. JSON is closed by counting its brackets. */
const BLOCKS: [opening: RegExp, closing?: RegExp][] = [
  [/```|~~~/, /```|~~~/],
  [/<(think|thinking|reasoning)>/i, /<\/(think|thinking|reasoning)>/i],
  [/<\|?tool_calls?\|?>/i, /<\/tool_calls?>|<\|?tool_calls?\|>/i],
  [/<function[= >]/i, /<\/function>/i],
  [/\[TOOL_REQUEST\]/, /\[END_TOOL_REQUEST\]/],
  [/\[TOOL_CALLS\]/, /$^/],
  [/\[?\b[a-z]+(_[a-z]+)+\(/, /\)\]?/],
  [/\{|\[\s*["{]/],
];

/** A mark with space after it. The stop of "Dr.", "e.g." or a numbered item ends nothing. */
const SENTENCE_END = /(?:[!?…]|(?=\.)(?<!\b\p{Lu}\p{Ll}{0,2}|\.\p{L}|^\W*\d+)\.)["'”’)*_]*(?=\s)|(?=\n)(?<=\S.*)/u;
/** A mark that ends a plain word is taken at once, as the space after it comes only with the next word. */
const ENDS_NOW = /(?<=\s\p{L}*\p{Ll}{3})[.!?]$/u;
/** Only the first sentence is cut at its commas: after that the voice has plenty to do. */
const CLAUSE_END = /(?=[,;:]["'”’)*_]*(?:\s|$))(?<=\S\s+\S.*)(?:[,;:]["'”’)*_]*(?=\s)|(?<=\p{L})[,;]$)/u;
/** A link or a tag that has yet to close. */
const UNCLOSED = /(\[[^\]\n]{0,200}(\](\([^)\s]*)?)?|<[^>\s]{0,40})$/;
/** With no mark at all, it is cut between words. */
const LONGEST_CHARS = 300;
/** It looks no further for a mark or for data, so that the time grows no faster than the text. */
const AHEAD_CHARS = 2000;

function plain(markdown: string): string {
  const words = markdown
    .replace(/!?\[([^\]]*)\]\([^)]*\)/g, "$1")
    .replace(/\[\^?\d+\]|\[[A-Z_/]{4,}\]|<\|[^>]*>|<\/?[a-z][^>]*>/g, "")
    .replace(/\bhttps?:\/\/(?:www\.)?([^\s/]*\w)(?:\/\S*[^\s.,;:!?)])?\/?/g, "$1")
    .replace(/^[ \t]*(?:(?:#{1,6}|>+|[-*+•]|\d{1,2}[.)]|\[[ xX]\])[ \t]+)+/gm, " ")
    .replace(/(?<=\d ?)\*(?= ?\d)/g, "×")
    .replace(/[*`]|~~|(?<![\p{L}\d])_+|_+(?![\p{L}\d])|\\[()[\]]|[[\]{}]/gu, "")
    .replace(/\p{Extended_Pictographic}|\p{Regional_Indicator}|\p{Emoji_Modifier}|\u{FE0F}|\u{200D}|\u{20E3}/gu, "")
    .replace(/^\s*\||\|\s*$/g, " ")
    .replace(/\s*\|/g, ",")
    .replace(/\s+/g, " ")
    .replace(/ (?=[.,;:!?](\s|$))/g, "")
    .trimEnd();
  return /[\p{L}\d]/u.test(words) ? words : "";
}

/** Where the JSON at the start of the text ends, or 0 if it goes on. */
function jsonEnd(text: string): number {
  let depth = 0;
  for (const { 0: token, index } of text.matchAll(/"(?:[^"\\]|\\.?)*(?:"|$)|[[\]{}]/gs)) {
    if (token === "{" || token === "[") depth++;
    else if (!token.startsWith('"') && --depth === 0) return index + 1;
  }
  return 0;
}

/** Where the first data starts and ends. It has no end while it is still arriving. */
function firstBlock(text: string): { start: number; end: number | undefined } | undefined {
  const found = BLOCKS.flatMap(([opening, closing]) => {
    const opened = opening.exec(text.slice(0, AHEAD_CHARS));
    return opened ? { start: opened.index, inside: opened.index + opened[0].length, closing } : [];
  });
  const [first] = found.sort((a, b) => a.start - b.start);
  if (!first) return undefined;
  const { start, inside, closing } = first;
  if (!closing) {
    const length = jsonEnd(text.slice(start));
    return { start, end: length ? start + length : undefined };
  }
  const closed = inside < text.length ? closing.exec(text.slice(inside)) : null;
  return { start, end: closed ? inside + closed.index + closed[0].length : undefined };
}

export function createProse(): Prose {
  let rest = "";
  let begun = false;

  function wordsUpTo(end: number, closed: boolean): Passage[] {
    const words = plain(rest.slice(0, end));
    rest = rest.slice(end);
    if (!words) return [];
    // A heading or an item of a list has no mark of its own.
    const marked = closed && !/[.!?…,;:]["'”’)]*$/.test(words) ? `${words}.` : words;
    begun ||= /[.!?…]\W*$/.test(marked);
    return [{ words: marked }];
  }

  function cutIn(text: string, atEnd: boolean): number | undefined {
    const settled = text.replace(UNCLOSED, "");
    // The marks within a link's text are hidden, so that it stays in one piece.
    const visible = settled.replace(/\[[^\]\n]*\]\([^)\s]*\)/g, (link) => "x".repeat(link.length));
    const marks = [SENTENCE_END, ...(atEnd && settled === text ? [ENDS_NOW] : []), ...(begun ? [] : [CLAUSE_END])];
    const ends = marks.flatMap((mark) => {
      const found = mark.exec(visible);
      return found ? found.index + found[0].length : [];
    });
    if (ends.length) return Math.min(...ends);
    return visible.length > LONGEST_CHARS
      ? Math.max(visible.lastIndexOf(" ", LONGEST_CHARS), 0) || visible.length
      : undefined;
  }

  function* passages(over: boolean): Iterable<Passage> {
    while (rest) {
      const block = firstBlock(rest);
      const goesOn = !block && rest.length > AHEAD_CHARS;
      const cut = cutIn(rest.slice(0, block?.start ?? AHEAD_CHARS), !block && !goesOn) || (goesOn && AHEAD_CHARS);
      if (cut) yield* wordsUpTo(cut, rest[cut] === "\n");
      else if (!block) return yield* over ? wordsUpTo(rest.length, false) : [];
      else if (block.end === undefined && !over) return;
      else {
        // What leads into data in the same clause, such as a tool's name, goes with it.
        const data = rest.slice(0, block.end);
        rest = rest.slice(data.length);
        yield { data };
      }
    }
  }

  return {
    push(text) {
      rest += text;
      return [...passages(false)];
    },
    end: () => [...passages(true)],
  };
}

/** A whole answer as plain words. */
export function spokenText(text: string): string {
  const prose = createProse();
  return [...prose.push(text), ...prose.end()]
    .map((passage) => ("words" in passage ? passage.words : ""))
    .join("")
    .trim();
}
