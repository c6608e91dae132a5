import { textsOf } from "../words.ts";
import type { Vocabulary } from "./vocabulary.ts";

/** Each row as a line that begins with its amount. */
export function tableLines([head = [], ...body]: string[][], { words: { columns } }: Vocabulary): string[] {
  const columnOf = (names: string[]): number => head.findIndex((cell) => names.includes(textsOf(cell)[0] ?? ""));
  const [name, unit] = [columnOf(columns.name), columnOf(columns.unit)];
  const hasHead = !head.some((cell) => /\d/.test(cell));
  const rows = hasHead ? body : [head, ...body];
  const named = columnOf(columns.amount);
  const amount = named < 0 ? head.findIndex((_, n) => rows.some((row) => /^\p{N}/u.test(row[n] ?? ""))) : named;
  const thing = name < 0 ? head.findIndex((_, n) => n !== amount && n !== unit) : name;
  return rows.map((row) => {
    // "Weight (g)"
    const implied = /^[\d.,]+$/.test(row[amount] ?? "") ? /\((\p{L}+)\)/u.exec(head[amount]!)?.[1] : undefined;
    const notes = row.filter((cell, n) => ![amount, unit, thing].includes(n) && /\p{L}/u.test(cell));
    const measure = [row[amount], row[unit] ?? implied].filter((cell) => /[\p{L}\p{N}]/u.test(cell ?? "")).join(" ");
    const line = /^\p{N}/u.test(measure) ? [`${measure} ${row[thing] ?? ""}`.trim()] : [row[thing], measure];
    return [...line, ...notes].filter(Boolean).join(", ");
  });
}
