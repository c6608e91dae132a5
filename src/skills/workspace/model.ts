import type { Line } from "../../core/line.ts";
import { type Chat, LlmFailure } from "../../core/llm.ts";
import type { Pack } from "../../core/pack.ts";
import { WorkspaceFailure } from "../../core/workspace.ts";
import { Unusable } from "../common/whole-answer.ts";
import { fits } from "./sentences.ts";

type Prompt = Pick<Chat, "messages" | "schema" | "maxTokens">;
/** Gives the model's whole answer. It has no tools, so nothing in a file can set off an action. */
export type Ask = (prompt: Prompt) => Promise<string>;

/** What to say of an error of the folder or the model. Undefined for any other. */
export function troubleLine(error: unknown): Line | undefined {
  if (error instanceof WorkspaceFailure)
    return { key: `workspace.trouble.${error.reason}`, data: { path: error.path } };
  if (error instanceof Unusable) return { key: `workspace.answer.${error.reason}`, data: {} };
  return error instanceof LlmFailure ? { key: `llm.${error.reason}`, data: {} } : undefined;
}

const FENCED = /^(`{3,})[^\S\n]*([\w+#-]*)[^\n`]*\n([\s\S]*?)(?:^\1[^\S\n]*$|(?![\s\S]))/gm;
/** Around a whole document, which may have fences of its own. */
const WRAPPED = /^(`{3,})(?:markdown|md|text|txt|plaintext)?[^\S\n]*\n([\s\S]*)\n\1$/;
const OPENING_WORDS = 8;

/** What the model wrote, without the fence around it or its remarks before and after. */
export function contentOf(answer: string, prose: boolean, pack: Pack): string {
  const text = answer
    .replaceAll("\r\n", "\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  const blocks = prose ? [] : Array.from(text.matchAll(FENCED), (match) => match[3]!);
  const content = blocks.sort((a, b) => b.length - a.length)[0] ?? withoutRemarks(text, pack);
  if (!content.trim()) throw new Unusable("empty");
  return `${content.trimEnd()}\n`;
}

function withoutRemarks(text: string, pack: Pack): string {
  const lines = text.split("\n");
  const opens = (rule: string, line: string): boolean =>
    line.split(" ", OPENING_WORDS).some((_, n, words) => fits(rule, words.slice(0, n + 1).join(" "), pack));
  const introduces = lines.length > 1 && /^\p{L}/u.test(text) && opens("wsOpeningRemark", lines[0]!);
  if (introduces && (lines[0]!.trimEnd().endsWith(":") || /^\s*```/.test(lines.slice(1).join("\n")))) lines.shift();
  // "Let me know" is also how a letter ends, so it goes only after a fence or when it offers changes.
  if (
    lines.length > 1 &&
    (opens("wsClosingRemark", lines.at(-1)!) ||
      (/^```[\s\S]*\n```$/.test(lines.slice(0, -1).join("\n").trim()) && !lines.at(-1)!.startsWith("```")))
  )
    lines.pop();
  const rest = lines
    .join("\n")
    .replace(/^\s*\n/, "")
    .trimEnd();
  return WRAPPED.exec(rest)?.[2] ?? rest;
}
