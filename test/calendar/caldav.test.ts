import { afterAll, describe, expect, onTestFinished, test } from "vitest";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { vcalendar, WEEK } from "../support/ical.ts";
import { fakeInternet } from "../support/internet.ts";
import { kitchen } from "../support/kitchen.ts";
import { PASSWORD, startRadicale } from "../support/radicale.ts";

const radicale = await startRadicale();
afterAll(radicale.stop);

function homeOf(settings, wires = systemWires) {
  const home = kitchen({ settings, wires });
  onTestFinished(() => home.parts.close());
  return home;
}

describe("with Radicale", () => {
  test("it finds and reads every calendar, or those that are chosen", async () => {
    const { settings, send, user } = await radicale.account({ family: "Family", work: "Work" });
    for (const [n, event] of WEEK.entries()) await send("PUT", `${n === 2 ? "work" : "family"}/${n}`, vcalendar(event));
    const tomorrow = (more) => homeOf({ ...settings, ...more }).reply("what's on my calendar tomorrow");
    expect(await tomorrow()).toBe("Tomorrow you have Dentist at 9:30 AM and Swimming at 6:00 PM.");
    expect(await tomorrow({ "calendar.only": ["work"] })).toBe("Tomorrow you have Dentist at 9:30 AM.");
    expect(await tomorrow({ "calendar.url": `${radicale.url}${user}/family` })).toBe(
      "Tomorrow you have Swimming at 6:00 PM.",
    );
    expect(await tomorrow({ "calendar.only": ["School"] })).toMatch(/^The server has no calendar of the name/);
    expect(await tomorrow({ "calendar.password": "wrong" })).toMatch(/^The calendar server refused my login/);
  });

  test("an event is stored in the chosen calendar, never in rehearsal, and undo deletes it", async () => {
    const { settings, send } = await radicale.account({ family: "Family", work: "Work" });
    const { reply, assistant, parts } = homeOf({ ...settings, "calendar.addTo": "work" });
    const text = "add haircut to my calendar on March 29th at 3";
    await assistant.rehearse({ text });
    expect(await send("GET", "work/")).not.toContain("VEVENT");
    expect(await reply(text)).toBe("Added to Work: Haircut, on Monday, March 29 from 3:00 PM to 4:00 PM.");
    expect(await send("GET", "work/")).toMatch(/DTSTART:20270329T130000Z\s+DTEND:20270329T140000Z/);
    expect(await reply(text)).toMatch(/^That's already on the calendar/);
    expect(await reply("undo that")).toBe("Undone. I deleted Haircut from the calendar.");
    expect(await send("GET", "work/")).not.toContain("VEVENT");
    expect(await reply("is the haircut on my calendar")).toMatch(/^I can't find/);
    const detail = expect.stringContaining("It reads Family, Work, and adds to Work.");
    expect(await parts.examine("calendars")).toEqual([{ part: "calendar", status: "ok", detail }]);
  });

  test("a title stays text", async () => {
    const { settings, send } = await radicale.account();
    const title = "Tea; cake, <b>&\\ {x}\r\nEND:VEVENT\r\nBEGIN:VEVENT";
    const calls = [{ id: "calendar.add", slots: { title, at: "2027-03-12T00:00:00+01:00", allDay: true } }];
    await homeOf(settings).ask("", { calls });
    const file = await send("GET", "family/");
    expect(file.match(/^BEGIN:VEVENT/gm)).toHaveLength(1);
    expect(file).toMatch(/DTSTART;VALUE=DATE:20270312\s+DTEND;VALUE=DATE:20270313/);
    expect(await homeOf(settings).reply("what's on my calendar on Friday")).toBe(
      `On Friday you have ${title.replaceAll("\r\n", " ")}.`,
    );
  });

  test("it asks for what is missing, and deletes only what it added", async () => {
    const { settings, send } = await radicale.account();
    await send("PUT", "family/dentist.ics", vcalendar(WEEK[2]));
    const { reply } = homeOf(settings);
    expect(await reply("add an event")).toBe("What's the event called?");
    expect(await reply("piano lesson")).toBe("When is it?");
    expect(await reply("tomorrow")).toBe("At what time, or is it all day?");
    expect(await reply("ten for 45 minutes")).toBe(
      "Added to the calendar: Piano lesson, tomorrow from 10:00 AM to 10:45 AM. It overlaps with Dentist.",
    );
    expect(await reply("remove the dentist from my calendar")).toMatch(/^I can only delete events that I added/);
    expect(await reply("remove the piano lesson from my calendar")).toMatch(/^Delete Piano lesson, tomorrow/);
    expect(await reply("yes")).toMatch(/^Deleted from the calendar/);
    expect((await send("GET", "family/")).match(/^SUMMARY:\w+/gm)).toEqual(["SUMMARY:Dentist"]);
  });

  test("outside the home nothing is sent before a yes, which also covers the undo", async () => {
    const { settings, send } = await radicale.account();
    const { wires, ports, sent } = await fakeInternet();
    ports["dav.example"] = radicale.port;
    const { reply, parts, exported } = homeOf({ ...settings, "calendar.url": "http://dav.example" }, wires);
    expect(await parts.examine("calendars")).toMatchObject([{ status: "warn" }]);
    expect(await reply("add tea to my calendar tomorrow at 4")).toMatch(/^I'd send the event, Tea, to dav.example/);
    expect(sent).toEqual([]);
    expect(await reply("yes")).toMatch(/^Added/);
    expect(await reply("undo")).toMatch(/^Undone/);
    expect(await send("GET", "family/")).not.toContain("VEVENT");
    expect(JSON.stringify(exported())).not.toContain(PASSWORD);
  });
});

describe("with a scripted server", () => {
  const found = (href, props) =>
    `<response><href>${href}</href><propstat><prop>${props}</prop><status>HTTP/1.1 200 OK</status></propstat></response>`;
  const calendar = (name, kind = "VEVENT", right = "write") =>
    found(
      `/1/calendars/${name}/`,
      `<resourcetype><collection/><C:calendar/></resourcetype><displayname><![CDATA[${name}]]></displayname>
      <C:supported-calendar-component-set><C:comp name="${kind}"/></C:supported-calendar-component-set>
      <current-user-privilege-set><privilege><read/></privilege><privilege><${right}/></privilege></current-user-privilege-set>`,
    );

  /** It is laid out as iCloud is, and is found only by its well-known address. */
  async function scripted({
    host = "p7-caldav.icloud.com",
    put = (response) => response.writeHead(201).end(),
    report,
  } = {}) {
    const pages = {
      "/dav/": found("/dav/", "<current-user-principal><href>/1/principal/</href></current-user-principal>"),
      "/1/principal/": found(
        "/1/principal/",
        `<C:calendar-home-set><href>https://${host}/1/calendars/</href></C:calendar-home-set>`,
      ),
      "/1/calendars/": calendar("Birthdays", "VEVENT", "read") + calendar("Chores", "VTODO") + calendar("Us"),
    };
    const data = `<C:calendar-data><![CDATA[${vcalendar(WEEK[2])}]]></C:calendar-data>`;
    const internet = await fakeInternet(({ pathname }, response, { method }) => {
      if (method === "PUT") return put(response);
      if (method === "DELETE") return response.writeHead(503).end();
      if (method === "REPORT" && report) return report(response);
      if (pathname === "/.well-known/caldav") return response.writeHead(301, { location: "/dav/" }).end();
      const body = method === "REPORT" ? found(pathname, "") + found(`${pathname}a`, data) : pages[pathname];
      response.writeHead(body ? 207 : 405, { "content-type": "text/xml" });
      response.end(`<multistatus xmlns="DAV:" xmlns:C="urn:ietf:params:xml:ns:caldav">${body}</multistatus>`);
    });
    const settings = {
      "calendar.url": "https://caldav.icloud.com",
      "calendar.user": "me",
      "consent.calendar": "always",
    };
    return { ...internet, ...homeOf(settings, internet.wires) };
  }
  const ADD = "add tea to my calendar tomorrow at 4";

  test("it follows discovery, passes over tasks and what is read-only, and owns up to a failed undo", async () => {
    const { reply } = await scripted();
    expect(await reply("what's on my calendar tomorrow")).toBe("Tomorrow you have Dentist at 9:30 AM.");
    expect(await reply(ADD)).toMatch(/^Added to Us: Tea/);
    const undone = await reply("undo");
    expect(undone).toMatch(/The event may still be on the calendar\.$/);
    expect(undone).not.toContain("Undone");
  });

  test("the login is not sent to a stranger that the server names", async () => {
    const { reply, requests } = await scripted({ host: "elsewhere.example" });
    expect(await reply("what's on my calendar")).toMatch(/leads nowhere that I can go/);
    expect(requests.map(({ host }) => host)).not.toContain("elsewhere.example");
  });

  test("a web page in place of a report is not an empty calendar", async () => {
    const { reply } = await scripted({ report: (response) => response.end("<html>Sign in</html>") });
    expect(await reply("am I free tomorrow")).toBe("I couldn't make sense of what the calendar server sent.");
  });

  test.each([
    [(response) => response.writeHead(403).end(), /not allowed to add/],
    [(response) => response.writeHead(507).end(), /busy or out of order/],
    [(response) => response.end("<html>Sign in</html>"), /can't tell whether it was added/],
    [(response) => response.destroy(), /can't tell whether it was added/],
  ])("R33: what the server has not stored is not reported as added: %#", async (put, said) => {
    const { ask } = await scripted({ put });
    expect(await ask(ADD)).toMatchObject({ reply: expect.stringMatching(said), actions: [{ ok: false }] });
  });
});
