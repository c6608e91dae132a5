import * as fc from "fast-check";
import { expect, test } from "vitest";
import { listItems } from "../../src/skills/list/shelf.ts";
import { partsOf } from "../../src/surfaces/telegram/text.ts";
import { ANNA, BEN, buttonOf, buttonsOf, FAMILY, refusal, telegramHome } from "../support/telegram.ts";

async function shopping(chats = [ANNA]) {
  const home = await telegramHome(chats);
  await home.say("add milk, bananas and bread to the list");
  const list = await home.chat(chats[0], "/list");
  const tap = async (label) => {
    home.telegram.tap(chats[0], list, buttonOf(list, label));
    await home.telegram.pass(4000);
  };
  return { ...home, list, tap };
}

test("the list goes as one message by aisle, and ticks and changes flow both ways", async () => {
  const { list, tap, say, open, telegram } = await shopping();
  expect(list.text).toBe(
    "Shopping list: 3 items left\n\nFruit and veg\n⬜ bananas\n\nBakery\n⬜ bread\n\nDairy\n⬜ milk",
  );
  await tap("milk");
  expect(open()).toEqual(["bananas", "bread"]);
  expect(buttonsOf(list).map(({ text }) => text)).toEqual(["⬜ bananas", "⬜ bread", "✅ milk"]);
  await tap("milk");
  expect(open()).toContain("milk");
  expect(telegram.notices).toEqual(["Ticked off milk.", "Put milk back on the list."]);

  await say("add apples");
  await telegram.pass(2000);
  expect(list.text).toContain("⬜ bananas\n⬜ apples");
  await say("clear the list");
  await say("yes");
  await telegram.pass(2000);
  expect(list).toMatchObject({ text: expect.stringContaining("nothing on it"), reply_markup: undefined });
  expect(telegram.in(ANNA)).toHaveLength(2);
});

test("two people who tap the same item both tick it, and a tap on what has gone changes nothing", async () => {
  const { list, telegram, open, say } = await shopping([FAMILY]);
  const [milk, bread] = [buttonOf(list, "milk"), buttonOf(list, "bread")];
  await say("remove bread");
  for (const button of [milk, milk, bread, { callback_data: "tick" }, { callback_data: "page -1" }])
    telegram.tap(FAMILY, list, button);
  await telegram.pass(4000);
  expect(open()).toEqual(["bananas"]);
  expect(telegram.notices).toContain("That's no longer on the list.");
});

test("a burst of changes, whoever stores them, is merged within a group's limit", async () => {
  const { list, telegram, household } = await shopping([FAMILY]);
  for (let n = 0; n < 20; n++) {
    const after = { list: "shopping", text: `thing ${n}`, addedMs: n };
    household.store.commit([{ collection: listItems.name, id: household.store.newId(), after }]);
    await telegram.pass(300);
  }
  await telegram.pass(4000);
  expect(buttonsOf(list)).toHaveLength(23);
  expect(telegram.calls.filter(({ method }) => method === "editMessageText").length).toBeLessThanOrEqual(3);
});

test("a long list is paged, with every item reachable and its name as it was written", async () => {
  const { chat, call, telegram } = await telegramHome();
  const items = ["<b>bold</b> & *star* [a](b)", ...Array.from({ length: 69 }, (_, n) => `job ${n} ${"🥕".repeat(55)}`)];
  await call("list.add", { list: "todo", items });
  const list = await chat(ANNA, "/list to-do");
  const lines = list.text.split("\n").slice(2);
  while (buttonOf(list, "›")) {
    telegram.tap(ANNA, list, buttonOf(list, "›"));
    await telegram.pass(2000);
    lines.push(...list.text.split("\n").slice(2));
  }
  expect(list.text).toContain("page 3 of 3");
  expect(lines).toEqual(items.map((item) => `⬜ ${item}`));
});

test("sending again retires the old message, and one that was deleted is left alone", async () => {
  const { list, say, telegram } = await shopping();
  expect(await say("send the list to my phone")).toBe("Sent the shopping list to Anna.");
  await telegram.pass(2000);
  expect(buttonsOf(list)).toEqual([]);
  telegram.messages.pop();
  telegram.calls.length = 0;
  for (const item of ["tea", "rice"]) await say(`add ${item}`).then(() => telegram.pass(2000));
  expect(telegram.calls.map(({ method }) => method)).toEqual(["editMessageText"]);
});

test("with several chats it asks, takes a name, and never guesses one", async () => {
  const { say, telegram, household } = await shopping([ANNA, BEN, FAMILY]);
  expect(await say("send the list to my phone")).toBe("Who should get it: Anna or Ben?");
  expect(await say("Ben")).toBe("Sent the shopping list to Ben.");
  expect(await say("send the list to the family group")).toBe("Sent the shopping list to Rossi family.");
  expect(await say("send my to do list to Anna's phone")).toBe("Sent the to-do list to Anna. It's empty for now.");
  expect(await say("send the list to Anna's mum")).toMatch(/^I have no chat called/);
  await telegram.pass(2000);
  expect(await say("send the list to Ben and Anna")).toBe("Sent the shopping list to Ben and Anna.");
  await telegram.pass(4000);
  expect(await say("send it to both of us")).toBe("Sent the shopping list to Anna and Ben.");
  expect(await say("send the list to Ben and Carl")).toMatch(/^I have no chat called/);
  expect(await say("send the camping list to Ben")).toBe("I can't find the camping list.");
  household.outside.setSetting("telegram.phone", "ben");
  await telegram.pass(2000);
  expect(await say("text me the list")).toBe("Sent the shopping list to Ben.");
});

test.each(["drop", "hang"])(
  "when connections %s it says that it will send, and does so once after a restart",
  async (how) => {
    const home = await telegramHome();
    const { telegram, clock } = home;
    telegram.refuse = () => how;
    const beganMs = clock.steadyMs();
    expect(await home.say("send the list to my phone")).toMatch(/^I'll send the shopping list to Anna/);
    expect(clock.steadyMs() - beganMs).toBeLessThanOrEqual(2200);
    await home.say("send the list to my phone");
    await home.say("add milk");
    await home.restart();
    await telegram.pass(3_600_000);
    telegram.refuse = () => undefined;
    await telegram.pass(180_000);
    expect(telegram.in(ANNA).slice(1)).toMatchObject([{ text: expect.stringContaining("milk") }]);
  },
);

test("a 429 is waited out", async () => {
  const { say, telegram } = await telegramHome();
  telegram.refuse = (method) =>
    method === "sendMessage" ? refusal(429, "Too Many Requests", { retry_after: 30 }) : undefined;
  expect(await say("send the list")).toMatch(/^I'll send/);
  telegram.refuse = () => undefined;
  await say("send the to do list");
  await telegram.pass(26_000);
  expect(telegram.in(ANNA)).toHaveLength(1);
  await telegram.pass(6000);
  expect(
    telegram
      .in(ANNA)
      .slice(1)
      .map(({ text }) => text.split(":")[0]),
  ).toEqual(["Shopping list", "To-do list"]);
});

test.each([
  [403, "Forbidden: bot was blocked by the user", /blocked or removed by Anna/],
  [401, "Unauthorized", /token/],
  [400, "Bad Request", /wasn't sent/],
])("%i is said, and nothing goes later", async (code, description, reply) => {
  const { say, telegram, parts } = await telegramHome();
  telegram.refuse = (method) => (method === "sendMessage" ? refusal(code, description) : undefined);
  expect(await say("send the list")).toMatch(reply);
  expect(JSON.stringify(await parts.examine("telegram")).includes("blocked")).toBe(code === 403);
  telegram.refuse = () => undefined;
  await telegram.pass(700_000);
  expect(telegram.in(ANNA)).toHaveLength(1);
  expect(await say("send the list")).toMatch(/^Sent/);
  await telegram.pass(0);
  expect(await parts.examine("telegram")).toMatchObject([{ status: "ok" }]);
});

test.each(["a message", "a refusal"])("a group that becomes a supergroup is followed, by %s", async (how) => {
  const { say, telegram, chat, open } = await shopping([FAMILY]);
  const grown = { ...FAMILY, id: -1_004_000_000_001, type: "supergroup" };
  telegram.refuse = (_, { chat_id }) =>
    chat_id === FAMILY.id ? refusal(400, "group chat was upgraded", { migrate_to_chat_id: grown.id }) : undefined;
  if (how === "a message") telegram.write(grown, undefined, { migrate_from_chat_id: FAMILY.id });
  else await say("add tea");
  await telegram.pass(8000);
  expect(buttonOf(telegram.in(grown)[0], "milk")).toBeDefined();
  await chat(grown, "/ask add rice");
  expect(open()).toContain("rice");
});

test("an item can be removed or ticked by its id", async () => {
  const { call, store, open } = await shopping();
  const [milk, bananas] = store.read(listItems.name).keys();
  expect((await call("list.remove", { id: milk })).reply).toBe("Removed milk.");
  expect((await call("list.remove", { id: bananas, tick: true })).reply).toBe("Ticked off bananas.");
  expect((await call("list.remove", { id: milk })).actions).toMatchObject([{ ok: false }]);
  expect(open()).toEqual(["bread"]);
});

test("splitting a text loses nothing but spaces, and cuts no character", () => {
  const run = fc
    .tuple(fc.constantFrom("a", "🥕", " ", "\n", "word "), fc.nat(3000))
    .map(([piece, n]) => piece.repeat(n));
  return fc.assert(
    fc.property(fc.array(run, { maxLength: 8 }), (runs) => {
      const parts = partsOf(runs.join(""));
      expect(parts.join("").replace(/\s/g, "")).toBe(runs.join("").replace(/\s/g, ""));
      expect(parts.every((part) => part.trim() && part.length <= 4096 && part.isWellFormed())).toBe(true);
    }),
    { seed: 1 },
  );
});
