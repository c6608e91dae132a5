import { mkdirSync, readFileSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { isPermitted } from "../../src/surfaces/telegram/permits.ts";
import { scratchFolder } from "../support/scratch.ts";
import { clipPath } from "../support/speech.ts";
import { ANNA, BEN, buttonOf, buttonsOf, FAMILY, telegramHome } from "../support/telegram.ts";

const timers = (home) => home.exported().timers;

test("a typed message acts like speech, and nothing is said aloud", async () => {
  const home = await telegramHome();
  expect((await home.chat(ANNA, "set a pasta timer for 9 minutes")).text).toMatch(/pasta.*9 minutes/i);
  expect(home.events("action")).toMatchObject([{ id: "timer.start", via: "telegram" }]);
  expect(home.said).toEqual([]);
  expect((await home.chat(ANNA, "add milk", { forward_origin: { type: "hidden_user" } })).text).toContain("forwarded");
  expect((await home.chat(ANNA, undefined, { sticker: {} })).text).toContain("only take text");
  expect(home.open()).toEqual([]);
  await home.chat(ANNA, "add:\n- tea\n- jam");
  expect(home.open()).toEqual(["tea", "jam"]);
});

test("a button answers only its own question", async () => {
  const { chat, say, telegram, open, exported } = await telegramHome();
  await say("add milk");
  await say("add ring the bank to my to do list");
  const first = structuredClone(await chat(ANNA, "clear the list"));
  const second = await chat(ANNA, "clear the to do list");
  const yes = buttonOf(second, "Yes");
  telegram.tap(ANNA, first, buttonOf(first, "Yes"));
  await telegram.pass(2000);
  expect(telegram.notices).toEqual([expect.stringContaining("no longer open")]);
  expect(exported().lists.todo).toHaveLength(1);
  telegram.tap(ANNA, second, yes);
  telegram.tap(ANNA, second, yes);
  await telegram.pass(4000);
  expect(
    telegram
      .in(ANNA)
      .slice(3)
      .map(({ text }) => text),
  ).toEqual(["Cleared the to-do list."]);
  expect(open()).toEqual(["milk"]);
  expect(telegram.in(ANNA).flatMap(buttonsOf)).toEqual([]);
});

test("a typed yes counts only from whoever was asked, or in reply to the question", async () => {
  const { chat, say, open, telegram } = await telegramHome([FAMILY]);
  await say("add milk");
  const earlier = await chat(FAMILY, "/ask clear the list");
  await chat(FAMILY, "/ask yes", { from: BEN });
  await chat(FAMILY, "/ask clear the list");
  await chat(FAMILY, "yes", { reply_to_message: earlier });
  telegram.write(FAMILY, "/ask clear the list");
  await chat(FAMILY, "/ask yes");
  expect(open()).toEqual(["milk"]);
  await telegram.pass(20_000);
  await chat(FAMILY, "yes", { from: BEN, reply_to_message: await chat(FAMILY, "/ask clear the list") });
  expect(open()).toEqual([]);
});

test("in a group, only what is addressed to the bot is a request", async () => {
  const { chat, open, telegram } = await telegramHome([FAMILY]);
  const [welcome] = telegram.in(FAMILY);
  for (const text of [
    "add cake",
    "we're out of beer",
    "I told @kitchen_bot to add gin",
    "/list@other_bot",
    "/dice",
    "@kitchen_bot2 add rum",
  ]) {
    expect(await chat(FAMILY, text), text).toBeUndefined();
  }
  expect(await chat(FAMILY, "add cake", { reply_to_message: { from: BEN } })).toBeUndefined();
  expect(await chat(FAMILY, undefined, { voice: { file_id: "chat", duration: 3 } })).toBeUndefined();
  for (const text of ["@Kitchen_bot add milk", "add eggs @kitchen_bot", "/ask@kitchen_bot add tea"])
    await chat(FAMILY, text);
  await chat(FAMILY, "add rice", { reply_to_message: welcome });
  expect(open()).toEqual(["milk", "eggs", "tea", "rice"]);
});

test('in a group, /list is for the group and "my phone" is the writer\'s own', async () => {
  const { chat, telegram } = await telegramHome([ANNA, BEN, FAMILY]);
  expect((await chat(FAMILY, "/list", { from: BEN })).text).toMatch(/^Shopping list/);
  expect((await chat(FAMILY, "/ask send the list to my phone", { from: BEN })).text).toMatch(/^Sent .* to Ben/);
  expect([ANNA, BEN].map((each) => telegram.in(each).length)).toEqual([1, 2]);
});

test("after an outage, an old message adds to the list but starts no timer", async () => {
  const home = await telegramHome();
  const date = home.clock.wallMs() / 1000 - 3 * 3600;
  expect((await home.chat(ANNA, "set a timer for ten minutes", { date })).text).toMatch(/^This reached me too late/);
  expect((await home.chat(ANNA, "add milk", { date })).text).toBe("Added milk.");
  expect(timers(home)).toEqual([]);
  await home.chat(ANNA, "set a timer for ten minutes");
  expect(timers(home)).toHaveLength(1);
});

test("the machine, the owner's commands and pairing are not for Telegram", () => {
  const ids = [
    "system.restart",
    "system.mute",
    "command.run",
    "telegram.pair",
    "telegram.unpair",
    "telegram.note",
    "timer.start",
  ];
  expect(ids.filter((id) => isPermitted({ id, slots: {} }))).toEqual(["telegram.note", "timer.start"]);
});

test("a repeated update acts once, also after a restart", async () => {
  const home = await telegramHome();
  const update = home.telegram.write(ANNA, "add two lemons");
  home.telegram.deliver(update);
  home.telegram.refuse = (_, { offset }) => (offset > update.update_id ? "drop" : undefined);
  await home.telegram.pass(4000);
  const again = await home.restart();
  home.telegram.refuse = () => undefined;
  await home.telegram.pass(8000);
  expect(again.open()).toEqual(["2 lemons"]);
  expect(home.telegram.in(ANNA)).toHaveLength(2);
});

test("a crash in the middle of a request is owned up to, and the request is not run again", async () => {
  const home = await telegramHome();
  const { commit } = home.store;
  home.store.commit = (changes) => {
    commit(changes);
    home.store.full ||= changes.some(({ collection }) => collection === "items");
  };
  const update = home.telegram.write(ANNA, "add two lemons");
  await home.telegram.pass(2000);
  await home.stop();
  Object.assign(home.store, { commit, full: false });
  home.telegram.deliver(update);
  const again = await home.restart();
  await home.telegram.pass(4000);
  expect(again.open()).toEqual(["2 lemons"]);
  expect(home.telegram.in(ANNA).slice(1)).toMatchObject([{ text: expect.stringContaining("cut off") }]);
});

test("notes and files can be sent, and a long text is split", async () => {
  const folder = scratchFolder();
  mkdirSync(join(folder, "workspace"));
  writeFileSync(join(folder, "workspace", "party menu.md"), "# Crème brûlée\n");
  const { say, call, telegram } = await telegramHome([ANNA], { folder });
  const last = () => telegram.pass(4000).then(() => telegram.in(ANNA).at(-1));
  await say("make a note that the gate code is 4512");
  expect(await say("send it to my phone")).toBe("Sent the note to Anna.");
  expect((await last()).text).toBe("the gate code is 4512");
  expect((await call("telegram.file", { file: "party menu" })).reply).toMatch(/party menu.md to Anna/);
  expect((await last()).document).toEqual({ name: "party_menu.md", content: "# Crème brûlée\n" });
  expect((await call("telegram.file", { file: "../settings.json" })).actions).toMatchObject([{ ok: false }]);

  for (const word of ["one ", "two ", "six "]) await call("note.add", { text: word.repeat(490) });
  expect(await say("send my notes to my phone")).toBe("Sent 4 notes to Anna.");
  await last();
  expect(telegram.in(ANNA)).toHaveLength(5);
});

test("a reminder that nobody stops is sent once, if that is switched on", async () => {
  const home = await telegramHome();
  const remind = async (what, stopped) => {
    await home.speaker.ask({ text: `remind me to ${what} in one minute` });
    await home.telegram.pass(70_000);
    if (stopped) await home.stopWord();
    await home.telegram.pass(620_000);
  };
  await remind("water the plants");
  await home.speaker.ask({ text: "what time is it" });
  home.household.outside.setSetting("telegram.reminders", true);
  await remind("ring the bank", true);
  await remind("feed the cat");
  await remind("lock up");
  expect(
    home.telegram
      .in(ANNA)
      .slice(1)
      .map(({ text }) => text.split(": ")[1]),
  ).toEqual(["feed the cat", "lock up"]);
});

test("a voice note is heard, shown and carried out, and can answer a question", { timeout: 120_000 }, async () => {
  const { telegram, answered, chat, open } = await telegramHome();
  const speak = (name) => {
    telegram.files[name] = readFileSync(clipPath(name));
    telegram.write(ANNA, undefined, { voice: { file_id: name, duration: 2 } });
    return answered(ANNA, telegram.in(ANNA).length);
  };
  expect((await speak("add-onions")).text).toMatch(/^“.*onions.*”\nAdded onions/i);
  await chat(ANNA, "clear the list");
  await speak("real-yes");
  expect(open()).toEqual([]);
  expect((await chat(ANNA, undefined, { voice: { file_id: "long", duration: 300 } })).text).toContain(
    "at most 20 seconds",
  );
  expect(telegram.calls.filter(({ method }) => method === "getFile")).toHaveLength(2);
});
