import * as fc from "fast-check";
import { describe, expect, it } from "vitest";
import { namesOf } from "../../src/assistant/household.ts";
import { importInto } from "../../src/assistant/import.ts";
import { kitchen } from "../support/kitchen.ts";

const language = kitchen().household.language();
const itemsIn = (text) => language.match(text)?.calls[0].slots.items;
const textsOn = (k, list = "shopping") => k.exported().lists[list]?.flatMap((item) => (item.tickedAt ? [] : item.text));

async function after(...requests) {
  const k = kitchen();
  let last = "";
  for (const request of requests) last = await k.reply(request);
  return { ...k, last };
}

describe("items", () => {
  it.each([
    ["toast and butter", ["toast", "butter"]],
    ["mac and cheese", ["mac and cheese"]],
    ["mac and cheese and some peas", ["mac and cheese", "peas"]],
    ["Ben and Jerry's and milk", ["Ben & Jerry's", "milk"]],
    ["Marks & Spencer biscuits", ["Marks & Spencer biscuits"]],
    ["eggs milk and butter", ["eggs", "milk", "butter"]],
    ["one and a half kilos of potatoes", ["one and a half kilos of potatoes"]],
    ["eggs and milk, no, oat milk", ["eggs", "oat milk"]],
    ["two lemons, sorry, three", ["three lemons"]],
    ["bread with no nuts", ["bread with no nuts"]],
  ])("splits %s as a cook means it (R42)", (said, items) => {
    expect(itemsIn(`add ${said} to the list`)).toEqual(items);
  });

  it.each([
    ["wash and dry the dishes", ["wash and dry the dishes"]],
    ["buy milk and eggs", ["buy milk and eggs"]],
    ["wash the sheets and hang them out", ["wash the sheets and hang them out"]],
    ["call mum and book the dentist", ["call mum", "book the dentist"]],
    ["say sorry to Ann", ["say sorry to Ann"]],
    ["clean the oven, no, the fridge", ["clean the fridge"]],
  ])("keeps the to-do %s whole", (said, items) => {
    expect(itemsIn(`put ${said} on my to do list`)).toEqual(items);
  });

  it("gives back any known things, and removing them leaves nothing", async () => {
    const { aisles } = language.pack.items;
    const things = fc.constantFrom(...Object.values(aisles).flat());
    const some = fc.uniqueArray(things, { minLength: 1, maxLength: 5, selector: language.lexicon.keyOf });
    await fc.assert(
      fc.asyncProperty(some, fc.constantFrom("", "some ", "the "), async (items, article) => {
        const said = items.map((item) => article + item).join(", ");
        const k = await after(`add ${said} to the list`, `add ${said} to the list`);
        expect(textsOn(k).map(language.lexicon.keyOf)).toEqual(items.map(language.lexicon.keyOf));
        await k.ask(`remove ${said} from the list`);
        expect(textsOn(k)).toEqual([]);
      }),
      { seed: 42, numRuns: 150 },
    );
  });

  it.each(["Add milk to the shopping list.", "Add milk to the list.", "What's on my list?"])(
    "ends %s at once",
    (text) => {
      expect(language.match(text).ending).toBe("closed");
    },
  );

  it.each(["don't add milk to the list", "a latte with oat milk", "add this song to my play list"])(
    "leaves %s alone",
    (text) => {
      expect(language.match(text)?.calls[0].id ?? "").not.toMatch(/^list/);
    },
  );
});

describe("a list", () => {
  it.each(["my ", "the ", ""])('adds, reads and removes with "%s" (R44)', async (article) => {
    const k = kitchen();
    expect(await k.reply(`add ${article}apples to ${article}shopping list`)).toBe("Added apples.");
    expect(await k.reply(`read ${article}shopping list`)).toBe("You have 1 item on the shopping list: apples.");
    expect(await k.reply(`remove ${article}apples from ${article}shopping list`)).toBe("Removed apples.");
    expect(textsOn(k)).toEqual([]);
  });

  it.each([
    [["add eggs", "add an egg to the list"], ["eggs"]],
    [["add a litre of milk", "add 500 ml of milk"], ["1.5 liters of milk"]],
    [["add milk", "add two litres of milk"], ["2 liters of milk"]],
    [["add a can of beans", "add two cans of beans"], ["3 cans of beans"]],
    [["add a dozen eggs", "add half a dozen eggs"], ["18 eggs"]],
    [["add a lemon", "add another lemon"], ["2 lemons"]],
    [["add five lemons", "remove two lemons", "remove a lemon"], ["2 lemons"]],
    [["add two litres of milk", "remove milk"], []],
    [
      ["add five spice", "add 7 up to the list", "add five spice"],
      ["five spice", "7 up"],
    ],
    [["add milk", "and eggs", "remove it"], ["milk"]],
    [["add milk", "no, I meant oat milk"], ["oat milk"]],
    [["add milk", "replace milk with cream on the list", "undo that"], ["milk"]],
    [["is rice on the list", "add it"], ["rice"]],
    [["add milk and eggs", "remove the first item from the list"], ["eggs"]],
    [["add milk to the shipping list"], ["milk"]],
    [["put laundry on my to do list", "add milk"], ["milk"]],
    [["add milk", "clear the list", "no"], ["milk"]],
    [["add milk", "clear the list", "yes"], []],
    [["add milk", "clear the list", "yes", "undo that"], ["milk"]],
  ])("after %j has %j", async (requests, items) => {
    expect(textsOn(await after(...requests))).toEqual(items);
  });

  it("asks before it removes something that is only alike", async () => {
    const k = await after("add peanut butter", "remove butter");
    expect(k.last).toBe("Do you mean peanut butter, on the shopping list?");
    expect(textsOn(k)).toEqual(["peanut butter"]);
    expect(await k.reply("yes")).toBe("Removed peanut butter.");
  });

  it("knows when an item was added and ticked off", async () => {
    const k = await after("add milk and eggs");
    const nowMs = k.clock.wallMs() + 10 * 3_600_000;
    const later = async (text) => (await k.ask(text, { nowMs })).reply;
    expect(await later("when did I add milk")).toBe("You added milk yesterday at 3:00 PM.");
    expect(await later("tick off milk")).toBe("Ticked off milk.");
    expect(await later("is milk on the list")).toBe("You ticked off milk today at 1:00 AM.");
    expect(await later("are eggs on the list")).toBe("Yes, you have eggs on the shopping list.");
    expect(await later("what have I ticked off")).toBe("You've ticked off milk.");
    expect(await later("add milk")).toBe("Added milk.");
    expect(k.exported().lists.shopping).toHaveLength(2);
  });

  it("reads by aisle", async () => {
    const k = await after(
      "add milk, frozen spinach, apples, widgets, smoked cheddar and leeks to the list",
      "read the list",
    );
    expect(k.last).toBe(
      "You have 6 items on the shopping list. Fruit and veg: apples and leeks. Dairy: milk and smoked cheddar. Frozen: frozen spinach. Other things: widgets.",
    );
  });

  it("does not take loo roll for bread", async () => {
    const k = await after("add loo roll, bagels, soap, milk, apples and leeks to the list", "read the list");
    expect(k.last).toMatch(/Bakery: bagels\..*: loo roll and soap\./);
  });

  it("sums a long list up, and says each item once on the way through", async () => {
    const k = kitchen();
    const texts = Array.from({ length: 40 }, (_, n) => `part ${n}`);
    importInto(k.household, { lists: { shopping: texts.map((text) => ({ text })) } });
    const replies = [await k.reply("read the list"), await k.reply("go on"), await k.reply("read the rest")];
    expect(replies[0]).toMatch(/^You have 40 items .* Say go on for the other 25\.$/);
    expect(replies[2]).toMatch(/That's all\.$/);
    expect(
      replies
        .join()
        .match(/part \d+/gi)
        .map((text) => text.toLowerCase()),
    ).toEqual(texts);
  });

  it("makes, fills, renames and deletes a named list", async () => {
    const k = await after("make a new list", "camping", "add a tent", "rename the camping list to holiday");
    expect(textsOn(k, "holiday")).toEqual(["tent"]);
    expect(namesOf(k.household)).toEqual(expect.arrayContaining(["holiday", "tent"]));
    expect(await k.reply("what lists do I have")).toBe(
      "You have the shopping list, the to-do list, and the holiday list with 1 item.",
    );
    expect(await k.reply("delete the holiday list")).toBe("Delete the holiday list? It has 1 item.");
    await k.ask("yes");
    expect(await k.ask("read the holiday list")).toMatchObject({
      reply: "I can't find the holiday list.",
      actions: [{ ok: false }],
    });
  });

  it("says that it cannot send a list without Telegram", async () => {
    expect(await kitchen().ask("send my to do list to Anna")).toMatchObject({
      reply: expect.stringContaining("Telegram isn't connected"),
      actions: [{ id: "list.send", slots: { list: "todo", to: "anna" }, ok: false }],
    });
  });
});
