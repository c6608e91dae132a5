import { asking, defineAction, done, failed, reaching } from "../../core/action.ts";
import { eventKey, hasCalendar, MAX_TITLE_LENGTH } from "../../core/calendars.ts";
import { oneLine } from "../../core/recipes.ts";
import { DAY_MS, dayOf } from "../../language/time/calendar.ts";
import { addNewest } from "../common/newest.ts";
import { capitalised } from "../common/text.ts";
import { added } from "./remove.ts";
import { overlaps } from "./span.ts";
import { describe } from "./telling.ts";
import { MAX_DAYS, slots, timesOf } from "./times.ts";
import { refused } from "./trouble.ts";

const ADDED_KEPT = 20;
const LOOK_MS = 1000;

export const add = defineAction({
  id: "calendar.add",
  description: "Add an event to the CalDAV calendar",
  risk: "change",
  quotes: true,
  slots,
  tool: {
    description: "Add a calendar event",
    slots: { title: "", at: "start", seconds: "length", allDay: "" },
    when: (settings) => !!settings["calendar.url"],
  },
  run(asked, context) {
    const { settings } = context;
    if (!settings["calendar.url"]) return failed(hasCalendar(settings) ? "calendar.linksOnly" : "calendar.none");
    if (!asked.title) return asking("calendar.add.title", {}, "calendar.add.title");
    const words = oneLine(asked.title);
    if (words.length > MAX_TITLE_LENGTH) return failed("calendar.add.tooLong", { most: MAX_TITLE_LENGTH });
    const times = timesOf(asked, context);
    if ("ok" in times) return times;
    const { instants, ...local } = times;
    const [fromMs, untilMs] = instants ?? [local.startMs, local.endMs];
    if (untilMs <= fromMs || untilMs - fromMs > MAX_DAYS * DAY_MS)
      return failed("calendar.add.length", { most: MAX_DAYS });
    const event = { ...local, title: capitalised(words) };
    const day = dayOf(event.startMs);
    const told = describe(event, day, context);

    return reaching(async (reach, { data }) => {
      const days = { first: day, last: day, zone: settings.timeZone };
      const { events, staleSinceMs } = await reach.calendars.read(days, { ...reach, consented: [] }, LOOK_MS);
      const isThere = events.some((each) => eventKey(each) === eventKey(event));
      if (isThere && staleSinceMs === undefined) return done("calendar.already", told);
      const span = { fromMs: event.startMs, untilMs: event.endMs };
      const clash = events.find((each) => !event.allDay && !each.allDay && !each.free && overlaps(each, span));
      return reach.calendars.add({ ...event, instants }, reach).then(({ url, calendar }) => {
        const { id } = addNewest(ADDED_KEPT, added, { url, event, consented: reach.consented }, data);
        return {
          ...done("calendar.added", { ...told, calendar, clash: clash?.title || undefined }),
          undo: { id: "calendar.remove", slots: { id } },
          subject: { kind: "calendarAdded", slots: { id } },
        };
      }, refused);
    });
  },
});
