import { createReadStream } from "node:fs";
import { parse } from "node:path";
import { stripVTControlCharacters } from "node:util";
import { legacyHookDecode, normalizeEncoding } from "@exodus/bytes/encoding.js";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import { type ImportOptions, MAX_IMPORT_BYTES } from "../../core/owner.ts";
import { MAX_ITEM_LENGTH, MAX_NAME_LENGTH, MAX_TEXT_LENGTH } from "../../core/slots.ts";
import { dateReader } from "./dates.ts";
import { type Entry, MAX_ENTRIES, type Reading } from "./entry.ts";
import { isExport, parseJson, readJson } from "./json.ts";
import { hasHeadings, readTable } from "./table.ts";
import { readLines, readNotes } from "./text.ts";

/** Of text or CSV. */
const MAX_LINE_LENGTH = 100_000;
/** And not like a ticked box. */
const LIKE_JSON = /^\s*(\{|\[(?![ xX✓]?\][ \t]*\S))/;
const FORMATS: Record<string, ImportOptions["format"]> = {
  ".json": "json",
  ".jsonl": "json",
  ".csv": "csv",
  ".tsv": "csv",
};

async function bytesOf(path: string | undefined): Promise<Buffer> {
  const chunks: Buffer[] = [];
  let size = 0;
  try {
    for await (const chunk of path === undefined ? process.stdin : createReadStream(path)) {
      chunks.push(chunk);
      size += chunk.length;
      if (size > MAX_IMPORT_BYTES) throw new Error(`it is larger than ${MAX_IMPORT_BYTES / 2 ** 20} MB`);
    }
  } catch (error) {
    throw new Fault(`Cannot read ${path ?? "standard input"}: ${messageOf(error)}.`);
  }
  return Buffer.concat(chunks);
}

function textOf(bytes: Uint8Array, encoding: string): string {
  if (!normalizeEncoding(encoding))
    throw new Fault(`There is no encoding "${encoding}". Try windows-1252 or utf-16le.`);
  const text = legacyHookDecode(bytes, encoding).replace(/\r\n?/g, "\n");
  const bad = text.search(/[\0\uFFFD]/);
  // Colours come from a terminal, and fences from a chat or a Markdown page.
  if (bad < 0)
    return stripVTControlCharacters(text)
      .replace(/^```\w*$/gm, "")
      .normalize();
  throw new Fault(
    `Line ${text.slice(0, bad).split("\n").length} is not ${encoding} text. Save the file as UTF-8 text or CSV, or name its encoding, as in --encoding windows-1252.`,
  );
}

function checkLines(text: string): void {
  const lines = text.split("\n", MAX_ENTRIES + 1);
  if (lines.length > MAX_ENTRIES) throw new Fault(`The file has more than ${MAX_ENTRIES} lines.`);
  const long = lines.findIndex(({ length }) => length > MAX_LINE_LENGTH);
  if (long >= 0) throw new Fault(`Line ${long + 1} is longer than ${MAX_LINE_LENGTH} characters.`);
}

export async function readImport(path: string | undefined, options: ImportOptions) {
  return exportedFrom(await bytesOf(path), path ?? "", options);
}

/** Puts any file that people keep lists or notes in into the shape of an export. */
export function exportedFrom(
  bytes: Uint8Array,
  path: string,
  given: ImportOptions,
): { exported: Data; remarks: string[] } {
  const text = textOf(bytes, given.encoding);
  const { name, ext } = parse(path.toLowerCase());
  const options = { ...given, notes: given.notes ?? (given.list === undefined && /^notes?$/.test(name)) };
  const named = options.format ?? FORMATS[ext] ?? (options.column ? "csv" : undefined);
  if (!text.trim()) throw new Fault("There is nothing to import: the file is empty.");

  let reading: Reading;
  if (named ? named === "json" : LIKE_JSON.test(text)) {
    const value = parseJson(text);
    if (isExport(value)) {
      if (given.list !== undefined || given.notes)
        throw new Fault("An export is restored whole. Leave out --list and --notes.");
      return { exported: value, remarks: [] };
    }
    reading = readJson(value, options);
  } else {
    checkLines(text);
    if (named ? named === "csv" : !options.notes && hasHeadings(text)) reading = readTable(text, options);
    else reading = { entries: options.notes ? readNotes(text) : readLines(text, named === "text") };
  }
  return shaped(reading, options, /^to.?dos?$/.test(name) ? "todo" : "shopping");
}

function shaped({ entries, ignored = [] }: Reading, options: ImportOptions, usualList: string) {
  if (!entries.length) throw new Fault("There is nothing to import: the file has no items or notes.");
  if (entries.length > MAX_ENTRIES) throw new Fault(`The file has more than ${MAX_ENTRIES} entries.`);
  const dateOf = dateReader(entries, options);
  const now = new Date().toISOString();
  const isNote = (entry: Entry): boolean => options.list === undefined && !!(options.notes || entry.note);
  const listOf = (entry: Entry): string => options.list ?? entry.list ?? usualList;

  function record(entry: Entry): Data {
    const most = isNote(entry) ? MAX_TEXT_LENGTH : MAX_ITEM_LENGTH;
    if (entry.text.length > most) {
      const hint = isNote(entry) ? "Split it in two." : "If these are notes, add --notes.";
      throw new Fault(`${entry.place} is longer than ${most} characters. ${hint}`);
    }
    if (!isNote(entry) && (listOf(entry).length > MAX_NAME_LENGTH || !listOf(entry).trim())) {
      throw new Fault(
        `${entry.place}: a list's name has 1 to ${MAX_NAME_LENGTH} characters. Give one with --list NAME.`,
      );
    }
    return { text: entry.text, addedAt: dateOf(entry), tickedAt: entry.ticked ? now : undefined };
  }

  const notes = entries.filter(isNote).map(record);
  const lists = [
    ...Map.groupBy(
      entries.filter((entry) => !isNote(entry)),
      listOf,
    ),
  ];
  const read = [
    ...lists.map(([list, items]) => `${items.length} for the list "${list}"`),
    ...(notes.length ? [`${notes.length} for the notes`] : []),
  ];
  return {
    exported: { lists: Object.fromEntries(lists.map(([list, items]) => [list, items.map(record)])), notes },
    remarks: [`Read ${read.join(", ")}.`, ...(ignored.length ? [`Ignored: ${ignored.join(", ")}.`] : [])],
  };
}
