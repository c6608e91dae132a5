import { parse } from "csv-parse/sync";
import { Fault, messageOf } from "../../core/fault.ts";
import type { ImportOptions } from "../../core/owner.ts";
import type { Reading } from "./entry.ts";
import { type Columns, columnsOf, entryOf, unused } from "./fields.ts";

const DELIMITERS = [",", ";", "\t", "|"];
/** Room for a title and some remarks above the headings. */
const HEAD_LINES = 20;

interface Row {
  cells: string[];
  line: number;
}

function rowsOf(text: string, delimiter: string, lastLine?: number): Row[] {
  const parsed = parse(text, {
    delimiter,
    info: true,
    relax_column_count: true,
    relax_quotes: true,
    ltrim: true,
    ...(lastLine && { to_line: lastLine, skip_records_with_error: true }),
  }) as unknown as { record: string[]; info: { lines: number } }[];
  return parsed
    .map(({ record, info }) => ({ cells: record.map((cell) => cell.trim()), line: info.lines }))
    .filter(({ cells }) => /[^-:]/.test(cells.join("")) && !/^(sep=|# )/.test(cells[0]!));
}

const filled = ({ cells }: Row): number => cells.filter(Boolean).length;
const named = (columns: Columns): number => Object.values(columns).filter((at) => at !== undefined).length;

/** The delimiter and row that give the most known headings, one of which is that of the text. */
function findHeadings(text: string, column: string | undefined, notes: boolean) {
  const byName = column !== undefined && /^\d+$/.test(column) ? undefined : column;
  const tries = DELIMITERS.flatMap((delimiter) =>
    rowsOf(text, delimiter, HEAD_LINES).map((row, at) => ({
      delimiter,
      row,
      at,
      columns: columnsOf(row.cells, byName, notes),
    })),
  );
  return tries
    .filter(({ columns }) => columns.text !== undefined)
    .sort((a, b) => named(b.columns) - named(a.columns) || filled(b.row) - filled(a.row))[0];
}

export function hasHeadings(text: string): boolean {
  const found = findHeadings(text, undefined, false);
  return !!found && filled(found.row) > 1 && (found.at === 0 || named(found.columns) > 1);
}

/** CSV with any usual delimiter, or a Markdown table. */
export function readTable(text: string, { column, notes = false }: ImportOptions): Reading {
  const head = findHeadings(text, column, notes);
  const numbered = /^[1-9]\d*$/.test(column ?? "");
  if (!head && column !== undefined && !numbered) throw new Fault(`There is no column headed "${column}".`);
  const width = (delimiter: string): number => Math.max(0, ...rowsOf(text, delimiter, HEAD_LINES).map(filled));
  const delimiter = head?.delimiter ?? DELIMITERS.toSorted((a, b) => width(b) - width(a))[0]!;
  let rows: Row[];
  try {
    rows = rowsOf(text, delimiter);
  } catch (error) {
    throw new Fault(`That is not sound CSV. ${messageOf(error)}.`);
  }

  const wide = head || numbered || rows.length === 1 ? undefined : rows.find((row) => filled(row) > 1);
  if (wide) {
    throw new Fault(
      `No column is headed item, name, text or the like, and line ${wide.line} has ${filled(wide)} columns. Say which has the items with --column HEADING or --column NUMBER.`,
    );
  }
  // With no headings, each cell of the one row or column is an item.
  if (!head && !numbered) {
    return {
      entries: rows.flatMap(({ cells, line }) =>
        cells.flatMap((cell) => entryOf([cell], { text: 0 }, `Line ${line}`) ?? []),
      ),
    };
  }

  const headings = head?.row.cells ?? [];
  const columns = columnsOf(headings, column, notes);
  const repeated = headings.join();
  const body = rows.filter(({ cells, line }) => line > (head?.row.line ?? 0) && cells.join() !== repeated);
  const entries = body.flatMap(({ cells, line }) => {
    if (head && cells.slice(headings.length).some(Boolean)) {
      throw new Fault(
        `Line ${line} has more cells than there are headings. Put quotes around text that has a "${delimiter}" in it.`,
      );
    }
    const isTotal = line === body.at(-1)!.line && /^(grand )?total:?$/i.test(cells.find(Boolean)!);
    return (isTotal ? undefined : entryOf(cells, columns, `Line ${line}`)) ?? [];
  });
  return { entries, ignored: unused(headings, columns) };
}
