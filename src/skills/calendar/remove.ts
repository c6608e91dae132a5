import { defineAction, done, failed, reaching } from "../../core/action.ts";
import { type CalendarEvent, hasCalendar } from "../../core/calendars.ts";
import { CACHE, type Collection } from "../../core/draft.ts";
import { optional } from "../../core/slots.ts";
import { dayOf } from "../../language/time/calendar.ts";
import { lasting } from "../talk/undo.ts";
import { titled } from "./find.ts";
import { describe } from "./telling.ts";
import { refused } from "./trouble.ts";

/** The latest events that were added here. Nothing else on a server is ever deleted. */
export const added: Collection<{ url: string; event: CalendarEvent; consented: string[] }> = {
  name: `${CACHE}events added`,
};

export const remove = defineAction({
  id: "calendar.remove",
  description: "Delete an event that was lately added here",
  risk: "change",
  irreversible: true,
  slots: { id: optional("id"), title: optional("text") },
  run({ id, title }, context) {
    if (!hasCalendar(context.settings)) return failed("calendar.none");
    const all = context.data.all(added);
    const named = title
      ? titled(
          all.map(({ event }) => event),
          title,
          context,
        )
      : [];
    const found = all.filter((each) => (id === undefined ? named.includes(each.event) : each.id === id));
    const [record] = found;
    if (!record || found.length > 1) return failed(record ? "calendar.remove.several" : "calendar.remove.notMine");
    const { url, event } = record;
    const outcome = done("calendar.removed", describe(event, dayOf(event.startMs), context));
    const effect = reaching(
      (reach, { data }) => {
        // The yes that let it be sent also covers taking it straight back.
        const consented = [...reach.consented, ...(id === undefined ? [] : record.consented)];
        return reach.calendars.remove(url, event, { ...reach, consented }).then(
          () => {
            data.remove(added, record.id);
            return lasting(outcome);
          },
          (error) => ({ ok: false, lines: [...refused(error).lines, { key: "calendar.remove.failed", data: {} }] }),
        );
      },
      id === undefined ? outcome.lines : [],
    );
    return { ...effect, confirm: id === undefined };
  },
});
