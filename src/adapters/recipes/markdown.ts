import markdownIt, { type Token } from "markdown-it";
import { parseDocument } from "yaml";
import { splitFrontMatter, withoutWiki } from "../../core/obsidian.ts";
import { type Block, type Outline, oneLine } from "../../core/recipes.ts";

const BOLD_LEVEL = 7;
const MOST_FIELDS = 100;

// People indent lists as they please, and never mean code by it.
const markdown = markdownIt({ html: true }).disable("code");

/** Obsidian's marks, and others that Markdown would not take as they are meant. */
const tidied = (text: string): string =>
  withoutWiki(text)
    .replace(/(?<=^> ?)\[!\w+\][+-]?| \^[a-z\d]{6}$/gm, "")
    .replace(/==([^=\n]+)==/g, "$1")
    .replace(/^([ \t]*)(?:[•◦▪‣·–—▢☐□][ \t]*|-(?=[\p{L}\p{N}]))/gmu, "$1- ")
    .replace(/^(\d{1,2}[.)])(?=\p{L})/gmu, "$1 ")
    .replace(/^(#{2,6}|#(?=\p{Lu}[^#\n]*$))(?=\p{L})/gmu, "$1 ");

function linesOf({ children }: Token): string[] {
  let struck = false;
  const pieces = (children ?? []).map(({ type, content }) => {
    if (type.startsWith("s_")) struck = type === "s_open";
    if (type.endsWith("break") || (type === "html_inline" && /^<br/i.test(content))) return "\n";
    return !struck && (type === "text" || type === "code_inline") ? content : "";
  });
  const lines = pieces.join("").split("\n");
  return lines.flatMap(
    (line) => oneLine(line.replace(/^\[[ xX]\]|(?<!\S)#\p{L}[\w/-]*|\p{Emoji_Presentation}/gu, "")) || [],
  );
}

const isBold = (line: string): boolean => /^(\*\*|__)(?:(?!\1).)+\1:?$/.test(line.trim());

function blocksOf(text: string): Block[] {
  const blocks: Block[] = [];
  const lists: boolean[] = [];
  /** The list items that are open, innermost last. */
  const items: (Block & { kind: "item" })[] = [];
  const tokens = markdown.parse(tidied(text), {});
  for (const [n, token] of tokens.entries()) {
    const last = blocks.at(-1);
    if (token.type.endsWith("list_open")) lists.push(token.type === "ordered_list_open");
    else if (token.type.endsWith("list_close")) lists.pop();
    else if (token.type === "list_item_close") items.pop();
    else if (token.type === "list_item_open") {
      items.push({ kind: "item", ordered: lists.at(-1)!, depth: items.length, lines: [] });
      blocks.push(items.at(-1)!);
    } else if (token.type === "table_open") blocks.push({ kind: "table", rows: [] });
    else if (token.type === "tr_open" && last?.kind === "table") last.rows.push([]);
    else if (token.type === "inline") {
      const { type, tag } = tokens[n - 1]!;
      const lines = linesOf(token);
      if (/^t[hd]_open/.test(type) && last?.kind === "table") last.rows.at(-1)!.push(lines.join(" "));
      else if (type === "heading_open") blocks.push({ kind: "heading", level: Number(tag[1]), text: lines.join(" ") });
      else if (items.length) items.at(-1)!.lines.push(...lines);
      else if (lines[0] && isBold(token.content.split("\n")[0]!))
        blocks.push(
          { kind: "heading", level: BOLD_LEVEL, text: lines[0] },
          { kind: "paragraph", lines: lines.slice(1) },
        );
      else blocks.push({ kind: "paragraph", lines });
    }
  }
  return blocks.filter((block) => !("lines" in block) || block.lines.length);
}

function valuesOf(value: unknown): string[] {
  if (Array.isArray(value))
    return value.flatMap((each) => (Array.isArray(each) ? valuesOf(each).join(" ") : valuesOf(each)));
  if (value && typeof value === "object") return [Object.values(value).flatMap(valuesOf).join(" ")];
  return typeof value === "string" ? tidied(value).split("\n") : [];
}

/** Front matter is typed by hand, so each field is read by itself, and one that is no valid YAML is taken as it stands. */
function fieldsOf(yaml: string): Outline["fields"] {
  return yaml.split(/^(?=\p{L}[^:\n]*:)/mu, MOST_FIELDS).flatMap((field): Outline["fields"] => {
    const [, name, typed] = /^(\p{L}[^:\n]*):(.*)/u.exec(field) ?? [];
    if (!name) return [];
    // Plain words need no parser, and an asterisk would refer to another field.
    const document = /^[^\n"'[{#]+$|[\s[,]\*\S/.test(field.trimEnd())
      ? undefined
      : parseDocument(field, { schema: "failsafe", logLevel: "silent" });
    const value = !document || document.errors.length ? typed : Object.values(document.toJS() ?? {})[0];
    return [[name, valuesOf(value).flatMap((line) => oneLine(line) || [])]];
  });
}

export function outlineOf(text: string): Outline {
  const [yaml, body] = splitFrontMatter(text);
  return { fields: fieldsOf(yaml), blocks: blocksOf(body) };
}

/** It parses only the lines that can hold the title, since it runs on every file of the folder. */
export function titleOf(text: string): string | undefined {
  const [yaml, body] = splitFrontMatter(text);
  const field = /^title:.*/im.exec(yaml)?.[0];
  const given = field && fieldsOf(field)[0]?.[1][0];
  if (given) return given;
  const opening = body.trimStart().split("\n", 2).join("\n");
  const [first] = blocksOf(/^# .*/m.exec(body.split(/^##/m, 1)[0]!)?.[0] ?? opening);
  return first?.kind === "heading" ? first.text : undefined;
}
