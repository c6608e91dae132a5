import { z } from "zod";

const whole = (least: number, most: number) => z.number().int().min(least).max(most);
const unit = z.enum(["minute", "day", "week", "month", "year"]);

/** Which days of a week, month or year are meant. */
const calendar = z
  .object({
    /** 1 is Monday. */
    weekdays: z.array(whole(1, 7)).min(1).max(7),
    /** Of the month. -1 is its last. */
    day: whole(-1, 31).refine(Boolean),
    month: whole(1, 12),
    /** Which of the month's Mondays, say. -1 is the last. */
    nth: whole(-1, 4).refine(Boolean),
    /** Days after Easter Sunday. */
    easter: whole(-60, 60),
  })
  .partial();

/** As much of a time and a day as was said. */
const when = calendar
  .extend({
    /** From 1 to 12 it may be of either half of the day. 24 is the midnight at which the day ends. */
    hour: whole(0, 24),
    minute: whole(0, 59),
    half: z.enum(["am", "pm"]),
    period: z.enum(["morning", "afternoon", "evening", "night"]),
    /** These are counted from now. */
    seconds: whole(0, 400 * 86_400),
    days: whole(-40_000, 40_000),
    months: whole(-1200, 1200),
    years: whole(-100, 100),
    /** Calendar weeks, which begin on Monday. 0 is this one. */
    weeks: whole(-1, 2),
    /** Months, in the same way. */
    calendarMonths: whole(-1, 1),
    /** Days after the day that the rest names. */
    shift: whole(-4000, 4000),
    year: whole(1900, 2200),
    /** Written in figures that could be day and month either way round. */
    swappable: z.boolean(),
    every: unit,
    interval: whole(1, 1440),
    /** A recurrence ends on this day, or after so many days. */
    until: calendar,
    forDays: whole(1, 3660),
    /** Weekdays that a recurrence leaves out. */
    except: z.array(whole(1, 7)).max(7),
  })
  .partial();

const recurrence = calendar
  .extend({ every: unit, interval: whole(1, 1440), until: z.iso.date().optional() })
  .refine(({ every, interval }) => interval <= { minute: 1440, day: 366, week: 52, month: 24, year: 10 }[every]);

export type Calendar = z.infer<typeof calendar>;
export type When = z.infer<typeof when>;
export type Recurrence = z.infer<typeof recurrence>;

const moment = z.iso.datetime({ offset: true });

export const timeSlotTypes = {
  /** ISO 8601 with an offset. Spoken, it also fills the slots `said` and `repeat`. */
  moment,
  /** The same, but an hour that could be of either half of the day leans to the early morning. */
  alarmTime: moment,
  when,
  recurrence,
  /** A city, country or time zone by name. Spoken, it also fills the slot `zone`. */
  place: z.string().trim().min(1).max(120),
  zone: z.string().refine((timeZone) => {
    try {
      return Boolean(new Intl.DateTimeFormat("en", { timeZone }));
    } catch {
      return false;
    }
  }),
};
