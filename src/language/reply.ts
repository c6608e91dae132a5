import type { Data, Line } from "../core/line.ts";
import type { Pack } from "../core/pack.ts";
import type { Recurrence } from "../core/slot-types/time.ts";
import { localFigures } from "./slots/numbers.ts";
import type { Now } from "./slots/parser.ts";
import { CALENDAR_FORMATS, dayData, momentData, recurrenceData, turned } from "./time/wording.ts";

export interface Replies {
  has(key: string): boolean;
  /** The lines as sentences. Values are inserted as they are, and never read as template text. */
  say(lines: Line[], now: Now): string;
}

/** The units of a spoken length of time, which are also nouns in the pack. */
const UNITS = { days: 86_400, hours: 3600, minutes: 60, seconds: 1 };
export const PIECE = /\[([^\]]*)\]|\{([^}]*)\}/g;
const FIGURES = /^-?\d+(,\d{3})*(\.\d+)?$/;

/** The filters that are no reply or noun of the pack's. */
export const FILTERS = [
  ...["count", "or", "sentences", "duration", "length", "time", "date", "year", "day", "moment", "recurrence"],
  ...["nth", "turned", ...Object.keys(CALENDAR_FORMATS)],
];

export function createReplies(pack: Pack): Replies {
  const templates = new Map(pack.skills.flatMap((skill) => Object.entries(skill.replies)));
  const nouns = new Map(pack.skills.flatMap((skill) => Object.entries(skill.nouns ?? {})));
  const plurals = new Intl.PluralRules(pack.locale);
  const all = new Intl.ListFormat(pack.locale, { type: "conjunction" });
  const any = new Intl.ListFormat(pack.locale, { type: "disjunction" });
  const ordinals = (): Intl.PluralRules => new Intl.PluralRules(pack.locale, { type: "ordinal" });
  const contractions = (pack.contractions ?? []).map(([pattern, short]) => [new RegExp(pattern, "gu"), short] as const);
  const contracted = (text: string): string =>
    contractions.reduce((sofar, [pattern, short]) => sofar.replace(pattern, short), text);
  const dateFormats = new Map<string, Intl.DateTimeFormat>();

  function formatDate(ms: unknown, options: Intl.DateTimeFormatOptions): string {
    const key = JSON.stringify(options);
    if (!dateFormats.has(key)) dateFormats.set(key, new Intl.DateTimeFormat(pack.locale, options));
    return dateFormats.get(key)!.format(Number(ms)).replace(/\s/g, " ");
  }

  function count(amount: number, noun: string, form: string = plurals.select(amount)): string {
    const forms = nouns.get(noun)!;
    return (forms[form] ?? forms.other!).replace("#", localFigures(String(amount), pack.numbers));
  }

  function length(seconds: number, form?: string): string[] {
    let rest = Math.abs(Math.round(seconds));
    const parts = Object.entries(UNITS).flatMap(([noun, size]) => {
      const amount = Math.floor(rest / size);
      rest -= amount * size;
      return amount ? [count(amount, noun, form)] : [];
    });
    return parts.length ? parts : [count(0, "seconds")];
  }

  function filter(value: unknown, name: string, now: Now): unknown {
    if (Array.isArray(value)) {
      if (name === "count") return value.length;
      if (name === "or") return any.format(value);
      if (name === "sentences") return value.map(capitalise).join(" ");
      return value.map((each) => filter(each, name, now));
    }
    if (name === "duration") return all.format(length(Number(value)));
    if (name === "length") return length(Number(value), "before").join(" ");
    if (name === "time") return formatDate(value, { timeZone: now.timeZone, hour: "numeric", minute: "2-digit" });
    if (name === "date")
      return formatDate(value, { timeZone: now.timeZone, weekday: "long", day: "numeric", month: "long" });
    if (name === "year") return formatDate(value, { timeZone: now.timeZone, year: "numeric" });
    if (name === "day") return filter(dayData(Number(value), now), "day.said", now);
    if (name === "moment") return render("moment", momentData(Number(value), now), now);
    if (name === "recurrence") return render("recurrence", recurrenceData(value as Recurrence), now);
    if (name === "nth") return render(`nth.${ordinals().select(Number(value))}`, { value }, now);
    if (name === "turned") return turned(String(value), pack.time.persons);
    if (Object.hasOwn(CALENDAR_FORMATS, name)) {
      const { unitMs, ...options } = CALENDAR_FORMATS[name]!;
      return formatDate(Number(value) * unitMs, { timeZone: "UTC", ...options });
    }
    if (nouns.has(name)) return count(Number(value), name);
    if (typeof value !== "object" && templates.has(`${name}.${value}`)) return templates.get(`${name}.${value}`);
    return render(name, typeof value === "object" ? (value as Data) : { value }, now);
  }

  /** Undefined if a value that the text needs is missing. */
  function fill(text: string, data: Data, now: Now): string | undefined {
    let complete = true;
    const filled = text.replace(PIECE, (_, choices: string | undefined, reference: string | undefined) => {
      if (choices !== undefined) {
        const ways = choices.split("|").map((way) => fill(way, data, now));
        return ways.find((way) => way !== undefined) ?? "";
      }
      const [name, ...filters] = reference!.split(":");
      const value = name ? data[name] : data;
      if (value === undefined || value === false || (Array.isArray(value) && !value.length)) complete = false;
      if (!complete || value === true) return "";
      const shown = filters.reduce((current: unknown, each) => filter(current, each, now), value);
      if (Array.isArray(shown)) return all.format(shown);
      // A note that is only figures is still the person's own text, and what a filter wrote may be the time 6.30.
      const isNumber = name !== "text" && !filters.length && FIGURES.test(String(shown));
      return isNumber ? localFigures(String(shown), pack.numbers) : String(shown);
    });
    return complete ? filled : undefined;
  }

  function render(key: string, data: Data, now: Now): string {
    const template = templates.get(key);
    const text = template === undefined ? undefined : fill(template, data, now);
    if (text === undefined) throw new Error(`The language pack has no reply "${key}" for ${Object.keys(data)}`);
    return text;
  }

  return {
    has: (key) => templates.has(key),
    say: (lines, now) =>
      lines.flatMap(({ key, data }) => capitalise(contracted(render(key, data, now).trim())) || []).join(" "),
  };
}

function capitalise(text: string): string {
  return text.charAt(0).toUpperCase() + text.slice(1);
}
