import { Temporal } from "temporal-polyfill";
import { Fault } from "../../core/fault.ts";
import type { ImportOptions } from "../../core/owner.ts";
import type { Entry } from "./entry.ts";

const FIGURES =
  /^(\d{1,4})([-/.]) ?(\d{1,2})[-/.] ?(\d{1,4})(?:,? (\d{1,2})[:.](\d\d)(?::(\d\d)(?:\.\d+)?)? ?([ap]m)?)?$/i;
const MAX_DATE_LENGTH = 100;
const SPREADSHEET_EPOCH = Temporal.PlainDateTime.from("1899-12-30");

/** Reads an entry's date as an ISO time. Whether days or months come first is settled once, for the whole file. */
export function dateReader(entries: Entry[], { dates, timeZone }: ImportOptions): (entry: Entry) => string | undefined {
  const orders = new Set(
    entries.flatMap(({ added = "" }) => {
      const [, first = "", mark, second] = FIGURES.exec(added) ?? [];
      if (!first || first.length > 2) return [];
      return Number(first) > 12 || mark === "." ? "dmy" : Number(second) > 12 ? "mdy" : [];
    }),
  );
  const order = dates ?? (orders.size === 1 ? [...orders][0] : undefined);
  const zoned = (time: Temporal.PlainDateTime): number => time.toZonedDateTime(timeZone).epochMilliseconds;

  function fromFigures(found: RegExpExecArray, place: string): number {
    const [a = 0, , b = 0, c = 0, hours = 0, minute, second] = found.slice(1, 8).map((part) => Number(part ?? 0));
    if (a < 100 && a !== b && !order) {
      throw new Fault(`${place}: ${found[0]} could have the day or the month first. Add --dates dmy or --dates mdy.`);
    }
    const [year, month, day] = a >= 100 ? [a, b, c] : order === "mdy" ? [c, a, b] : [c, b, a];
    const hour = found[8] ? (hours % 12) + 12 * Number(found[8].toLowerCase() === "pm") : hours;
    const fields = { year: year < 100 ? 2000 + year : year, month, day, hour, minute, second };
    return zoned(Temporal.PlainDateTime.from(fields, { overflow: "reject" }));
  }

  function msOf(added: string, place: string): number {
    if (added.length > MAX_DATE_LENGTH) return Number.NaN;
    const figures = FIGURES.exec(added);
    if (figures) return fromFigures(figures, place);
    if (/^\d{5}(\.\d+)?$/.test(added))
      return zoned(SPREADSHEET_EPOCH.add({ seconds: Math.round(Number(added) * 86_400) }));
    if (/^\d{10}(\.\d+)?$|^\d{13}$/.test(added)) return Number(added) * (Number(added) < 1e10 ? 1000 : 1);
    if (/:\d\d(\.\d+)? ?(z|utc|gmt|[+-]\d\d:?(\d\d)?)$/i.test(added)) return Date.parse(added);
    if (/^\d{4}-?\d\d-?\d\d/.test(added)) return zoned(Temporal.PlainDateTime.from(added));
    // Date.parse makes a date of nearly anything, so it gets only what has a month's name and a year.
    const named = /(jan|feb|mar|apr|may|jun|jul|aug|sep|oct|nov|dec).*\d\d/i.test(added) && /\d{4}|-\d\d$/.test(added);
    return zoned(Temporal.PlainDateTime.from(new Date(named ? `${added} UTC` : Number.NaN).toISOString().slice(0, -1)));
  }

  return ({ added, place }) => {
    try {
      return added === undefined ? undefined : new Date(msOf(added, place)).toISOString();
    } catch (error) {
      if (error instanceof Fault) throw error;
      throw new Fault(`${place}: "${added?.slice(0, 40)}" is not a date. Write it like 2027-03-10.`);
    }
  };
}
