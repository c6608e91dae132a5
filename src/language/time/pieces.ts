import type { Data } from "../../core/line.ts";
import { timeSlotTypes, type When } from "../../core/slot-types/time.ts";

const DAY_FIELDS = [
  ...(["days", "weeks", "months", "calendarMonths", "years"] as const),
  ...(["weekdays", "day", "month", "year", "nth", "easter", "swappable", "shift"] as const),
];

export const dayFieldsOf = (when: When): string[] => DAY_FIELDS.filter((field) => when[field] !== undefined);
export const namesDay = (when: When): boolean => dayFieldsOf(when).length > 0;

export function without(when: When, fields: readonly (keyof When)[]): When {
  return Object.fromEntries(Object.entries(when).filter(([field]) => !fields.includes(field as keyof When)));
}

const withoutDay = (when: When): When => without(when, DAY_FIELDS);

/**
 * What one pattern's slots mean. Besides the fields of `When`, a pattern may give `to` (minutes before the hour),
 * `earlier` and `later` (minutes that move such a time, as in "fem i halv åtta"), `through` (the last of a run of weekdays), `sevens` and `shiftWeeks` (`days` and `shift` in weeks), `ago`, and
 * `excepting` (its weekdays are left out) or `ending` (its day or days end a recurrence).
 */
export function pieceOf({
  to,
  earlier = 0,
  later = 0,
  through,
  sevens,
  shiftWeeks,
  ago,
  padded,
  excepting,
  ending,
  ...fields
}: Data): When | undefined {
  const piece = fields as When;
  if (typeof to === "number") {
    const hour = piece.hour!;
    // The hour before noon is in the other half of the day, and the one before one is twelve.
    if (hour === 12 && piece.half === "pm") piece.half = "am";
    Object.assign(piece, {
      hour: hour === 1 ? 12 : (hour + 23) % 24,
      minute: 60 - to - Number(earlier) + Number(later),
    });
  }
  if (padded) piece.half ??= "am";
  if (piece.hour !== undefined) piece.minute ??= 0;
  if (Array.isArray(through)) {
    const first = piece.weekdays![0]!;
    piece.weekdays = Array.from({ length: ((through[0] - first + 7) % 7) + 1 }, (_, n) => ((first + n - 1) % 7) + 1);
  }
  if (typeof sevens === "number") piece.days = (piece.days ?? 0) + sevens * 7;
  if (typeof shiftWeeks === "number") piece.shift = shiftWeeks * 7;
  if (ago && piece.shift) piece.shift *= -1;
  for (const field of ago && !piece.shift ? (["days", "months", "years"] as const) : [])
    if (piece[field]) piece[field] *= -1;
  if (piece.weekdays) piece.weekdays = [...new Set([piece.weekdays].flat())].sort();
  if (ending) return piece.days ? { forDays: piece.days } : { until: piece };
  if (excepting) return { except: piece.weekdays };
  return timeSlotTypes.when.safeParse(piece).success && !contradicts(piece) ? piece : undefined;
}

/** Two pieces of one moment, unless they contradict each other. */
export function joined(first: When, second: When): When | undefined {
  // "Every week on Mondays" says one thing twice, and "every month on Mondays" is not weekly.
  const own = first.every && second.every === "week" && second.weekdays ? without(second, ["every"]) : second;
  const fields = Object.keys(own) as (keyof When)[];
  const agrees = (field: keyof When): boolean =>
    first[field] === own[field] && field !== "hour" && field !== "day" && field !== "seconds";
  if (fields.some((field) => field in first && !agrees(field))) return undefined;
  // "Every morning on Mondays" is weekly.
  const both = { ...first, ...(first.every === "day" ? second : own) };
  return contradicts(both) || ((both.except ?? both.until ?? both.forDays) && !both.every) ? undefined : both;
}

function contradicts(when: When): boolean {
  const { seconds, hour, half } = when;
  if (seconds !== undefined) return hour !== undefined || half !== undefined || namesDay(when);
  return half === "am" && hour! > 12 && hour! < 24;
}

/** What stands after a correction, an answer, or a later part of the sentence. */
export function amended(earlier: When, later: When): When {
  if (later.seconds !== undefined) return later;
  let kept = without(earlier, ["seconds"]);
  if (later.half || later.period || later.hour === 0 || later.hour! > 12) {
    // "Tonight" and then "at 1 a.m." agree.
    kept = without(kept, kept.period === "night" && later.hour !== undefined ? ["half"] : ["half", "period"]);
  }
  if (later.every) kept = without(kept, ["every", "interval"]);
  const given = dayFieldsOf(later).join();
  if (earlier.swappable && given === "month") {
    const day = later.month === earlier.month ? earlier.day : earlier.month;
    return { ...without(kept, ["swappable"]), day, ...later };
  }
  const had = dayFieldsOf(earlier).join();
  const narrows =
    (given === "day" && !earlier.weekdays && earlier.days === undefined && !earlier.swappable) ||
    [`${had} ${given}`, `${given} ${had}`].includes("weeks weekdays");
  const year = earlier.swappable && earlier.year ? { year: earlier.year } : {};
  return { ...(given && !narrows ? withoutDay(kept) : kept), ...year, ...later };
}
