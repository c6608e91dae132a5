import * as fc from "fast-check";
import { toCardinal, toOrdinal } from "n2words/en-US";
import { Temporal } from "temporal-polyfill";
import { describe, expect, test } from "vitest";
import { createLexicon } from "../../src/language/lexicon.ts";
import { slotParsers } from "../../src/language/slots/parsers.ts";
import { turned } from "../../src/language/time/wording.ts";
import { textsOf, wordsOf } from "../../src/language/words.ts";
import { loadPack } from "../../src/wiring/household.ts";

const pack = await loadPack("en");
const parsers = slotParsers(pack, createLexicon(pack));
const holds = (property, numRuns = 200) => fc.assert(property, { seed: 7, numRuns });
const between = (min, max) => fc.integer({ min, max });

/** As the grammar does it: every word has to fit, from its first letter on. */
function parse(name, text) {
  const words = wordsOf(text);
  const parser = parsers[name];
  const fits = words.every(({ text }, n) => parser.fitStart(text[0]) && parser.fit(text, words.slice(0, n)));
  return fits ? parser.parse(words) : undefined;
}

function resolve(text, { type = "moment", now = "2027-03-10T15:00+01:00", timeZone = "Europe/Rome", ...slots } = {}) {
  const at = parse("looseMoment", text);
  return at && parsers[type].resolve("at", { id: "", slots: { at, ...slots } }, { nowMs: Date.parse(now), timeZone });
}
const local = (text, options) => resolve(text, options)?.at?.slice(5, 16);

describe("numbers", () => {
  test.each([
    ["minus five", -5],
    ["-2.5", -2.5],
    ["a couple of", 2],
    ["half a dozen", 6],
    ["three quarters", 0.75],
    ["two and a half", 2.5],
    ["a hundred and three quarters", 100.75],
    ["1 1/2", 1.5],
    ["ten, no, fifteen", 15],
    ["two of", undefined],
    ["twenty third", undefined],
    ["ten, no", undefined],
  ])("%s is %s", (text, value) => expect(parse("number", text)).toBe(value));

  test("any whole number is read, in words and in figures", () =>
    holds(
      fc.property(between(-999_999, 999_999), (value) => {
        expect(parse("number", toCardinal(value))).toBe(value);
        expect(parse("number", value.toLocaleString("en"))).toBe(value);
      }),
    ));
});

test("any length of time is read, and a correction replaces it", () =>
  holds(
    fc.property(between(1, 23), between(1, 59), between(1, 59), fc.constantFrom(String, toCardinal), (h, m, s, say) => {
      expect(parse("duration", `${say(h)} hours ${say(m)} minutes and ${say(s)} seconds`)).toBe(h * 3600 + m * 60 + s);
      expect(parse("duration", `${say(m)} and a half minutes`)).toBe(m * 60 + 30);
      expect(parse("duration", `${say(m)} minutes, no, ${say(s)}`)).toBe(s * 60);
    }),
  ));

describe("times, on a Wednesday at 15:00", () => {
  test.each([
    ...["6:30", "6.30", "630", "six thirty", "half past six", "half six", "18:30"].map((text) => [text, "03-10T18:30"]),
    ["7 a.m.", "03-11T07:00"],
    ["07:00", "03-11T07:00"],
    ["at five", "03-10T17:00"],
    ["at two", "03-11T14:00"],
    ["quarter to eight tonight", "03-10T19:45"],
    ["ten to one", "03-11T12:50"],
    ["quarter to noon", "03-11T11:45"],
    ["quarter to midnight", "03-10T23:45"],
    ["midnight", "03-11T00:00"],
    ["Friday at midnight", "03-13T00:00"],
    ["tonight at one", "03-11T01:00"],
    ["today at seven", "03-10T19:00"],
    ["in twenty minutes", "03-10T15:20"],
    ["in ten, no, fifteen minutes", "03-10T15:15"],
    ["the day after tomorrow at nine", "03-12T09:00"],
    ["tomorrow at five", "03-11T17:00"],
    ["Wednesday at nine", "03-17T09:00"],
    ["Wednesday at four", "03-10T16:00"],
    ["next Friday at noon", "03-19T12:00"],
    ["a week on Friday at nine", "03-19T09:00"],
    ["the 3rd of May at nine", "05-03T09:00"],
    ["13/5 at nine", "05-13T09:00"],
    ["two days before Easter at ten", "03-26T10:00"],
    ["at five, no, six", "03-10T18:00"],
    ["seven pm tomorrow, sorry, eight", "03-11T20:00"],
    ["Friday at nine, I mean Saturday", "03-13T09:00"],
  ])("%s is %s", (text, expected) => expect(local(text)).toBe(expected));

  test("alarms and wake-ups lean to the morning", () => {
    expect(local("tomorrow at five", { type: "alarmTime" })).toBe("03-11T05:00");
    expect(local("seven", { type: "alarmTime" })).toBe("03-10T19:00");
    expect(local("seven", { type: "alarmTime", waking: true })).toBe("03-11T07:00");
    expect(local("four", { type: "alarmTime", waking: true })).toBe("03-10T16:00");
  });

  test("an alarm for tomorrow, set after midnight, is for the coming morning", () => {
    expect(local("tomorrow at seven", { type: "alarmTime", now: "2027-03-11T00:30+01:00" })).toBe("03-11T07:00");
  });

  test.each(["25:00", "at 6:75", "at five at six", "13 am", "in ten minutes at five", "the 32nd", "at"])(
    "%s is no moment",
    (text) => expect(parse("looseMoment", text)).toBeUndefined(),
  );

  test.each(["two", "350", "twenty minutes", "May", "Christmas", "night", "the second"])(
    "%s is no moment in the middle of free text",
    (text) => expect(parse("moment", text)).toBeUndefined(),
  );

  test.each([
    ["5/3 at nine", "either"],
    ["February 30 at nine", "noSuchDay"],
    ["Friday the 13th at nine", "otherWeekday"],
    ["next week at nine", "whichDay"],
  ])("%s is not guessed", (text, trouble) => {
    expect(resolve(text).at).toBeUndefined();
    expect(resolve(text).trouble).toHaveProperty(trouble);
  });

  test("resolving again changes nothing", () => {
    const slots = resolve("every weekday at seven");
    expect(parsers.moment.resolve("at", { id: "", slots }, { nowMs: 0, timeZone: "UTC" })).toEqual(slots);
  });

  const zones = fc.constantFrom("Europe/Rome", "America/Los_Angeles", "Asia/Kathmandu", "Pacific/Auckland");
  const instants = between(0, 3 * 365 * 1440).map((minutes) =>
    new Date(Date.UTC(2027, 0, 1, 0, minutes)).toISOString(),
  );

  test("any time of day, however it is put, is the next such time in any zone", () =>
    holds(
      fc.property(between(4, 23), between(1, 59), zones, instants, (hour, minute, timeZone, now) => {
        const [h, mm, half] = [hour % 12 || 12, String(minute).padStart(2, "0"), hour < 12 ? "a.m." : "p.m."];
        const spoken = `${toCardinal(h)} ${minute < 10 ? "oh" : ""} ${toCardinal(minute)}`;
        for (const text of [`${h}:${mm}`, `${h}.${mm}`, `${h}${mm}`, spoken, `${minute} minutes past ${h}`]) {
          const { at } = resolve(`${text} ${half}`, { now, timeZone });
          expect(Temporal.Instant.from(at).toZonedDateTimeISO(timeZone)).toMatchObject({ hour, minute });
          expect(Date.parse(at) - Date.parse(now)).toSatisfy((ms) => ms > 0 && ms <= 25 * 3_600_000);
        }
      }),
      60,
    ));

  test("any date is read either way round", () =>
    holds(
      fc.property(between(1, 365), (ahead) => {
        const date = Temporal.PlainDate.from("2027-03-10").add({ days: ahead });
        const month = date.toLocaleString("en", { month: "long" });
        for (const text of [`the ${toOrdinal(date.day)} of ${month}`, `${month} ${date.day}`]) {
          expect(resolve(`${text} at noon`).at).toContain(`${date}T12:00`);
        }
      }),
      60,
    ));

  test("no run of its own words makes it throw, or gives a time that is no time", () => {
    const own = [...pack.time.patterns, ...Object.values(pack.time.rules)].join(" ").replace(/\{.*?\}|<.*?>/g, " ");
    const pieces = ["at 9", "31st", "february", "friday", "every", "12", "2028", "5/3", "next", "month", "two", "days"];
    const word = fc.oneof(fc.constantFrom(...textsOf(own)), fc.constantFrom(...pieces), fc.constantFrom(...pieces));
    holds(
      fc.property(fc.array(word, { minLength: 1, maxLength: 4 }), (words) => {
        const at = resolve(`${words.join(" ")} at 7`)?.at;
        expect(at === undefined || Date.parse(at) > 0).toBe(true);
      }),
      1500,
    );
  });
});

describe("recurrences", () => {
  test.each([
    ["every weekday", { every: "week", weekdays: [1, 2, 3, 4, 5] }, "03-11"],
    ["every Monday to Friday", { every: "week", weekdays: [1, 2, 3, 4, 5] }, "03-11"],
    ["at weekends", { every: "week", weekdays: [6, 7] }, "03-13"],
    ["every other day", { every: "day", interval: 2 }, "03-11"],
    ["Mondays and Thursdays", { every: "week", weekdays: [1, 4] }, "03-11"],
    ["every two weeks on Friday", { every: "week", interval: 2, weekdays: [5] }, "03-12"],
    ["the first of every month", { every: "month", day: 1 }, "04-01"],
    ["the last Friday of every month", { every: "month", nth: -1, weekdays: [5] }, "03-26"],
    ["every year on May 3rd", { every: "year", month: 5, day: 3 }, "05-03"],
    ["every weekday except Friday", { every: "week", weekdays: [1, 2, 3, 4] }, "03-11"],
    ["every day but Thursdays", { every: "week", weekdays: [1, 2, 3, 5, 6, 7] }, "03-12"],
    ["every day starting Monday", { every: "day" }, "03-15"],
  ])("%s", (text, repeat, day) => {
    expect(resolve(`${text} at 9 am`).repeat).toEqual({ interval: 1, ...repeat });
    expect(local(`${text} at 9 am`)).toBe(`${day}T09:00`);
  });

  test("any set of weekdays is read in any order", () =>
    holds(
      fc.property(fc.shuffledSubarray([1, 2, 3, 4, 5, 6, 7], { minLength: 1, maxLength: 6 }), (weekdays) => {
        const names = new Intl.ListFormat("en").format(weekdays.map((weekday) => pack.time.weekdays[weekday - 1][0]));
        expect(resolve(`every ${names} at 9`).repeat.weekdays).toEqual(weekdays.toSorted());
      }),
    ));
});

test.each([
  ["call my mum", "call your mum"],
  ["I am meeting Bob, and I'm late", "you are meeting Bob, and you're late"],
  ["renew our US visas", "renew your US visas"],
  ["buy thank you cards from me.com", "buy thank you cards from me.com"],
])("%s is said back as %s", (text, expected) => expect(turned(text, pack.time.persons)).toBe(expected));
