import { expect, test } from "vitest";
import { kitchen } from "../support/kitchen.ts";
import { converse } from "../support/talk.ts";

test("tells the time elsewhere", () =>
  converse(`
    what time is it in Tokyo > It's 11:00 PM in Tokyo.
    and in India > It's 7:30 PM in India.
    what's the time in Auckland > It's 3:00 AM on Thursday in Auckland.
    what time is it in the United States > It's 9:00 AM in New York. Other parts of the United States differ.
    what time is it in Perth, Australia > It's 10:00 PM in Perth, Australia.
    what time is it in Paris, Texas > It's 8:00 AM in Paris, Texas.
    what time is it in Pacific time > It's 6:00 AM Pacific time.
    what time is it in Narnia > I don't know the time zone of Narnia. Try its country, or a big city nearby.`));

test("tells dates, and the days until them", () =>
  converse(`
    what's the date tomorrow > That's Thursday, March 11, 2027.
    what day is the 4th of July > That's Sunday, July 4, 2027.
    when is Thanksgiving > That's Thursday, November 25, 2027.
    when is Friday the 13th > That's Friday, August 13, 2027.
    how many days until Christmas > 290 days, until Saturday, December 25, 2027.
    how many weeks until Easter > 2 weeks and 4 days, until Sunday, March 28, 2027.
    how many days until June > 83 days, until Tuesday, June 1, 2027.
    what date is next week > That's from March 15 to March 21.
    what day is February 30 > There's no such date.
    what day is 5/3 > Do you mean May 3 or March 5?
    the third of May > That's Monday, May 3, 2027.`));

test.each([
  [2024, "March 31"],
  [2038, "April 25"],
  [2049, "April 18"],
  [2076, "April 19"],
])("Easter %s is on %s", (year, date) =>
  kitchen()
    .reply(`when is Easter ${year}`)
    .then((reply) => expect(reply).toContain(date)),
);

test.each(["what time is it", "tell me the time", "what's the date"])("nothing is waited for after %s", (text) => {
  expect(kitchen().household.language().match(text).ending).toBe("closed");
});

test("every place of the pack has a real zone", () => {
  const { places, mainZones } = kitchen().household.language().pack.time;
  for (const timeZone of [...Object.keys(places), ...mainZones]) {
    expect(() => new Intl.DateTimeFormat("en", { timeZone })).not.toThrow();
  }
});
