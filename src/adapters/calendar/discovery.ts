import { CalendarFailure } from "../../core/calendars.ts";

export interface Collection {
  url: string;
  name: string;
  writable: boolean;
}

const PROPERTIES = [
  "d:resourcetype",
  "d:displayname",
  "d:current-user-principal",
  "d:current-user-privilege-set",
  "c:calendar-home-set",
  "c:supported-calendar-component-set",
];

/** tsdav gives an element as its text, or as an object if the text was marked CDATA. */
const textOf = (element: unknown): string =>
  String((typeof element === "object" ? (element as { _cdata?: string })._cdata : element) ?? "");

/**
 * The calendars of events at an address, which may be a server's, a user's or one calendar's. tsdav's own discovery
 * is not used, since it swallows a question of consent and takes a refusal for an account with no calendars.
 */
export async function discover(address: string, send: (url: string, init?: RequestInit) => Promise<Response>) {
  const { propfind } = await import("tsdav");

  async function look(url: string, depth: "0" | "1") {
    let base = url;
    const answers = await propfind({
      url,
      depth,
      props: Object.fromEntries(PROPERTIES.map((name) => [name, {}])),
      async fetch(_, init) {
        const response = await send(url, init);
        base = response.url;
        return response;
      },
    });
    const resolved = (href: unknown) => (textOf(href) ? new URL(textOf(href), base).href : undefined);
    return answers.map(({ href, props = {} }) => {
      const kinds = [props.supportedCalendarComponentSet?.comp ?? []].flat().map((each) => each._attributes?.name);
      const rights = [props.currentUserPrivilegeSet?.privilege ?? []].flat().flatMap(Object.keys);
      const own = resolved(href)?.replace(/\/?$/, "/");
      const isCalendar = own && props.resourcetype?.calendar && (!kinds.length || kinds.includes("VEVENT"));
      return {
        principal: resolved(props.currentUserPrincipal?.href),
        home: resolved([props.calendarHomeSet?.href].flat()[0]),
        calendar: isCalendar && {
          url: own,
          name: textOf(props.displayname) || own.split("/").at(-2)!,
          writable: !rights.length || rights.some((right) => ["all", "write", "bind"].includes(right)),
        },
      };
    });
  }

  let [found] = await look(address, "0");
  if (found?.calendar) return [found.calendar as Collection];
  if (!found?.home && !found?.principal) [found] = await look(new URL("/.well-known/caldav", address).href, "0");
  const home = found?.home ?? (found?.principal && (await look(found.principal, "0"))[0]?.home);
  const calendars: Collection[] = home ? (await look(home, "1")).flatMap(({ calendar }) => calendar || []) : [];
  if (!calendars.length) throw new CalendarFailure("noCalendars");
  return calendars.sort((a, b) => a.name.localeCompare(b.name));
}
