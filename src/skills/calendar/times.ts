import { asking, type Context, failed, type Outcome } from "../../core/action.ts";
import type { NewEvent } from "../../core/calendars.ts";
import type { When } from "../../core/slot-types/time.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { DAY_MS, dayOf, MINUTE_MS, minuteOf } from "../../language/time/calendar.ts";
import { dayMeant, daysOf } from "../../language/time/days.ts";
import { type Moment, minutesMeant } from "../../language/time/moment.ts";
import { namesDay, pieceOf } from "../../language/time/pieces.ts";
import { instantOf, localOf } from "../../language/time/zone.ts";
import { todayOf } from "../common/now.ts";
import { momentAsked, refuseMoment, timing } from "../schedule/set.ts";

const USUAL_SECONDS = 3600;
export const MAX_DAYS = 366;
const MINUTES_BEFORE = [5, 10, 20];

export const slots = {
  title: optional("text"),
  at: optional("moment"),
  ...timing,
  seconds: optional("duration"),
  until: optional("when"),
  /** The same words could be minutes before an hour, as "ten to three" is. */
  orBefore: optional("flag"),
  allDay: optional("flag"),
};
type Asked = SlotValues<typeof slots>;
type Times = Omit<NewEvent, "title">;

const askWhen = (data = {}): Outcome => asking("calendar.add.at", data, "calendar.add.at");

/** The first day that fits the words: by now, if they count from now, and otherwise from the start. */
function lastDayOf(until: When, first: number, today: number): number | undefined {
  const counted = (until.days ?? until.weeks ?? until.months ?? until.calendarMonths) !== undefined;
  return daysOf(until, counted ? today : first).at(-1);
}

function wholeDays({ at, said, until, seconds }: Asked, context: Context): Times | Outcome {
  const today = todayOf(context);
  const run = said && (said.weekdays?.length ?? 7) > 1 && said.day === undefined ? daysOf(said, today) : [];
  // "Next week" and "Monday to Friday" are one stretch of days.
  const stretch = run.length > 1 && run.at(-1)! - run[0]! < run.length ? run : undefined;
  const meant = at ? [dayOf(localOf(Date.parse(at), context.settings.timeZone))] : (stretch ?? dayMeant(said!, today));
  if (!Array.isArray(meant)) return askWhen({ trouble: meant });
  const first = meant[0]!;
  const count = Math.ceil((seconds ?? 1) / 86_400);
  const last = until ? lastDayOf(until, first, today) : (stretch?.at(-1) ?? first + count - 1);
  if (last === undefined) return failed("calendar.add.length", { most: MAX_DAYS });
  if (last < today && last >= first) return failed("calendar.add.past", { day: last });
  return { startMs: first * DAY_MS, endMs: (last + 1) * DAY_MS, allDay: true };
}

function endOf(until: When, { localMs }: Moment, context: Context): number {
  const first = dayOf(localMs);
  const named = namesDay(until) ? lastDayOf(until, first, todayOf(context)) : undefined;
  const minutes = until.hour === undefined ? [minuteOf(localMs)] : minutesMeant(until, "reminder");
  const ends = (named === undefined ? [first, first + 1] : [named]).flatMap((day) =>
    minutes.map((minute) => day * DAY_MS + minute * MINUTE_MS),
  );
  const later = ends.filter((ms) => ms > localMs);
  return named !== undefined && named > first ? ends[0]! : later.length ? Math.min(...later) : localMs;
}

/** "From 7 to 9 pm" says the half of the day once, and "from 3 to 5 on Friday" the day. */
function withWhatTheEndSays(asked: Asked, context: Context): Asked {
  const { said, until } = asked;
  if (said?.hour === undefined || until?.hour === undefined) return asked;
  if (asked.orBefore && MINUTES_BEFORE.includes(said.hour) && !said.minute && !said.half && !until.minute)
    return { ...asked, at: undefined, until: undefined, said: { ...said, ...pieceOf({ ...until, to: said.hour }) } };
  const { hour, minute, half, period, ...day } = until;
  const sameHalf = !said.half && !said.period && said.hour % 12 <= hour % 12 && said.hour <= 12 && { half, period };
  const both = { ...(namesDay(said) ? {} : day), ...said, ...sameHalf };
  const moment = momentAsked({ said: both }, "reminder", context);
  const end = namesDay(said) ? until : { hour, minute, half, period };
  return "atMs" in moment ? { ...asked, at: undefined, said: both, until: end } : asked;
}

export function timesOf(given: Asked, context: Context): Times | Outcome {
  const asked = withWhatTheEndSays(given, context);
  const { at, said, repeat, until, seconds, allDay } = asked;
  const dayOnly = !at && said && namesDay(said) && said.hour === undefined;
  const inDays = until ? until.hour === undefined : !!seconds && seconds % 86_400 === 0;
  if (said?.every || (repeat && !allDay)) return failed("calendar.add.repeats");
  if (!at && !said) return askWhen({ allDay });
  if (allDay || (dayOnly && inDays)) return wholeDays(asked, context);
  const moment = momentAsked(asked, "reminder", context);
  if (!("atMs" in moment)) return askWhen("whatTime" in moment ? { timeOnly: true } : { trouble: moment });
  if (moment.repeat) return failed("calendar.add.repeats");
  const { timeZone } = context.settings;
  const startMs = Math.round(moment.atMs / MINUTE_MS) * MINUTE_MS;
  const endMs = until
    ? instantOf(endOf(until, moment, context), timeZone)
    : startMs + Math.min(seconds ?? USUAL_SECONDS, 1e9) * 1000;
  const times = { startMs: localOf(startMs, timeZone), endMs: localOf(endMs, timeZone) };
  return refuseMoment(moment, context) ?? { ...times, instants: [startMs, endMs] };
}
