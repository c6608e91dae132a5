import { asking, type Context, failed, type Outcome } from "../../core/action.ts";
import type { Stored } from "../../core/draft.ts";
import type { When } from "../../core/slot-types/time.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { dayOf, minuteOf, weekdayOf } from "../../language/time/calendar.ts";
import { dayMeant, daysOf } from "../../language/time/days.ts";
import { minutesMeant } from "../../language/time/moment.ts";
import { namesDay } from "../../language/time/pieces.ts";
import { atPosition } from "../common/choosing.ts";
import { todayOf } from "../common/now.ts";
import { describe, type Entry, type Kind, ringsOn } from "./entry.ts";
import { allOf } from "./ringing.ts";

/** The hours of each part of the day. They overlap, as people's ideas of them do. */
const PERIODS = { morning: [0, 12], afternoon: [12, 18], evening: [17, 24], night: [17, 29] };

/** The ways to say which is meant, apart from its name or text. `narrowed` is an answer to "which one?". */
export const selector = {
  when: optional("when"),
  narrowed: optional("when"),
  position: optional("position"),
  all: optional("flag"),
  id: optional("id"),
};
export type Selector = SlotValues<typeof selector> & { label: string | undefined };

/** The days that the words name, if they name any. */
export function daysNamed(when: When | undefined, context: Context): number[] | undefined {
  return when && namesDay(when) ? daysOf(when, todayOf(context)) : undefined;
}

function fitting(when: When, context: Context): (entry: Entry) => boolean {
  const days = daysNamed(when, context);
  const minutes = minutesMeant(when, "alarm").map((minute) => minute % 1440);
  const [from = 0, to = 24] = when.period
    ? PERIODS[when.period]
    : when.half
      ? { am: [0, 12], pm: [12, 24] }[when.half]
      : [];
  return (entry) => {
    const minute = minuteOf(entry.localMs);
    if (when.seconds !== undefined) return Math.abs(entry.deadline?.lengthMs ?? -1e6) === when.seconds * 1000;
    if (when.hour !== undefined && !minutes.includes(minute)) return false;
    const smallHours = minute < from * 60 && minute + 1440 < to * 60;
    if (when.hour === undefined && !smallHours && (minute < from * 60 || minute >= to * 60)) return false;
    if (!days) return !when.every || entry.repeat?.every === when.every || (when.every === "day" && !!entry.repeat);
    // The small hours belong to the night before.
    const shift = Number(when.period === "night" && minute < 5 * 60);
    const weekly = when.every && entry.repeat?.weekdays?.some((weekday) => when.weekdays?.includes(weekday));
    return Boolean(weekly) || days.some((day) => ringsOn(entry, day + shift));
  };
}

/** Those whose label is the words, or else has them all, or else has the most of them. */
function labelled(found: Stored<Entry>[], label: string, { keyOf }: Context): Stored<Entry>[] {
  const words = keyOf(label).split(" ");
  const weight = (some: string[]): number => some.reduce((sum, word) => sum + word.length ** 2, 0);
  const scores = found.map((entry) => {
    const own = keyOf(entry.label ?? "").split(" ");
    // Long words carry the meaning, in any language.
    return own.join() === words.join() ? 2 : weight(words.filter((word) => own.includes(word))) / weight(words);
  });
  const best = Math.max(...scores);
  return found.filter((_, n) => scores[n] === best && best > 0.7);
}

export function matching(kind: Kind, slots: Selector, context: Context): Stored<Entry>[] {
  const { id, label, when, narrowed, position } = slots;
  let found = allOf(kind, context).filter((entry) => id === undefined || entry.id === id);
  for (const each of [when, narrowed]) if (each) found = found.filter(fitting(each, context));
  // "My weekday alarm" is the one that recurs, though another may fall on a weekday.
  const ofHabit = [when, narrowed].some((each) => each?.every && each.weekdays?.length !== 1);
  if (ofHabit && !slots.all && found.some((entry) => entry.repeat)) found = found.filter((entry) => entry.repeat);
  if (label !== undefined) found = labelled(found, label, context);
  if (position === undefined) return found;
  // With nothing else to go by, "my last alarm" is the one that was set last.
  if (position < 0 && !when && !label && !slots.all) return found.sort((a, b) => a.id - b.id).slice(-1);
  const chosen = atPosition(found, position);
  return chosen ? [chosen] : [];
}

/** Asks which day is meant by figures such as 5/3. */
export function doubtfulDate(kind: Kind, { when }: Selector, context: Context): Outcome | undefined {
  if (!when?.swappable) return undefined;
  return asking("unclearDay", { ...dayMeant(when, todayOf(context)) }, `${kind}.whichDate`);
}

/** After it was `said` as "in twenty minutes", "make that ten" is ten minutes and not ten o'clock. */
export function about(kind: Kind, { id }: Stored<Entry>, outcome: Outcome, said: When = {}): Outcome {
  if (!said.seconds || said.every) return { ...outcome, subject: { kind, slots: { id } } };
  return { ...outcome, subject: { kind: `${kind}Soon`, slots: { id, unit: said.seconds % 3600 ? 60 : 3600 } } };
}

export function notFound(kind: Kind, context: Context): Outcome {
  const others = allOf(kind, context);
  if (!others.length) return failed(`${kind}.none`);
  return failed(`${kind}.missing`, { others: others.length <= 3 && others.map(describe), count: others.length });
}

export function whichOf(kind: Kind, found: Entry[]): Outcome {
  const key = found.length > 4 ? `${kind}.whichOfMany` : `${kind}.which`;
  return asking(key, { choices: found.map(describe) }, `${kind}.which`);
}

/** The rings of a recurring entry that the words single out, if they do not mean the whole of it. */
export function ringsNamed(entry: Entry, { when, narrowed }: Selector, context: Context): number[] | undefined {
  const said = when && namesDay(when) ? when : narrowed;
  const days = daysNamed(said, context);
  if (!entry.repeat || !days) return undefined;
  const own = entry.repeat.weekdays ?? (entry.repeat.every === "week" ? [weekdayOf(dayOf(entry.localMs))] : undefined);
  const byWeekday = said!.weeks === undefined && said!.day === undefined && said!.weekdays;
  if (byWeekday && own?.every((weekday) => byWeekday.includes(weekday))) return undefined;
  const rings = days.filter((day) => ringsOn(entry, day));
  return rings.length ? rings : [dayOf(entry.localMs)];
}
