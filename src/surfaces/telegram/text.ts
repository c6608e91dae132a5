import type { BotMessage } from "../../core/telegram.ts";
import type { Content } from "./records.ts";

/** Telegram's limit is 4,096. */
const MESSAGE_LENGTH = 4000;
/** More than this would hold the chat up, and is easier to read as a file. */
const MOST_PARTS = 4;

/** Cut at a line if there is one in the second half, or else at a word, and never inside a character. */
export function partsOf(text: string): string[] {
  const parts: string[] = [];
  let rest = text.trim();
  while (rest.length > MESSAGE_LENGTH) {
    const head = rest.slice(0, MESSAGE_LENGTH).replace(/[\ud800-\udbff]$/, "");
    const end = ["\n", " "].map((gap) => head.lastIndexOf(gap)).find((at) => at > MESSAGE_LENGTH / 2) ?? head.length;
    parts.push(rest.slice(0, end));
    rest = rest.slice(end).trimStart();
  }
  return rest ? [...parts, rest] : parts;
}

/** The buttons go under the last part. */
export function contentsOf({ text, buttons, replyTo }: BotMessage): Content[] {
  const parts = partsOf(text.toWellFormed());
  if (parts.length > MOST_PARTS && !buttons) return [{ kind: "file", name: "skillet.txt", text }];
  return parts.map((part, n) => ({
    kind: "text",
    text: part,
    buttons: n === parts.length - 1 ? buttons : undefined,
    replyTo: n ? undefined : replyTo,
  }));
}

/** On one line, with nothing in it that would move a terminal's cursor or reverse the text around it. */
export function clipped(text: string, most: number): string {
  const plain = text
    .toWellFormed()
    .replace(/[\s\p{Cc}\p{Bidi_Control}]+/gu, " ")
    .trim();
  if (plain.length <= most) return plain;
  return `${plain.slice(0, most - 1).replace(/[\ud800-\udbff]$/, "")}…`;
}
