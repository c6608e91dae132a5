import JSON5 from "json5";
import { Fault, messageOf } from "../../core/fault.ts";
import type { Data } from "../../core/line.ts";
import type { ImportOptions } from "../../core/owner.ts";
import { type Entry, MAX_ENTRIES, type Reading } from "./entry.ts";
import { columnsOf, entryOf, unused } from "./fields.ts";

/** Keys that hold entries without naming their list. */
const WRAPPERS = /^(items|entries|data|results|records|rows|lists?|listcontent|checklist)$/i;
const MAX_DEPTH = 8;

const isRecord = (value: unknown): value is Data => typeof value === "object" && !!value && !Array.isArray(value);

export const isExport = (value: unknown): value is Data =>
  isRecord(value) && "version" in value && ("settings" in value || "timers" in value || isRecord(value.lists));

/** Forgives what hand edits bring, such as comments and trailing commas, and takes one object a line. */
export function parseJson(text: string): unknown {
  const lines = text
    .trim()
    .split("\n")
    .map((line) => line.trim());
  const byLine = lines.length > 1 && lines.every((line) => !line || (line.startsWith("{") && line.endsWith("}")));
  try {
    return JSON5.parse(byLine ? `[${lines.map((line) => line && `${line},`).join("\n")}]` : text);
  } catch (error) {
    throw new Fault(`That is not sound JSON (${messageOf(error)}). If it is plain text, add --format text.`);
  }
}

/** Arrays of strings or objects, alone or under the names of their lists. */
export function readJson(root: unknown, { column, notes = false }: ImportOptions): Reading {
  const ignored = new Set<string>();
  let visited = 0;

  function visit(value: unknown, path: string[], within: Pick<Entry, "list" | "note">): Entry[] {
    const place = `Entry ${path.join(".") || 1}`;
    if (++visited > MAX_ENTRIES) throw new Fault(`The file has more than ${MAX_ENTRIES} entries.`);
    if (path.length > MAX_DEPTH) throw new Fault(`${place} is nested too deeply to be a list.`);
    if (Array.isArray(value)) return value.flatMap((each, n) => visit(each, [...path, String(n + 1)], within));
    if (value === null) return [];
    const fields = Object.entries(isRecord(value) ? value : { [column ?? "text"]: value });
    const { nested = [], flat = [] } = Object.groupBy(fields, ([, each]) =>
      typeof each === "object" && each ? "nested" : "flat",
    );
    const headings = flat.map(([key]) => key);
    const columns = columnsOf(headings, column, notes || !!within.note);
    const own = entryOf(
      flat.map(([, each]) => String(each ?? "")),
      columns,
      place,
    );

    // Beside a text of its own, only a key such as "items" makes an object a list. "tags" does not.
    const inner =
      columns.text === undefined
        ? nested
        : nested.filter(([key]) => WRAPPERS.test(key) || /^(tasks|notes)$/i.test(key));
    if (!inner.length) {
      if (columns.text === undefined && fields.length) {
        throw new Fault(
          `${place} has no field called item, name, text or the like. Say which has the text with --column NAME.`,
        );
      }
      for (const key of [...unused(headings, columns), ...nested.map(([key]) => key)]) ignored.add(key);
      return own ? [{ ...own, list: own.list ?? within.list, note: within.note }] : [];
    }
    const title = own?.text ?? (flat[columns.list ?? -1]?.[1] as string | undefined);
    return inner.flatMap(([key, each]) => {
      const list = title === undefined ? (WRAPPERS.test(key) ? within.list : key) : String(title);
      if (isRecord(each) && !WRAPPERS.test(key) && !Object.values(each).some(Array.isArray)) {
        ignored.add(key);
        return [];
      }
      return visit(each, [...path, key], /^notes$/i.test(key) ? { note: true } : { ...within, list });
    });
  }

  return { entries: visit(root, [], {}), ignored: [...ignored] };
}
