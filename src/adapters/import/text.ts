import { Fault } from "../../core/fault.ts";
import type { Entry } from "./entry.ts";

const BULLET = /^(?:[-*+–—]\s+|[-*](?=[\p{L}[])|[•◦▪‣·]\s*|\(?\d{1,4}[.)]\s+)/u;
const BOX = /^(?:\[([ xX✓✔]?)\](?!\()|([☑☒✅✓✔])\uFE0F?|[☐□◻⬜]\uFE0F?)\s*/u;
const RULE = /^([-=*_]\s?){3,}$/;
/** An editor breaks a line no sooner than this. */
const WRAPPED_LENGTH = 60;

interface Line {
  text: string;
  place: string;
  /** It has a bullet, number or box. */
  marked: boolean;
  ticked: boolean;
  /** 1 for the most important kind of heading, and 0 for a line that is none. */
  level: number;
  afterGap: boolean;
}

const withoutMarkup = (text: string): string =>
  text
    .replace(/\[([^\][]{1,500})\]\([^()]{0,2000}\)/g, "$1")
    .replace(/(\*\*|__|~~|`)(.{1,2000}?)\1/g, "$2")
    .replace(/[\u200B\u2060\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim();

function linesOf(text: string): Line[] {
  const raws = text.split("\n").map((raw) => raw.trim());
  const frontMatter = raws[0] === "---" && /^\w+:/.test(raws[1] ?? "") ? raws.indexOf("---", 1) : -1;
  return raws.flatMap((raw, n) => {
    if (n <= frontMatter || RULE.test(raw) || /^<!--.*-->$/.test(raw)) return [];
    const bare = raw.replace(BULLET, "");
    const box = BOX.exec(bare);
    const rest = bare.slice(box?.[0].length ?? 0);
    const marked = rest !== raw;
    const hashes = /^#{1,6}(?=[\s\p{L}])/u.exec(raw)?.[0].length ?? 0;
    const underlined = /^={3,}$/.test(raws[n + 1] ?? "") || (/^-{3,}$/.test(raws[n + 1] ?? "") && !raws[n - 1]);
    const level = hashes || (marked ? 0 : underlined ? 1 : /(:|^\*\*.*\*\*)$/.test(raw) ? 7 : 0);
    const words = withoutMarkup(level ? rest.slice(hashes).replace(/:(\*\*)?$|\s#+$/, "$1") : rest);
    const ticked = !!(box?.[1]?.trim() || box?.[2]) || /^~~.*~~$/.test(rest);
    return /[^\s\-*+•,;]/.test(words)
      ? { text: words, place: `Line ${n + 1}`, marked, ticked, level, afterGap: !raws[n - 1] }
      : [];
  });
}

/** One item a line. The most important headings name lists, and lesser ones are sections of those. */
export function readLines(text: string, declared: boolean): Entry[] {
  const lines = linesOf(text);
  const [first, ...rest] = lines;
  if (!first) return [];
  const isTitle = /\slist$/i.test(first.text) || rest.every((line) => line.marked || line.level);
  if (rest.length && !first.marked && !first.level && isTitle) first.level = 1;
  const top = lines.reduce((least, { level }) => Math.min(least, level || least), Infinity);

  if (!declared && !first.marked && !first.level) {
    if (!rest.length)
      return first.text.split(/;|,(?!\d)/).flatMap((part) => (part.trim() ? { ...first, text: part.trim() } : []));
    const raws = text.split("\n").filter((raw) => raw.trim());
    if ([",", ";", "\t"].some((mark) => raws.every((raw) => raw.trim().includes(mark)))) {
      throw new Fault(
        "Every line has columns, but none has headings. Add --column NUMBER, or --format text to keep each line whole.",
      );
    }
  }
  let list: string | undefined;
  return lines.flatMap(({ text: words, place, ticked, level }) => {
    if (level === top) list = words;
    return level ? [] : { text: words.replace(/[,;]$/, ""), place, ticked, list };
  });
}

/** One note a line or bullet. Lines that an editor wrapped are joined, and a heading goes before each note under it. */
export function readNotes(text: string): Entry[] {
  const notes: Entry[] = [];
  let heading = "";
  let before: Line | undefined;
  for (const line of linesOf(text)) {
    const runsOn =
      before &&
      !before.level &&
      before.text.length >= WRAPPED_LENGTH &&
      (!/[.!?]$/.test(before.text) || /^\p{Ll}/u.test(line.text));
    if (line.level) heading = /^(my )?notes$/i.test(line.text) ? "" : `${line.text}: `;
    else if (runsOn && !line.marked && !line.afterGap) notes.at(-1)!.text += ` ${line.text}`;
    else notes.push({ text: heading + line.text, place: line.place });
    before = line;
  }
  return notes;
}
