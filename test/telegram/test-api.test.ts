import { once } from "node:events";
import { createServer } from "node:net";
import TelegramServer from "telegram-test-api";
import { expect, onTestFinished, test, vi } from "vitest";
import { systemClock } from "../../src/adapters/clock.ts";
import { systemWires } from "../../src/adapters/network/wires.ts";
import { skillet } from "../support/cli.ts";
import { scratchFolder } from "../support/scratch.ts";
import { fakeSpeaker } from "../support/speaker.ts";
import { ANNA, fakeTelegram, TOKEN } from "../support/telegram.ts";

async function testApi() {
  const probe = createServer().listen(0, "127.0.0.1");
  await once(probe, "listening");
  const { port } = probe.address();
  await once(probe.close(), "close");
  const server = new TelegramServer({ port, host: "127.0.0.1" });
  await server.start();
  onTestFinished(() => server.stop());
  return server;
}

test("against telegram-test-api: pair, add, send and tick", { timeout: 60_000 }, async () => {
  const server = await testApi();
  const settings = { "telegram.token": TOKEN, "telegram.url": server.config.apiURL };
  const home = fakeSpeaker({ settings, clock: systemClock, wires: systemWires, running: true });
  home.parts.attend(home.hub);
  onTestFinished(() => home.parts.close().then(home.speaker.close));
  const phone = server.getClient(TOKEN, { firstName: "Anna" });
  const shown = (text) =>
    vi.waitFor(() => {
      const found = server.storage.botMessages.find(({ message }) => message.text.includes(text));
      expect(found, text).toBeDefined();
      return found;
    }, 20_000);

  const { data } = await home.ask("", { calls: [{ id: "telegram.pair", slots: { agreed: true } }] });
  await phone.sendCommand(phone.makeCommand(`/start ${data[0].link.split("=")[1]}`));
  await shown("Paired");
  await phone.sendMessage(phone.makeMessage("add milk to the list"));
  await shown("Added milk");
  await home.ask("send the list to my phone");
  const { message, messageId } = await shown("⬜ milk");
  const [[{ callback_data: tap }]] = message.reply_markup.inline_keyboard;
  await phone.sendCallback(phone.makeCallbackQuery(tap, { message: { message_id: messageId } }));
  await shown("✅ milk");
  expect(await home.reply("what's on the list")).toBe("The shopping list is empty.");
});

test("the command line pairs, sends and unpairs with no speaker running", { timeout: 120_000 }, async () => {
  const telegram = await fakeTelegram(systemClock);
  const state = scratchFolder();
  const run = (...args) =>
    skillet(state, "--set", `telegram.url=${telegram.url}`, "--set", `telegram.token=${TOKEN}`, ...args);
  expect(await run("telegram", "pair")).toMatchObject({ code: 1, err: expect.stringMatching(/can read.*--yes/s) });
  expect(telegram.calls).toEqual([]);
  const { out } = await run("telegram", "pair", "--yes");
  expect(out).toMatch(/[▀▄█]{7}/);
  telegram.write(ANNA, `/start ${/https:\/\/t\.me\/kitchen_bot\?start=(\S+)/.exec(out)[1]}`);
  expect((await run("telegram", "chats")).out).toBe("Anna\n");
  expect((await run("ask", "send the list to my phone")).out).toMatch(/^Sent the shopping list to Anna/);
  expect((await run("telegram", "unpair", "Anna")).out).toBe("Unpaired Anna.\n");
});
