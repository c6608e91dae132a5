import { join } from "node:path";
import { caldavAccount } from "../adapters/calendar/caldav.ts";
import { examineSource } from "../adapters/calendar/findings.ts";
import { createKeeper } from "../adapters/calendar/keeper.ts";
import { linkSource } from "../adapters/calendar/link.ts";
import { openSnapshots } from "../adapters/calendar/snapshots.ts";
import { errandOf } from "../adapters/calendar/source.ts";
import { CalendarFailure, type Calendars, DAYS_AHEAD, DAYS_BACK, type Days, eventKey } from "../core/calendars.ts";
import { NetworkFailure } from "../core/network.ts";
import { linksIn } from "../core/setting-groups/calendar.ts";
import { dayAt } from "../language/time/wording.ts";
import { attendBriefing } from "./briefing.ts";
import type { Part, PartOptions } from "./part.ts";

const MINUTE_MS = 60_000;
/** Keeps what was read yesterday, or before a long time offline, good for a search of the year ahead. */
const SPARE_DAYS = 30;

export function openCalendars({ folder, settings, network, clock, log, running }: PartOptions): Part<Calendars> {
  const snapshots = openSnapshots(join(folder, "calendars.json"), log);
  let opened: ReturnType<typeof open> | undefined;
  let briefing: ReturnType<typeof attendBriefing> | undefined;
  let cancelRound = (): void => {};

  function usualDays(): Days {
    const today = dayAt(clock.wallMs(), settings());
    return { first: today - DAYS_BACK, last: today + DAYS_AHEAD + SPARE_DAYS, zone: settings().timeZone };
  }

  function open() {
    const { "calendar.url": url, "calendar.links": links, "calendar.refreshMinutes": minutes } = settings();
    const account = url ? caldavAccount(url, settings(), network, clock) : undefined;
    const sources = [account ?? [], linksIn(links).map((link, n) => linkSource(link, n + 1, network))].flat();
    // The two minutes are for a round that is under way.
    const freshMs = (running ? minutes + 2 : 1) * MINUTE_MS;
    const entry = new URL("../workers/calendar.ts", import.meta.url);
    const keeper = createKeeper({ sources, snapshots, usualDays, freshMs, running, entry, clock, log });
    return { account, sources, keeper };
  }

  function current(): ReturnType<typeof open> {
    opened ??= open();
    return opened;
  }

  function writing() {
    const { account, keeper } = current();
    if (!account) throw new CalendarFailure("noCalendars");
    return { account, keeper };
  }

  /** Reads every source ahead of time, one by one. If the network is not up yet, it is soon back. */
  async function round(): Promise<void> {
    cancelRound();
    const own = current();
    let failed = false;
    for (const source of own.sources) {
      const { error } = await own.keeper.refresh(source, []);
      failed ||= error instanceof NetworkFailure && error.reason === "unreachable";
    }
    if (own !== opened || !own.sources.length) return;
    const minutes = Math.min(settings()["calendar.refreshMinutes"], failed ? 2 : Infinity);
    cancelRound = clock.after(minutes * MINUTE_MS, () => void round());
  }

  function shut(): void {
    cancelRound();
    opened?.keeper.close();
    opened = undefined;
  }

  return {
    port: {
      read: (days, permission, patienceMs) => current().keeper.read(days, permission, patienceMs),
      async add({ instants, ...event }, permission) {
        const { account, keeper } = writing();
        const errand = errandOf(permission, { key: "consent.calendar.add", data: { title: event.title } });
        const target = await account.target(errand);
        const several = (await account.calendars(errand)).length > 1;
        const url = await account.put({ ...event, instants }, target, errand);
        await keeper.amend(account, (events) => [...events, event]);
        return { url, calendar: several ? target.name : undefined };
      },
      async remove(url, event, permission) {
        const { account, keeper } = writing();
        await account.remove(url, errandOf(permission, { key: "consent.calendar.remove", data: {} }));
        await keeper.amend(account, (events) => events.filter((each) => eventKey(each) !== eventKey(event)));
      },
    },
    attend(hub) {
      briefing = attendBriefing(hub, log);
      void round();
    },
    adjust(key) {
      briefing?.adjust(key);
      if (!/^(calendar\.|consent\.calendar$|timeZone$)/.test(key)) return;
      shut();
      void current().keeper.prune();
      if (briefing) void round();
    },
    examine: () => Promise.all(current().sources.map((source) => examineSource(source, current().keeper))),
    async close() {
      briefing?.close();
      briefing = undefined;
      shut();
      await snapshots.settled();
    },
  };
}
