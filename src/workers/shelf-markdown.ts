import { basename, extname } from "node:path";
import { DomUtils, parseDocument as parseHtml } from "htmlparser2";
import MarkdownIt, { type Token } from "markdown-it";
import { parseDocument } from "yaml";
import { splitFrontMatter, withoutWiki } from "../core/obsidian.ts";
import type { Passage } from "../core/shelf.ts";

/** The sentence model reads about this many characters. */
const PASSAGE_LENGTH = 450;
/** A line this long was probably broken by an editor, and not by its writer. */
const WRAPPED_LENGTH = 60;
const LABEL_LENGTH = 60;
const HEADING_LENGTH = 120;
/** A longer block of code is a program, where a short one is often a password or an address. */
const CODE_LENGTH = 300;

const NAMES = /^(title|alias|aliases)$/i;
const HOUSEKEEPING =
  /^(tags?|cssclass(es)?|publish|permalink|id|uid|date|created|modified|updated|layout|draft|.*-plugin)$/i;
const PROGRAMS = /^(mermaid|dataview|dataviewjs|query|tasks|base)\b/;

const markdown = new MarkdownIt({ html: true });

const withoutMarks = (text: string): string =>
  text
    .replace(/^\[![\w-]+\][+-]?|^\[[xX]\] |\[\^[\w-]+\]:?|\s\^[\w-]+$|(?<!\S)#(?=\p{L})/gu, "")
    .replace(/(?<!\S)==(.+?)==/g, "$1")
    .replace(/:: /g, ": ");

function textOf({ children }: Token): string {
  let [text, lineStart, struck] = ["", 0, false];
  for (const { type, content } of children ?? []) {
    if (type === "s_open" || type === "s_close") struck = type === "s_open";
    else if (struck) continue;
    else if (type === "text") text += withoutMarks(content);
    else if (type === "code_inline") text += content;
    else if (type.endsWith("break") || /^<br\b/i.test(content)) {
      text += type === "softbreak" && text.length - lineStart >= WRAPPED_LENGTH ? " " : "\n";
      lineStart = text.length;
    }
  }
  return text.trim();
}

function propertiesOf(yaml: string): [string, string][] {
  const properties: unknown = parseDocument(yaml, { schema: "failsafe", uniqueKeys: false }).contents?.toJSON();
  if (typeof properties !== "object" || !properties) return [];
  return Object.entries(properties).flatMap(([name, value]): [string, string][] => {
    const values = [value].flat(3).filter((each) => each && typeof each === "string");
    return values.length && !HOUSEKEEPING.test(name) ? [[name, values.join(", ")]] : [];
  });
}

/** Pieces no longer than a passage, cut after a sentence where there is one. */
const piecesOf = (line: string): string[] =>
  line.match(
    new RegExp(
      `.{1,${PASSAGE_LENGTH}}$|.{100,${PASSAGE_LENGTH}}[.!?] |.{1,${PASSAGE_LENGTH}} |.{${PASSAGE_LENGTH}}`,
      "g",
    ),
  ) ?? [];

/** Cuts a file at its headings, and long sections between their lines. */
export function passagesOf(file: string, contents: string): Passage[] {
  const [yaml, body] = splitFrontMatter(withoutWiki(contents.replace(/\r\n?/g, "\n").normalize()));
  const properties = propertiesOf(yaml);
  const names = [
    basename(file, extname(file)).normalize(),
    ...properties.flatMap(([name, value]) => (NAMES.test(name) ? value : [])),
  ];
  const title = [...new Set(names)].join(", ").slice(0, HEADING_LENGTH);
  const passages: Passage[] = [];
  const byLevel: string[] = [];
  /** The list items that the current one is inside, or the paragraph that leads into the list. */
  const labels: string[] = [];
  let depth = 0;
  let columns: string[] = [];
  let cells: string[] = [];

  function add(text: string): void {
    const headings = byLevel.filter((heading) => heading && heading.toLowerCase() !== names[0]!.toLowerCase());
    const lines = text.split("\n").map((line) => line.replace(/[\s\p{Cc}]+/gu, " ").trim());
    for (const piece of lines.filter((line) => /[\p{L}\p{N}]/u.test(line)).flatMap(piecesOf)) {
      const last = passages.at(-1);
      if (last?.headings.join() === headings.join() && last.text.length + piece.length < PASSAGE_LENGTH)
        last.text += `\n${piece.trim()}`;
      else passages.push({ file, title, headings, text: piece.trim() });
    }
  }

  function addParagraph(text: string, leadsIntoList: boolean): void {
    labels.length = depth;
    const isLabel = leadsIntoList && text.length <= LABEL_LENGTH && !/[.!\n]|^\[ \]/.test(text);
    if (isLabel) labels[depth] = text.replace(/:$/, "");
    else
      add(
        text.replace(
          /^(\[ \] )?/,
          (box) =>
            box +
            labels
              .filter(Boolean)
              .map((label) => `${label}: `)
              .join(""),
        ),
      );
  }

  for (const [name, value] of properties) if (!NAMES.test(name)) add(`${name.replace(/[_-]/g, " ")}: ${value}`);
  const tokens = markdown.parse(body, {});
  for (const [n, token] of tokens.entries()) {
    const { type, content } = token;
    const opening = tokens[n - 1];
    if (/_list_(open|close)$/.test(type)) depth += token.nesting;
    else if (type === "inline" && opening!.type === "heading_open") {
      byLevel.length = Number(opening!.tag.slice(1));
      byLevel.push(textOf(token).slice(0, HEADING_LENGTH));
      labels.length = 0;
    } else if (type === "inline" && /^t[hd]$/.test(opening!.tag)) cells.push(textOf(token));
    else if (type === "inline") addParagraph(textOf(token), /_list_open$/.test(tokens[n + 2]?.type ?? ""));
    else if (type === "thead_close") [columns, cells] = [cells, []];
    else if (type === "tr_close" && tokens[n + 1]!.type !== "thead_close") {
      const named = cells.flatMap((cell, at) => (cell ? (at && columns[at] ? `${columns[at]}: ${cell}` : cell) : []));
      add(named.join(", ").replaceAll("\n", " "));
      cells = [];
    } else if (type === "html_block") add(DomUtils.innerText(parseHtml(content).children));
    else if (type === "code_block" || (type === "fence" && content.length <= CODE_LENGTH && !PROGRAMS.test(token.info)))
      add(content);
  }
  return passages;
}
