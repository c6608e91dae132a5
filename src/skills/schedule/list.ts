import { type Context, done, type Outcome } from "../../core/action.ts";
import { DAY_MS, dayOf, minuteOf } from "../../language/time/calendar.ts";
import { pageOf } from "../common/choosing.ts";
import { describe, type Kind, msToRing } from "./entry.ts";
import { allOf } from "./ringing.ts";
import { about, daysNamed, doubtfulDate, matching, type Selector } from "./select.ts";

const MOST_SAID = 5;

/** With `left`, it tells how long there is until the first of them. */
export function list(kind: Kind, slots: Selector, left: boolean | undefined, context: Context): Outcome {
  const doubt = doubtfulDate(kind, slots, context);
  if (doubt) return doubt;
  const found = matching(kind, slots, context);
  const [first] = found;
  const days = daysNamed(slots.when, context);
  const day = days?.length === 1 && days[0];
  if (!first) return allOf(kind, context).length ? done(`${kind}.noneSuch`, { day }) : done(`${kind}.none`);
  if (left) {
    const inMs = Math.max(0, msToRing(first, context));
    const unit = inMs < 300_000 ? 1 : inMs < DAY_MS ? 60 : 3600;
    const seconds = Math.round(inMs / 1000 / unit) * unit;
    return about(kind, first, done(`${kind}.left`, { ...describe(first), seconds }));
  }
  if (day) found.sort((a, b) => minuteOf(a.localMs) - minuteOf(b.localMs));
  const { page, more } = pageOf(found, MOST_SAID);
  const told = page.map((entry) => {
    const { repeat, skips, localMs } = entry;
    const byDays = repeat?.every !== "minute";
    if (day) return { ...describe(entry), day, timeOnly: byDays };
    // After a skip, or with long gaps, the rule alone does not tell when it is next.
    const unobvious =
      repeat && (repeat.interval > 1 || skips?.some((skip) => dayOf(localMs) - skip < 8 && skip < dayOf(localMs)));
    return { ...describe(entry), starts: byDays && !!repeat && Boolean(unobvious || slots.position) };
  });
  if (found.length === 1) return about(kind, first, done(`${kind}.one`, told[0]));
  return done(`${kind}.list`, { count: found.length, day, told, more });
}
