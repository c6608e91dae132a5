import { percentile } from "../figures.ts";
import { WAYS, type WayName } from "./ways.ts";

export interface Cell {
  id: string;
  way: WayName;
  store: string;
  /** Undefined for a miss. */
  ms: number | undefined;
}

const WORST_SHOWN = 6;
/** Actions that would otherwise have a row each. */
const FAMILIES: Record<string, string> = {
  stop: "talk",
  repeat: "talk",
  help: "talk",
  undo: "talk",
  "system.unmute": "microphone",
  "weather.place": "setup",
};

const familyOf = (id: string): string => FAMILIES[id] ?? id.split(".")[0]!;
const distinct = <Value>(values: Value[]): Value[] => [...new Set(values)];

function markdown([head, ...rows]: string[][], labels = 1): string {
  const rule = head!.map((_, n) => (n < labels ? "---" : "--:"));
  return [head!, rule, ...rows].map((row) => `| ${row.join(" | ")} |`).join("\n");
}

function summary(cells: Cell[]): string {
  const times = cells.flatMap(({ ms }) => ms ?? []);
  if (!times.length) return "missed";
  return `${percentile(times, 0.5).toFixed(0)}${times.length > 1 ? ` (${Math.max(...times).toFixed(0)})` : ""}`;
}

interface Scope {
  /** The id of every action. */
  catalogue: string[];
  /** Those that were timed only as far as their question. */
  partial: string[];
  full: boolean;
}

export function tablesOf(cells: Cell[], { catalogue, partial, full }: Scope): string {
  const [ways, stores] = [distinct(cells.map(({ way }) => way)), distinct(cells.map(({ store }) => store))];
  const timedIn = (some: Cell[]): string[] => distinct(some.flatMap(({ id, ms }) => (ms === undefined ? [] : id)));
  function row(label: string, own: Cell[], figure = summary): string[] {
    const marked = own.every(({ id }) => partial.includes(id)) ? `${label} \\*` : label;
    const columns = ways.map((way) => own.filter((cell) => cell.way === way));
    const both = (column: Cell[]): string =>
      stores.map((store) => figure(column.filter((cell) => cell.store === store))).join(" / ");
    return [marked, ...columns.map((column) => (column.length ? both(column) : "–"))];
  }
  const table = (title: string, labelOf: (id: string) => string): string =>
    markdown([
      [title, ...ways.map((way) => WAYS[way].title)],
      ...Array.from(
        Map.groupBy(cells, ({ id }) => labelOf(id)),
        ([label, own]) => row(label, own),
      ),
      row("**All**", cells),
      row(`Actions timed, of ${catalogue.length}`, cells, (some) => String(timedIn(some).length)),
      row("Requests missed", cells, (some) => String(some.filter(({ ms }) => ms === undefined).length)),
    ]);

  // Against its way's usual time, or a way that is slow throughout would fill the list.
  const usualMs = (way: WayName): number =>
    percentile(
      cells.flatMap((cell) => (cell.way === way ? (cell.ms ?? []) : [])),
      0.5,
    );
  const worst = cells
    .flatMap(({ ms, ...cell }) => (ms === undefined ? [] : { ...cell, ms, overMs: ms - usualMs(cell.way) }))
    .sort((a, b) => b.overMs - a.overMs)
    .slice(0, WORST_SHOWN)
    .map(({ id, way, store, ms, overMs }) => [id, WAYS[way].title, store, ms.toFixed(0), overMs.toFixed(0)]);
  const listed = (ids: string[]): string => ids.map((id) => `\`${id}\``).join(", ") || "none";
  const untimed = catalogue.filter((id) => !timedIn(cells).includes(id));
  return [
    `Median (worst) in ms, ${stores.join(" / ")} store. – is not offered that way. \\* is timed up to its question.`,
    table("Family", familyOf),
    `Actions that no way in timed: ${listed(untimed)}.`,
    markdown([["Slowest", "Way in", "Store", "ms", "Over that way's median"], ...worst], 3),
    ...(full ? [table("Action", (id) => id)] : []),
  ].join("\n\n");
}
