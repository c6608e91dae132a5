import { once } from "node:events";
import { createServer } from "node:http";
import { connect } from "node:net";
import { buffer } from "node:stream/consumers";
import { setImmediate as breathe } from "node:timers/promises";
import { expect, onTestFinished, vi } from "vitest";
import { manualClock } from "./manual-clock.ts";
import { fakeSpeaker } from "./speaker.ts";

export const TOKEN = "1234567:made-up_TOKEN-for-tests";
export const BOT = { id: 1234567, is_bot: true, first_name: "Kitchen", username: "kitchen_bot" };
export const ANNA = { id: 5_000_000_001, type: "private", first_name: "Anna" };
export const BEN = { id: 5_000_000_002, type: "private", first_name: "Ben" };
export const FAMILY = { id: -400_000_001, type: "group", title: "Rossi family" };

export const refusal = (error_code, description, parameters = undefined) => ({
  ok: false,
  error_code,
  description,
  parameters,
});

/**
 * A Bot API on loopback that keeps Telegram's published limits, by the test's clock. `breaches` lists each that was
 * broken. Set `refuse` to answer a method with a refusal, "drop" or "hang".
 */
export async function fakeTelegram(clock, onEnd = onTestFinished) {
  let queue = [];
  const polls = new Set();
  const lastWriteMs = new Map();
  let lastUpdate = 9000;
  let lastMessage = 0;
  let open = 0;
  let parked = 0;
  const fake = { calls: [], messages: [], notices: [], breaches: [], files: {}, refuse: (_method, _body) => undefined };

  function breachOf({ chat_id: chat, text, reply_markup: markup, parse_mode: mode }) {
    const buttons = markup?.inline_keyboard.flat() ?? [];
    const sinceMs = clock.steadyMs() - (lastWriteMs.get(chat) ?? -Infinity);
    lastWriteMs.set(chat, clock.steadyMs());
    if (sinceMs < (chat < 0 ? 3000 : 1000)) return "too soon";
    if (mode) return "text would be parsed";
    if (text !== undefined && (!text.trim() || text.length > 4096 || !text.isWellFormed())) return "bad text";
    if (buttons.length > 100) return "too many buttons";
    if (buttons.some((button) => !button.text || Buffer.byteLength(button.callback_data) > 64)) return "bad button";
  }

  function store(body) {
    fake.messages.push({ ...body, message_id: ++lastMessage, from: BOT });
    return { message_id: lastMessage };
  }

  function edit(body) {
    const message = fake.messages.find((each) => each.message_id === body.message_id && each.chat_id === body.chat_id);
    return message
      ? Object.assign(message, { reply_markup: undefined }, body)
      : refusal(400, "message to edit not found");
  }

  function park(response, until = (_end) => {}) {
    parked++;
    return new Promise((resolve) => {
      response.once("close", resolve);
      until(resolve);
    }).finally(() => parked--);
  }

  const methods = {
    getMe: () => BOT,
    sendMessage: store,
    sendDocument: store,
    editMessageText: edit,
    editMessageReplyMarkup: edit,
    sendChatAction: () => true,
    answerCallbackQuery: ({ text }) => fake.notices.push(text) > 0,
    getFile: ({ file_id }) => ({ file_path: file_id }),
    async getUpdates({ offset = 0, timeout, limit }, response) {
      queue = queue.filter(({ update_id }) => update_id >= offset);
      if (!queue.length && timeout) {
        await park(response, (end) => {
          polls.add(end);
          clock.after(timeout * 1000, end);
        });
      }
      return queue.slice(0, limit);
    },
  };

  async function bodyOf(request) {
    const bytes = await buffer(request);
    if (!request.headers["content-type"]?.startsWith("multipart")) return JSON.parse(String(bytes) || "{}");
    const [, chat] = /name="chat_id"\r\n\r\n(-?\d+)/.exec(bytes);
    const [, name, content] = /filename=(.*?)\r\n.*?\r\n\r\n(.*)\r\n--/s.exec(bytes);
    return { chat_id: Number(chat), document: { name, content } };
  }

  const server = createServer(async (request, response) => {
    const method = request.url.split("/").at(-1);
    if (request.url.startsWith(`/file/bot${TOKEN}/`)) return response.end(fake.files[method]);
    const body = await bodyOf(request);
    fake.calls.push({ method, ...body });
    let answer = request.url.startsWith(`/bot${TOKEN}/`) ? fake.refuse(method, body) : refusal(401, request.url);
    if (answer === "drop") return response.destroy();
    if (answer === "hang") return park(response);
    const breach = !answer && /^(send(Message|Document)|edit)/.test(method) && breachOf(body);
    if (breach) fake.breaches.push(breach);
    answer ??= breach ? refusal(400, breach) : await methods[method](body, response);
    response
      .writeHead(answer.error_code ?? 200)
      .end(JSON.stringify(answer.error_code ? answer : { ok: true, result: answer }));
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = server.address();
  onEnd(() => {
    server.closeAllConnections();
    server.close();
    expect(fake.breaches).toEqual([]);
  });

  function deliver(update) {
    queue.push(update);
    for (const end of polls) end();
    polls.clear();
    return update;
  }
  const userOf = (chat) => (chat.type === "private" ? chat : ANNA);

  return Object.assign(fake, {
    url: `http://127.0.0.1:${port}`,
    /** Every connection goes to this server, and is counted. */
    wires: {
      lookup: async () => ["127.0.0.1"],
      connect() {
        open++;
        return connect(port, "127.0.0.1").once("close", () => open--);
      },
    },
    deliver,
    write: (chat, text, more = {}) =>
      deliver({
        update_id: ++lastUpdate,
        message: {
          message_id: ++lastMessage,
          chat,
          from: userOf(chat),
          date: Math.floor(clock.wallMs() / 1000),
          text,
          ...more,
        },
      }),
    tap: (chat, { message_id }, { callback_data: data }) =>
      deliver({
        update_id: ++lastUpdate,
        callback_query: { id: `tap ${lastUpdate}`, from: userOf(chat), message: { chat, message_id }, data },
      }),
    in: ({ id }) => fake.messages.filter(({ chat_id }) => chat_id === id),
    /** Lets time pass, though never while a request is on its way. */
    async pass(ms) {
      const stepMs = Math.min(ms / 20, 5000);
      for (let leftMs = ms; leftMs >= 0; leftMs -= stepMs || 1) {
        for (let quiet = 0; quiet < 8; await breathe()) quiet = open <= parked ? quiet + 1 : 0;
        if (leftMs) await clock.advance(stepMs);
      }
    },
  });
}

export const buttonsOf = (message) => message.reply_markup?.inline_keyboard.flat() ?? [];
export const buttonOf = (message, label) => buttonsOf(message).find(({ text }) => text.includes(label));

/** A running speaker with a bot on the fake, and these chats paired. */
export async function telegramHome(paired = [ANNA], { settings = {}, ...options } = {}) {
  const clock = manualClock();
  const telegram = await fakeTelegram(clock);
  const all = { "telegram.token": TOKEN, "telegram.url": telegram.url, "consent.telegram": "always", ...settings };

  async function start(store = undefined) {
    const home = fakeSpeaker({ settings: all, clock, wires: telegram.wires, running: true, store, ...options });
    home.parts.attend(home.hub);
    const stop = async () => {
      home.speaker.close();
      await home.parts.close();
    };
    onTestFinished(stop);
    // This waits for the bot's code to load.
    await home.parts.port.telegram.inviting();

    /** Gives the answer to a request, letting time pass only if it does not come by itself. */
    async function request(more) {
      let over = false;
      const answering = home.ask(more.text ?? "", more).finally(() => (over = true));
      for (let tries = 0; !over && tries < 15; tries++) await telegram.pass(tries && 200);
      return answering;
    }
    const call = (id, slots = {}) => request({ calls: [{ id, slots }] });
    const invite = async (slots = {}) => (await call("telegram.pair", slots)).data[0].link.split("=")[1];
    return {
      ...home,
      telegram,
      stop,
      call,
      invite,
      say: async (text) => (await request({ text })).reply,
      /** Writes in a chat, and gives the bot's last message if it answers. */
      async chat(chat, text, more = {}) {
        const before = telegram.in(chat).length;
        telegram.write(chat, text, more);
        await telegram.pass(8000);
        return telegram.in(chat).slice(before).at(-1);
      },
      /** Waits for an answer that takes real work. */
      async answered(chat, before) {
        await vi.waitFor(
          () => telegram.pass(0).then(() => expect(telegram.in(chat).length).toBeGreaterThan(before)),
          60_000,
        );
        await telegram.pass(4000);
        return telegram.in(chat).at(-1);
      },
      open: () => home.exported().lists.shopping.flatMap(({ text, tickedAt }) => (tickedAt ? [] : text)),
      restart: () => stop().then(() => start(home.store)),
    };
  }

  const home = await start();
  for (const chat of paired) await home.chat(chat, `/start ${await home.invite({ group: chat.type !== "private" })}`);
  return home;
}
