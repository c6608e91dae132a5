import * as fc from "fast-check";
import { describe, expect, test } from "vitest";
import { readCalendars } from "../../src/workers/calendar/read.ts";
import { timed, vcalendar, vevent } from "../support/ical.ts";

const dayOf = (date) => Date.parse(date) / 86_400_000;
const shown = (ms) => new Date(ms).toISOString().slice(5, 16).replace("T", " ");

function reading(file, first = "2027-03-01", last = "2027-03-31", zone = "Europe/Rome") {
  const days = { first: dayOf(first), last: dayOf(last), zone };
  return readCalendars({ kind: "feed", bodies: [[Buffer.from(file)]], days });
}

/** As "03-11 09:00 to 03-11 10:00 Title", soonest first. */
async function events(parts, ...range) {
  const read = await reading(vcalendar(...parts), ...range);
  expect(read.skipped).toBe(0);
  return read.events.map(({ startMs, endMs, title }) => `${shown(startMs)} to ${shown(endMs)} ${title}`).sort();
}
const starts = async (...given) => (await events(...given)).map((event) => event.slice(0, 11));

const outlookZone = (name) =>
  [
    `BEGIN:VTIMEZONE\r\nTZID:${name}`,
    "BEGIN:STANDARD\r\nDTSTART:16010101T020000\r\nTZOFFSETFROM:-0400\r\nTZOFFSETTO:-0500",
    "RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=1SU;BYMONTH=11\r\nEND:STANDARD",
    "BEGIN:DAYLIGHT\r\nDTSTART:16010101T020000\r\nTZOFFSETFROM:-0500\r\nTZOFFSETTO:-0400",
    "RRULE:FREQ=YEARLY;INTERVAL=1;BYDAY=2SU;BYMONTH=3\r\nEND:DAYLIGHT\r\nEND:VTIMEZONE",
  ].join("\r\n");

describe("zones", () => {
  test.each([
    ["America/New_York"],
    ["/mozilla.org/20050126_1/America/New_York"],
    ["Eastern Standard Time"],
    ["Eastern Standard Time", outlookZone("Eastern Standard Time")],
    ["Customized Time Zone", outlookZone("Customized Time Zone")],
    ['"(UTC-05:00) Bogota, New York"', outlookZone("(UTC-05:00) Bogota\\, New York")],
  ])("a weekly call in %s follows both changes of the clocks", async (name, ...zone) => {
    const call = vevent(`DTSTART;TZID=${name}:20200106T090000`, "DURATION:PT1H", "RRULE:FREQ=WEEKLY");
    const times = ["03-01 15:00", "03-08 15:00", "03-15 14:00", "03-22 14:00", "03-29 15:00"];
    expect(await starts([...zone, call])).toEqual(times);
  });

  test("UTC moves, while floating times and dates stay as written", async () => {
    const parts = [
      "DTSTART:20270310T030000Z",
      "DTSTART:20270310T090000",
      "DTSTART;VALUE=DATE:20270312",
      "DTSTART:20270313",
    ];
    expect(
      await starts(
        parts.map((line) => vevent(line)),
        "2027-03-01",
        "2027-03-31",
        "America/Los_Angeles",
      ),
    ).toEqual(["03-09 19:00", "03-10 09:00", "03-12 00:00", "03-13 00:00"]);
  });

  test("a flight ends in another zone, and a night shift spans the change of the clocks", async () => {
    const flight = vevent(
      "SUMMARY:Flight",
      "DTSTART;TZID=Europe/Rome:20270310T100000",
      "DTEND;TZID=America/New_York:20270310T130000",
    );
    const shift = vevent("SUMMARY:Shift", "DTSTART;TZID=Europe/Rome:20270327T220000", "DURATION:PT8H");
    expect(await events([flight, shift])).toEqual([
      "03-10 10:00 to 03-10 19:00 Flight",
      "03-27 22:00 to 03-28 07:00 Shift",
    ]);
  });

  test("Outlook's whole day stays on its day", async () => {
    const zoned = (name, day) => `${name};TZID=Tokyo Standard Time:202703${day}T000000`;
    const leave = vevent("SUMMARY:Leave", zoned("DTSTART", 10), zoned("DTEND", 12), "X-MICROSOFT-CDO-ALLDAYEVENT:TRUE");
    expect(await events([leave])).toEqual(["03-10 00:00 to 03-12 00:00 Leave"]);
  });
});

describe("recurrences", () => {
  const weekly = (...more) => timed("Yoga", "20260105T1800", "20260105T1900", "UID:yoga", ...more);
  const change = (of, start, end, ...more) =>
    timed("Late yoga", start, end, "UID:yoga", `RECURRENCE-ID;TZID=Europe/Rome:${of}00`, ...more);

  test("exceptions in any form, and moved, cancelled and added occurrences", async () => {
    const master = weekly(
      "RRULE:FREQ=WEEKLY;BYDAY=MO",
      "EXDATE:20270222T170000Z,20270301T170000Z",
      "EXDATE;VALUE=DATE:20270308",
      "RDATE;TZID=Europe/Rome:20270305T080000",
    );
    const changes = [
      change("20270315T1800", "20270316T2000", "20270316T2030"),
      change("20270322T1800", "20270322T1800", "20270322T1900", "STATUS:CANCELLED"),
      change("20270329T1800", "20270420T1800", "20270420T1900"),
      change("20270607T1800", "20270331T1800", "20270331T1900"),
    ];
    expect(await events([...changes, master])).toEqual([
      "03-05 08:00 to 03-05 09:00 Yoga",
      "03-16 20:00 to 03-16 20:30 Late yoga",
      "03-31 18:00 to 03-31 19:00 Late yoga",
    ]);
  });

  test("an invitation to one occurrence stands alone, and a cancelled series takes its changes with it", async () => {
    const one = change("20270315T1800", "20270316T2000", "20270316T2030");
    expect(await starts([one])).toEqual(["03-16 20:00"]);
    expect(await starts([one, weekly("RRULE:FREQ=WEEKLY", "STATUS:CANCELLED")])).toEqual([]);
  });

  test("a change can hold for all that follow", async () => {
    const onward = change("20270322T1800", "20270322T2000", "20270322T2100").replace(
      "-ID;",
      "-ID;RANGE=THISANDFUTURE;",
    );
    expect((await starts([weekly("RRULE:FREQ=WEEKLY"), onward])).slice(2)).toEqual([
      "03-15 18:00",
      "03-22 20:00",
      "03-29 20:00",
    ]);
  });

  test.each([
    ["20270301", "FREQ=WEEKLY;UNTIL=20270308T170000Z", ["03-01", "03-08"]],
    ["20270301", "FREQ=WEEKLY;UNTIL=20270308T165959Z", ["03-01"]],
    ["20270301", "FREQ=WEEKLY;UNTIL=20270308", ["03-01", "03-08"]],
    ["20270302", "FREQ=WEEKLY;UNTIL=20270301T225959Z", []],
    ["20270215", "FREQ=WEEKLY;COUNT=3", ["03-01"]],
    ["20170103", "FREQ=WEEKLY;WKST=SU;INTERVAL=2;BYDAY=TU,TH", ["03-02", "03-04", "03-16", "03-18", "03-30"]],
    ["20200131", "FREQ=MONTHLY;BYDAY=-1FR", ["03-26"]],
    ["20200131", "FREQ=MONTHLY", ["03-31"]],
    ["20200131", "FREQ=MONTHLY;BYDAY=MO,TU,WE,TH,FR;BYSETPOS=-1", ["03-31"]],
    ["20200312", "FREQ=YEARLY;BYDAY=TH;BYMONTH=3;BYSETPOS=2", ["03-11"]],
    ["16040312", "FREQ=YEARLY", ["03-12"]],
    ["20240229", "FREQ=YEARLY", []],
    ["20270101", "FREQ=DAILY;BYMONTH=2;BYMONTHDAY=30", []],
  ])("from %s, %s", async (day, rule, expected) => {
    const found = await starts([timed("It", `${day}T1800`, `${day}T1900`, `RRULE:${rule}`)]);
    expect(found).toEqual(expected.map((date) => `${date} 18:00`));
  });

  test("passing over the years gives what counting through them does", async () => {
    const rule = fc.tuple(
      fc.constantFrom("DAILY", "WEEKLY"),
      fc.integer({ min: 1, max: 9 }),
      fc.subarray(["MO", "WE", "SU"]),
    );
    const same = fc.asyncProperty(rule, fc.integer({ min: 10, max: 28 }), async ([often, interval, days], day) => {
      const text = `RRULE:FREQ=${often};INTERVAL=${interval}${days.length ? `;BYDAY=${days}` : ""}`;
      const by = (line) => starts([vevent(`DTSTART:202602${day}T080000`, line)]);
      expect(await by(text)).toEqual(await by(`${text};COUNT=9999`));
    });
    await fc.assert(same, { seed: 1, numRuns: 30 });
  });
});

describe("untidy files", () => {
  test("folds, escapes, alarms, stray lines and bare line feeds", async () => {
    const alarm = "BEGIN:VALARM\r\nUID:alarm\r\nSUMMARY:Alarm notification\r\nDURATION:PT5M\r\nEND:VALARM";
    const event = vevent(
      alarm,
      "DTSTART:20270310T090000",
      "DESCRIPTION:one\r\ntwo",
      "SUMMARY;LANGUAGE=en-GB:☕ Café\\, then\\nhome https://x.example/a",
    );
    const bytes = Buffer.from(`\uFEFF${vcalendar(event).replaceAll("\r", "")}`);
    const inside = bytes.indexOf("é") + 1;
    const folded = Buffer.concat([bytes.subarray(0, inside), Buffer.from("\n "), bytes.subarray(inside)]);
    const startMs = Date.parse("2027-03-10T09:00Z");
    expect(await reading(folded)).toEqual({
      events: [{ title: "Café, then home", startMs, endMs: startMs }],
      skipped: 0,
    });
  });

  const WEEKLY = ["03-10 09:00", "03-17 09:00"];
  test.each(
    Object.entries({
      "empty values": [
        "DTSTART:20270310T090000",
        "DTEND:",
        "EXDATE:",
        "RRULE:",
        "RRULE:FREQ=WEEKLY;COUNT=2",
        "RDATE: ",
      ],
      "spaces at the ends of lines": ["DTSTART:20270310T080000Z ", "RRULE:FREQ=WEEKLY;COUNT=2\t"],
      "a rule that ends in a semicolon": ["DTSTART:20270310T090000", "RRULE:FREQ=WEEKLY;COUNT=2;"],
      "Exchange's spaces in a rule": ["DTSTART:20270310T090000", "RRULE:FREQ=MONTHLY;COUNT=2;BYDAY=2WE, 3WE"],
      "lower case": ["dtstart:20270310t080000z", "rrule:freq=weekly;count=2"],
      "no seconds": ["DTSTART:20270310T0800Z", "RRULE:FREQ=WEEKLY;UNTIL=20270317T0800Z"],
      "dashes and colons": ["DTSTART:2027-03-10T08:00:00Z", "RRULE:FREQ=WEEKLY;COUNT=2"],
      "an offset": ["DTSTART:2027-03-10T03:00:00-05:00", "RRULE:FREQ=WEEKLY;COUNT=2"],
      "Outlook's name for UTC": ['DTSTART;TZID="tzone://Microsoft/Utc":20270310T080000', "RRULE:FREQ=WEEKLY;COUNT=2"],
      "Outlook's label for a zone that it does not define": [
        'DTSTART;TZID="(UTC+00:00) Dublin, Edinburgh, Lisbon, London":20270310T080000',
        "RRULE:FREQ=WEEKLY;COUNT=2",
      ],
      "a zone that is an offset": ["DTSTART;TZID=GMT+0530:20270310T133000", "RRULE:FREQ=WEEKLY;COUNT=2"],
      "a period": ["DTSTART:20270310T090000", "RDATE;VALUE=PERIOD:20270317T080000Z/PT1H"],
      "a broken zone beside it": ["DTSTART;TZID=W. Europe Standard Time:20270310T090000", "RRULE:FREQ=WEEKLY;COUNT=2"],
    }),
  )("an entry with %s", async (_, lines) => {
    expect(await starts(["BEGIN:VTIMEZONE\r\nbroken\r\nEND:VTIMEZONE", vevent(...lines)])).toEqual(WEEKLY);
  });

  test.each([
    ["old Mac line ends", (file) => file.replaceAll("\n", "")],
    ["doubled line ends", (file) => file.replaceAll("\r", "\r\r")],
    ["UTF-16", (file) => Buffer.from(`\uFEFF${file}`, "utf16le")],
    [
      "an event that lacks its end before it",
      (file) => file.replace("BEGIN:VEVENT", "BEGIN:VEVENT\r\nSUMMARY:x\r\n$&"),
    ],
  ])("a file with %s", async (_, saved) => {
    const { events } = await reading(saved(vcalendar(timed("Caf\r\n é", "20270310T0900", "20270310T1000"))));
    expect(events.map(({ title, startMs }) => `${shown(startMs)} ${title}`)).toEqual(["03-10 09:00 Café"]);
  });

  test("an entry that is broken or never ends is counted, and the others are kept", async () => {
    const bad = [
      vevent("SUMMARY:No start"),
      vevent("DTSTART:soon"),
      vevent("DTSTART:20270301T000000", "RRULE:FREQ=SECONDLY"),
    ];
    const { events: kept, skipped } = await reading(vcalendar(...bad, timed("Fine", "20270310T0900", "20270310T1000")));
    expect([kept.map(({ title }) => title), skipped]).toEqual([["Fine"], 3]);
  });

  test.each(["", "<html>Sign in</html>", vcalendar(vevent("DTSTART:20270310")).slice(0, -20)])(
    "what is no whole calendar is not an empty one: %#",
    (file) => expect(reading(file)).rejects.toThrow("not a whole calendar"),
  );
});
