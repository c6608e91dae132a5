import { asking, type Context, defineAction, failed, type Outcome, reaching } from "../../core/action.ts";
import { type Agenda, type Days, hasCalendar } from "../../core/calendars.ts";
import type { Line } from "../../core/line.ts";
import { ConsentNeeded, type Reach } from "../../core/reach.ts";
import type { When } from "../../core/slot-types/time.ts";
import { optional, type SlotValues } from "../../core/slots.ts";
import { dayOf } from "../../language/time/calendar.ts";
import { dayMeant } from "../../language/time/days.ts";
import { amended } from "../../language/time/pieces.ts";
import { localNowOf, todayOf } from "../common/now.ts";
import { list } from "../schedule/list.ts";
import { matching } from "../schedule/select.ts";
import { titled, yearAhead } from "./find.ts";
import { daysIn, overlaps, type Span, spanOf } from "./span.ts";
import { caveatsOf, describe, isWhole, PAGE, tell } from "./telling.ts";
import { troubled } from "./trouble.ts";

const slots = {
  when: optional("when"),
  /** The answer to "which day?". */
  narrowed: optional("when"),
  /** How many days, from today. */
  days: optional("number"),
  /** Words of the title of an event to look for. */
  title: optional("text"),
  next: optional("flag"),
  free: optional("flag"),
  /** The words did not name the calendar, so reminders count too. */
  wide: optional("flag"),
  /** How many have been told already. */
  from: optional("number"),
};
type Asked = SlotValues<typeof slots>;

const remindersOn = (when: When) =>
  ({ when, narrowed: undefined, position: undefined, all: undefined, id: undefined, label: undefined }) as const;

/** The first that is still to come, of all events or of those with a title. */
function upcoming(agenda: Agenda, { title, from = 0 }: Asked, span: Span | undefined, context: Context): Outcome {
  const nowMs = localNowOf(context);
  const parts = span?.parts ?? [{ fromMs: nowMs, untilMs: Infinity }];
  const among = agenda.events.filter((event) => parts.some((part) => overlaps(event, part)));
  const found = title ? titled(among, title, context) : among.filter(({ startMs }) => startMs >= nowMs);
  const event = found[from];
  const caveats = caveatsOf(agenda, !event);
  const data = { title, when: span?.said, sure: isWhole(agenda) };
  if (!event) return { ok: true, lines: [{ key: from ? "calendar.noMore" : "calendar.notFound", data }, ...caveats] };
  const day = Math.max(dayOf(event.startMs), span ? -Infinity : dayOf(nowMs));
  const underWay = event.startMs < nowMs && event.endMs > nowMs && (!event.allDay || dayOf(event.startMs) < day);
  const told = { ...describe(event, day, context), place: event.place, underWay, past: event.endMs < nowMs };
  return {
    ok: true,
    lines: [{ key: title || from ? "calendar.found" : "calendar.next", data: told }, ...caveats],
    subject: { kind: "calendarEvent", slots: { title, next: true, from: from + 1 } },
  };
}

function during(agenda: Agenda, asked: Asked, span: Span, context: Context): Outcome {
  const { when, days, free, wide, from = 0 } = asked;
  const { lines, more } = tell(agenda, span, context, from, free);
  const selector = remindersOn(when ?? { days: 0 });
  const reminded = wide && !from && !days && matching("reminder", selector, context).length;
  const reminders: Line[] = reminded ? list("reminder", selector, false, context).lines : [];
  return {
    ok: true,
    lines: [...lines, ...reminders],
    subject: more
      ? { kind: "calendarBegun", slots: { when, days, free, wide, from: from + PAGE } }
      : { kind: "calendar", slots: { free, wide } },
  };
}

async function withAgenda(days: Days, reach: Reach, answer: (agenda: Agenda) => Outcome): Promise<Outcome> {
  const agenda = await reach.calendars.read(days, reach);
  const hosts = agenda.unasked;
  if (hosts.length) throw new ConsentNeeded("calendar", { key: "consent.calendar", data: { hosts } });
  return agenda.seen ? answer(agenda) : troubled(agenda.unseen[0] ?? "noCalendars");
}

export const read = defineAction({
  id: "calendar.read",
  description: "Say what is on the calendar on some days, what is next, when an event is, or whether there is time",
  risk: "read",
  quotes: true,
  slots,
  tool: {
    description: "Read the calendar, or find an event",
    slots: { when: "day or week", title: "words to look for", next: "" },
    when: hasCalendar,
  },
  run(given, context) {
    const asked = {
      ...given,
      when: given.narrowed ? amended(given.when ?? {}, given.narrowed) : given.when,
      from: Math.max(0, Math.floor(given.from ?? 0)),
    };
    const { when, days, title, next, wide } = asked;
    if (!hasCalendar(context.settings))
      return wide ? list("reminder", remindersOn(when ?? { days: 0 }), false, context) : failed("calendar.none");
    if (when?.swappable) return asking("unclearDay", { ...dayMeant(when, todayOf(context)) }, "calendar.whichDay");
    const span = spanOf(when ?? {}, days, context);
    if (!span) return asking("unclearDay", { noSuchDay: true }, "calendar.whichDay");
    const bounded = when || days ? span : undefined;
    const single = title || (next && !bounded);
    const range = single && !bounded ? yearAhead(context) : daysIn(span, context);
    return reaching((reach, now) =>
      withAgenda(range, reach, (agenda) =>
        single ? upcoming(agenda, asked, bounded, now) : during(agenda, asked, span, now),
      ),
    );
  },
});
