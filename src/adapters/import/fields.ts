import { Fault } from "../../core/fault.ts";
import type { Entry } from "./entry.ts";

/** What people and programs call each field, best first, in lower case and with only their letters. */
// biome-ignore format: tables read better in rows
const NAMES = {
  text: [
    "item", "items", "itemname", "text", "task", "tasks", "taskname", "todo", "product", "productname", "ingredient",
    "ingredients", "name", "title", "subject", "summary", "content", "textcontent", "body", "description", "note", "notes",
  ],
  body: ["text", "content", "textcontent", "body", "note", "notes", "description"],
  amount: ["quantity", "qty", "amount", "count"],
  unit: ["unit", "units"],
  list: ["list", "listname"],
  ticked: ["done", "checked", "ischecked", "ticked", "tickedat", "complete", "completed", "iscompleted", "bought", "purchased", "status"],
  added: ["addedat", "added", "dateadded", "addedon", "createdat", "created", "datecreated", "date"],
};
type Field = keyof typeof NAMES;

/** The index of each field among some headings. */
export type Columns = Partial<Record<Field, number>>;

const YES = /^(true|yes|y|1|x|done|completed?|checked|bought|purchased|[✓✔☑✅]\uFE0F?|\d{4}-\d\d-\d\d.*)$/iu;
const NO =
  /^(false|no|n|0|-|open|to ?do|pending|needed|active|incomplete|unchecked|not (done|started)|in progress|needs.?action|☐|)$/iu;
const MISSING = /^(n\/?a|#n\/a|null|none|nan|-|—|–)$/i;

const plain = (heading: string): string => heading.toLowerCase().replace(/\(.{0,40}\)|[^\p{L}\d]/gu, "");

export function columnsOf(headings: string[], chosen: string | undefined, notes: boolean): Columns {
  const plains = headings.map(plain);
  const find = (names: string[]): number | undefined => names.map((name) => plains.indexOf(name)).find((at) => at >= 0);
  const columns: Columns = Object.fromEntries(Object.entries(NAMES).map(([field, names]) => [field, find(names)]));
  if (chosen !== undefined) columns.text = /^\d+$/.test(chosen) ? Number(chosen) - 1 : find([plain(chosen)]);
  else if (notes) columns.text = find(["title", "subject", "name"]) ?? columns.text;
  if (!notes || columns.body === columns.text) columns.body = undefined;
  return columns;
}

function amountOf(cell: string, place: string): string {
  if (/^[1-9]\d{0,2}[.,]\d{3}(?!\d)/.test(cell)) {
    throw new Fault(`${place}: the quantity ${cell} could have decimals or thousands. Write it like 1500 or 1.5.`);
  }
  return cell
    .replace(/^(\d*),(\d)/, "$1.$2")
    .replace(/^\+?\d*\.?\d+(e[+-]?\d+)?/i, (figures) => String(Number(figures)));
}

/** Undefined for a row with no text. */
export function entryOf(cells: string[], columns: Columns, place: string): Entry | undefined {
  const raw = (field: Field): string => (cells[columns[field] ?? -1] ?? "").replace(/\s+/g, " ").trim();
  const cell = (field: Field): string => raw(field).replace(MISSING, "");
  const words = [raw("text"), raw("body")].filter(Boolean).join(": ");
  if (!words) return undefined;
  const ticked = YES.test(cell("ticked"));
  if (!ticked && !NO.test(cell("ticked"))) {
    throw new Fault(`${place}: "${cell("ticked").slice(0, 40)}" does not say whether it is done. Write yes or no.`);
  }
  const amount = amountOf(
    cell("amount").replace(/[０-９．，]/g, (wide) => wide.normalize("NFKC")),
    place,
  );
  const quantity = amount === "" || (amount === "1" && !cell("unit")) ? [] : [amount, cell("unit")];
  const text = [...quantity, words].filter(Boolean).join(" ");
  return { text, place, ticked, list: cell("list") || undefined, added: cell("added") || undefined };
}

export const unused = (headings: string[], columns: Columns): string[] =>
  headings.filter((heading, at) => heading.trim() && !Object.values(columns).includes(at));
