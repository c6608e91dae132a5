import { expect, test } from "vitest";
import { ANNA, BEN, FAMILY, refusal, TOKEN, telegramHome } from "../support/telegram.ts";

const names = (home) => home.parts.port.telegram.chats().map(({ name }) => name);

test("nothing is contacted until the owner has been told what it means and agreed", async () => {
  const home = await telegramHome([], { settings: { "consent.telegram": "ask" } });
  expect(await home.say("send the list to my phone")).toContain("skillet telegram pair");
  expect((await home.call("telegram.pair")).reply).toContain("can read");
  expect(await home.parts.examine("telegram")).toMatchObject([{ status: "warn" }]);
  await home.telegram.pass(60_000);
  expect(home.telegram.calls).toEqual([]);

  await home.call("telegram.pair", { agreed: true });
  expect(home.household.settings()["consent.telegram"]).toBe("always");
  expect((await home.chat(ANNA, `/start ${await home.invite()}`)).text).toContain("called Anna");

  home.household.outside.setSetting("consent.telegram", "never");
  await home.telegram.pass(0);
  home.telegram.calls.length = 0;
  await home.chat(ANNA, "add milk");
  expect((await home.call("telegram.pair", { agreed: true })).reply).toContain("never");
  expect(home.telegram.calls).toEqual([]);
});

test("a link works once, for its kind of chat, and not after ten minutes or a newer link", async () => {
  const home = await telegramHome([]);
  const replaced = await home.invite();
  const expired = await home.invite();
  await home.chat(BEN, `/start ${replaced}`);
  await home.chat(FAMILY, `/start@kitchen_bot ${expired}`);
  await home.telegram.pass(601_000);
  await home.chat(BEN, `/start ${expired}`);
  const code = await home.invite();
  await home.chat(ANNA, `/start ${code}`);
  await home.chat(BEN, `/start ${code}`);
  expect(names(home)).toEqual(["Anna"]);
  expect(home.telegram.messages).toHaveLength(1);
});

test("any other chat gets no answer and changes nothing, as does one that is unpaired", async () => {
  const home = await telegramHome([ANNA, FAMILY]);
  await home.say("add eggs");
  const list = await home.chat(ANNA, "/list");
  expect((await home.call("telegram.unpair", { name: "anna" })).reply).toBe("Unpaired Anna.");
  for (const chat of [ANNA, BEN]) {
    home.telegram.tap(chat, list, list.reply_markup.inline_keyboard[0][0]);
    for (const text of ["add milk", "/start", "/list"]) expect(await home.chat(chat, text)).toBeUndefined();
  }
  expect(home.open()).toEqual(["eggs"]);
  expect(home.telegram.notices).toEqual([]);
});

test("two people of one name get a name each, and pairing again renames", async () => {
  const home = await telegramHome([ANNA, { ...BEN, first_name: "anna" }]);
  expect(names(home)).toEqual(["Anna", "anna 2"]);
  await home.chat(BEN, `/start ${await home.invite({ name: "Gran" })}`);
  expect(names(home)).toEqual(["Anna", "Gran"]);
});

test("the link is in no reply, event or record, and no words ask for one", async () => {
  const home = await telegramHome();
  const answer = await home.hub.channel({ via: "web" }).ask({ text: "", calls: [{ id: "telegram.pair", slots: {} }] });
  const code = answer.data[0].link.split("=")[1];
  expect(code).toMatch(/^[\w-]{24}$/);
  const stored = [...home.store.read("telegram invitations").values()];
  expect(stored).toHaveLength(1);
  expect(JSON.stringify([answer.reply, home.events("action"), home.events("reply"), stored])).not.toContain(code);
  for (const text of ["pair a telegram chat", "unpair Anna"]) {
    expect((await home.ask(text)).actions.filter(({ id }) => id.startsWith("telegram."))).toEqual([]);
  }
});

test("the token is in no log, finding, export or reply, even if the server repeats it", async () => {
  const home = await telegramHome();
  const seen = [];
  for (const code of [400, 401, 409, 500]) {
    home.telegram.refuse = () => refusal(code, `No: /bot${TOKEN}/`);
    home.parts.adjust("telegram.token");
    seen.push(await home.say("send the list"), await home.call("telegram.pair"), await home.parts.examine("telegram"));
  }
  expect(home.log.lines).not.toEqual([]);
  expect(JSON.stringify([seen, home.log.lines, home.exported()])).not.toContain(TOKEN.split(":")[1]);
});

test.each([
  [409, "Conflict: terminated by other getUpdates request", /Another program is fetching/],
  [409, "Conflict: can't use getUpdates method while webhook is active", /webhook/],
  [401, "Unauthorized", /token/],
  [502, "Bad Gateway", /cannot be reached/],
])("%i %s is logged once, shown by doctor and got over", async (code, description, detail) => {
  const home = await telegramHome();
  const { telegram } = home;
  telegram.refuse = () => refusal(code, description);
  telegram.calls.length = 0;
  await telegram.pass(300_000);
  expect(telegram.calls.length).toBeLessThan(10);
  expect(home.log.lines).toEqual([expect.stringMatching(detail)]);
  expect(await home.parts.examine("telegram")).toMatchObject([
    { status: "fail", detail: expect.stringMatching(detail) },
  ]);
  telegram.refuse = () => undefined;
  await telegram.pass(700_000);
  expect(await home.parts.examine("telegram")).toMatchObject([{ status: "ok" }]);
  expect((await home.chat(ANNA, "add milk")).text).toBe("Added milk.");
});
