import { randomUUID } from "node:crypto";
import { isIP } from "node:net";
import { CalendarFailure, type Days, type NewEvent } from "../../core/calendars.ts";
import { type Errand, type Network, NetworkFailure } from "../../core/network.ts";
import type { Clock } from "../../core/ports.ts";
import type { Settings } from "../../core/settings.ts";
import { type Collection, discover } from "./discovery.ts";
import { chunksOf, refusalOf, type Source } from "./source.ts";

const REDISCOVER_MS = 3_600_000;
const MAX_CALENDARS = 30;
const DAY_MS = 86_400_000;
/** What Nextcloud, iCloud and others call the calendar that an account starts with. */
const FIRST_CALENDAR = /\/(personal|home|default|calendar)\/$/i;

export interface Account extends Source {
  calendars(errand: Errand): Promise<Collection[]>;
  /** Where new events go. */
  target(errand: Errand): Promise<Collection>;
  put(event: NewEvent, calendar: Collection, errand: Errand): Promise<string>;
  remove(url: string, errand: Errand): Promise<void>;
}

const stampOf = (ms: number): string => new Date(ms).toISOString().replace(/[-:]|\.\d+/g, "");

/** A day wider at each end, since the server has its own idea of when a day begins. */
const queryOf = ({ first, last }: Days): string => `<?xml version="1.0" encoding="utf-8"?>
<c:calendar-query xmlns:d="DAV:" xmlns:c="urn:ietf:params:xml:ns:caldav">
<d:prop><d:getetag/><c:calendar-data/></d:prop>
<c:filter><c:comp-filter name="VCALENDAR"><c:comp-filter name="VEVENT">
<c:time-range start="${stampOf((first - 1) * DAY_MS)}" end="${stampOf((last + 2) * DAY_MS)}"/>
</c:comp-filter></c:comp-filter></c:filter>
</c:calendar-query>`;

async function fileOf({ title, startMs, endMs, instants }: NewEvent, uid: string, nowMs: number): Promise<string> {
  const { default: ICAL } = await import("ical.js");
  const timeOf = (ms: number) => ICAL.Time.fromJSDate(new Date(ms), true);
  const dateOf = (ms: number) => ICAL.Time.fromDateString(new Date(ms).toISOString().slice(0, 10));
  const [dtstart, dtend] = instants?.map(timeOf) ?? [startMs, endMs].map(dateOf);
  function component(name: string, values: Record<string, unknown>) {
    const made = new ICAL.Component(name);
    for (const [key, value] of Object.entries(values)) made.addPropertyWithValue(key, value as string);
    return made;
  }
  const file = component("vcalendar", { version: "2.0", prodid: "-//Skillet//EN" });
  file.addSubcomponent(component("vevent", { uid, dtstamp: timeOf(nowMs), dtstart, dtend, summary: title }));
  return `${file}\r\n`;
}

/** The login goes only to the host that was set and those under it, and never out of TLS. iCloud has many hosts. */
function isTrusted({ hostname, protocol }: URL, server: URL): boolean {
  if (server.protocol === "https:" && protocol !== "https:") return false;
  if (hostname === server.hostname) return true;
  const domain = server.hostname.endsWith(".icloud.com") ? "icloud.com" : server.hostname;
  return !isIP(hostname) && hostname.endsWith(`.${domain}`);
}

export function caldavAccount(address: string, settings: Settings, network: Network, clock: Clock): Account {
  const { "calendar.user": user, "calendar.password": password = "" } = settings;
  const { "calendar.only": only, "calendar.addTo": addTo } = settings;
  const server = new URL(address);
  let known: { calendars: Collection[]; atMs: number } | undefined;
  const isNamed = (name: string) => (calendar: Collection) => calendar.name.toLowerCase() === name.toLowerCase();

  async function send(url: string, init: RequestInit, errand: Errand): Promise<Response> {
    if (!isTrusted(new URL(url), server)) throw new CalendarFailure("badAddress");
    const headers = new Headers(init.headers);
    if (user) headers.set("authorization", `Basic ${Buffer.from(`${user}:${password}`).toString("base64")}`);
    const response = await network.fetch(errand)(url, { ...init, headers });
    // A redirect to another host is followed without the login.
    if (response.status !== 401 || new URL(response.url).origin === new URL(url).origin) return response;
    await response.body?.cancel();
    return send(response.url, init, errand);
  }

  async function all(errand: Errand): Promise<Collection[]> {
    if (known && clock.steadyMs() - known.atMs < REDISCOVER_MS) return known.calendars;
    const calendars = await discover(address, async (url, init = {}) => {
      const response = await send(url, init, errand);
      if (response.status === 401 || response.status === 429 || response.status >= 500) throw await refusalOf(response);
      const bounded = new Response((await network.text(response, errand)) || null, response);
      return Object.defineProperty(bounded, "url", { value: response.url });
    });
    known = { calendars, atMs: clock.steadyMs() };
    return calendars;
  }

  /** After a refusal the calendars are looked for again, as one may have been moved or deleted. */
  async function checked(response: Response): Promise<Response> {
    if (response.ok) return response;
    known = undefined;
    throw await refusalOf(response);
  }

  async function calendars(errand: Errand): Promise<Collection[]> {
    const found = await all(errand);
    if (![...only, addTo ?? []].flat().every((name) => found.some(isNamed(name)))) known = undefined;
    if (!only.every((name) => found.some(isNamed(name)))) throw new CalendarFailure("unknownName");
    const names = only.length ? [...only, addTo ?? []].flat() : undefined;
    return found.filter((calendar) => names?.some((name) => isNamed(name)(calendar)) ?? true);
  }

  return {
    identity: JSON.stringify([address, user, only, only.length && addTo]),
    label: `CalDAV (${server.host})`,
    calendars,
    async download(days, _etag, errand) {
      const chosen = await calendars(errand);
      if (chosen.length > MAX_CALENDARS) throw new CalendarFailure("tooBig");
      const init = { method: "REPORT", headers: { depth: "1", "content-type": "text/xml" }, body: queryOf(days) };
      const bodies = chosen.map(async ({ url }) => chunksOf(await checked(await send(url, init, errand))));
      return { kind: "report", bodies: await Promise.all(bodies) };
    },
    async target(errand) {
      const among = (await calendars(errand)).filter(addTo ? isNamed(addTo) : () => true);
      if (!among.length) throw new CalendarFailure("unknownName");
      const writable = among.filter((calendar) => calendar.writable);
      if (!writable[0]) throw new CalendarFailure("readOnly");
      return writable.find(({ url }) => FIRST_CALENDAR.test(url)) ?? writable[0];
    },
    async put(event, calendar, errand) {
      const uid = randomUUID();
      const url = `${calendar.url}${uid}.ics`;
      const headers = { "content-type": "text/calendar; charset=utf-8", "if-none-match": "*" };
      const body = await fileOf(event, uid, clock.wallMs());
      // With the server known to be there, silence after the request leaves it open whether the event was stored.
      await network.knock(url, errand);
      const response = await send(url, { method: "PUT", headers, body }, errand).catch((error: unknown) => {
        throw error instanceof NetworkFailure ? new CalendarFailure("unconfirmed") : error;
      });
      if (response.status === 403) throw await refusalOf(response).then(() => new CalendarFailure("readOnly"));
      await (await checked(response)).body?.cancel();
      // A login page answers 200 to anything.
      if (response.status !== 201 && response.status !== 204) throw new CalendarFailure("unconfirmed");
      return url;
    },
    async remove(url, errand) {
      const response = await send(url, { method: "DELETE" }, errand);
      await (response.status === 404 ? response : await checked(response)).body?.cancel();
    },
  };
}
