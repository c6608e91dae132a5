import { contextOf } from "../assistant/household.ts";
import type { Hub } from "../assistant/hub.ts";
import type { Context } from "../core/action.ts";
import { CACHE, type Collection } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import { NetworkFailure } from "../core/network.ts";
import type { Log } from "../core/ports.ts";
import type { Reach } from "../core/reach.ts";
import type { Settings } from "../core/settings.ts";
import { DAY_MS, MINUTE_MS, weekdayOf } from "../language/time/calendar.ts";
import { instantOf } from "../language/time/zone.ts";
import { compose } from "../skills/briefing/compose.ts";
import { weatherOn } from "../skills/briefing/forecast.ts";
import { addNewest } from "../skills/common/newest.ts";
import { todayOf } from "../skills/common/now.ts";

const FORECAST_RENEWED_MS = 60 * MINUTE_MS;
const FORECAST_CHECK_MS = 10 * MINUTE_MS;
/** After a restart or a long ring it is still said this late. */
const LATEST_MS = 15 * MINUTE_MS;
const RINGING_CHECK_MS = 5000;

const given: Collection<{ key: string }> = { name: `${CACHE}briefing given` };

/** Keeps the forecast at hand for the briefing, and says the briefing at the time that is set. */
export function attendBriefing(hub: Hub, log: Log): { adjust(key: keyof Settings): void; close(): void } {
  const { household } = hub;
  const { clock } = household;
  const closing = new AbortController();
  const reach: Reach = { ...household.outside, consented: [], signal: closing.signal };
  let lastKey: string | undefined;

  /** Runs a job now, and again after the time that it gives. Returns how to start it afresh. */
  function repeating(job: (context: Context) => Promise<number | undefined>): () => Promise<void> {
    let cancel = (): void => {};
    closing.signal.addEventListener("abort", () => cancel());
    return async function run() {
      const context = contextOf(household);
      let againMs: number | undefined = FORECAST_CHECK_MS;
      try {
        againMs = await job(context);
        if (!closing.signal.aborted && context.data.changes().length) household.store.commit(context.data.changes());
      } catch (error) {
        if (!(error instanceof NetworkFailure)) log.warn(`The briefing was not prepared: ${messageOf(error)}`);
      }
      cancel();
      if (againMs !== undefined && !closing.signal.aborted) cancel = clock.after(againMs, () => void run());
    };
  }

  const prepare = repeating(async (context) => {
    const { "weather.place": town, "consent.weather": consent } = context.settings;
    if (!town || consent !== "always") return undefined;
    const lines = await weatherOn(todayOf(context), town, FORECAST_RENEWED_MS, reach, context);
    return lines.length ? FORECAST_CHECK_MS : FORECAST_RENEWED_MS;
  });

  const announce = repeating(async (context) => {
    const { data, nowMs, settings } = context;
    const { "briefing.at": at, "briefing.days": days, timeZone, muted } = settings;
    if (!at) return undefined;
    // Looking on every minute also follows a jump of the clock.
    const nextMinuteMs = MINUTE_MS - (nowMs % MINUTE_MS);
    const day = todayOf(context);
    const lateMs = nowMs - instantOf(day * DAY_MS + Date.parse(`1970-01-01T${at}Z`), timeZone);
    const wanted = days === "all" || (days === "weekends") === weekdayOf(day) > 5;
    const key = `${day} ${at}`;
    if (!wanted || lateMs < 0 || lateMs >= LATEST_MS) return nextMinuteMs;
    if (key === lastKey || data.all(given).some((each) => each.key === key)) return nextMinuteMs;
    // An alarm that is set for this same minute may be about to start.
    if (lateMs < RINGING_CHECK_MS || hub.status().ringing) return RINGING_CHECK_MS;
    lastKey = key;
    addNewest(1, given, { key }, data);
    // With the microphone off, nobody could tell it to stop.
    if (!muted) hub.say(hub.worded((await compose(day, false, reach, context)).lines));
    return nextMinuteMs;
  });

  void prepare();
  void announce();
  return {
    adjust(key) {
      if (key === "weather.place" || key === "consent.weather") void prepare();
      if (key === "briefing.at") void announce();
    },
    close: () => closing.abort(),
  };
}
