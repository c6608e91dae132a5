import { asking, type Context, defineAction, done, failed, type Outcome } from "../core/action.ts";
import type { Skill } from "../core/skill.ts";
import type { When } from "../core/slot-types/time.ts";
import { optional, type SlotValues } from "../core/slots.ts";
import { dayOf } from "../language/time/calendar.ts";
import { dayMeant, daysOf } from "../language/time/days.ts";
import { momentOf } from "../language/time/moment.ts";
import { namesDay } from "../language/time/pieces.ts";
import { localOf } from "../language/time/zone.ts";
import { nowOf, todayOf } from "./common/now.ts";

/** `city` stands in for a place that has several times. `form` is a flag of the pack's, for saying the place back. */
const where = { place: optional("place"), zone: optional("zone"), city: optional("place"), form: optional("name") };

const TIME = { kind: "time", slots: {} };

function elsewhere(key: string, { place, zone, city, form }: SlotValues<typeof where>, context: Context): Outcome {
  const named = { ...(form && { [form]: true }), place: place ?? zone, city };
  if (!zone) return failed("clock.unknownPlace", named);
  const localMs = localOf(context.nowMs, zone);
  const day = dayOf(localMs);
  const otherDay = day !== todayOf(context);
  return done(key, { ...named, localMs, day, otherDay });
}

function timeUntil(when: When, context: Context): Outcome {
  const { nowMs } = context;
  const moment = momentOf(when, nowOf(context), "reminder");
  if (!("atMs" in moment)) return failed("clock.noSuchDay");
  if (moment.atMs < nowMs) return failed("schedule.past", { atMs: moment.atMs });
  return done("clock.timeUntil", { atMs: moment.atMs, seconds: Math.ceil((moment.atMs - nowMs) / 60_000) * 60 });
}

const time = defineAction({
  id: "clock.time",
  description: "Say the time, here or elsewhere, or what it will be after a length of time",
  risk: "read",
  slots: { ...where, seconds: optional("duration") },
  run(slots, context) {
    if (slots.place ?? slots.zone) return { ...elsewhere("clock.time.there", slots, context), subject: TIME };
    if (slots.seconds) return done("clock.time.then", { atMs: context.nowMs + Math.min(slots.seconds, 1e11) * 1000 });
    return done("clock.time", { nowMs: context.nowMs });
  },
});

const date = defineAction({
  id: "clock.date",
  description: "Say the date, here or elsewhere, on which day a date or holiday falls, or how long it is until then",
  risk: "read",
  slots: { ...where, when: optional("when"), until: optional("flag"), inWeeks: optional("flag") },
  run({ when, until, inWeeks, ...slots }, context) {
    if (slots.place ?? slots.zone) return elsewhere("clock.date.there", slots, context);
    if (when && until && (when.hour ?? when.seconds) !== undefined) return timeUntil(when, context);
    if (!when || !namesDay(when)) return done("clock.date", { nowMs: context.nowMs });
    const today = todayOf(context);
    const meant = dayMeant(when, today);
    const covered = daysOf(when, today);
    if (!Array.isArray(meant)) {
      if ("noSuchDay" in meant) return failed("clock.noSuchDay");
      if ("either" in meant) return asking("unclearDay", meant, "clock.date.when");
      if ("whichDay" in meant && !until) return done("clock.days", { first: covered[0], last: covered.at(-1) });
    }
    // With no month, "Friday the 13th" is the next that is both.
    const day = "otherWeekday" in meant && (when.month || !covered.length) ? meant.otherWeekday : covered[0]!;
    const days = Math.abs(day - today);
    const weeks = inWeeks && days >= 7 && { weeks: Math.floor(days / 7), days: days % 7 || false };
    const data = { day, days, today: !days, past: day < today, ...weeks };
    return done(until ? "clock.until" : "clock.day", data);
  },
});

export const clock: Skill = { name: "clock", actions: [time, date] };
