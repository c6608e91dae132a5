import type { CallbackQuery, Message, Update } from "grammy/types";
import type { Hub } from "../../assistant/hub.ts";
import type { Stored } from "../../core/draft.ts";
import { messageOf } from "../../core/fault.ts";
import type { Transcriber } from "../../core/transcriber.ts";
import { wishOf } from "./address.ts";
import { type Desk, keyOf } from "./desk.ts";
import type { Outbox } from "./outbox.ts";
import { accept } from "./pairing.ts";
import { boards, type Chat, markHandled, moveChat } from "./records.ts";
import { createTalk, type Reply, type Talk } from "./talk.ts";
import { tapOnBoard } from "./taps.ts";

/** After this, a timer or a light is no longer what was meant. */
const LATE_MS = 120_000;

/** Resolves once the update is done with or safely noted, so that Telegram may forget it. */
export type Inbox = (update: Update, username: string) => Promise<void>;

export function createInbox(hub: Hub, transcriber: Transcriber, outbox: Outbox, desk: Desk): Inbox {
  const { api, records, clock, log, worded } = desk;
  const talks = new Map<number, { talk: Talk; queue: Promise<void> }>();
  // A conversation of its own, so that ticking leaves a chat's question open.
  const ticking = hub.channel({ via: "telegram" });
  const chatOf = (chatId: number | undefined) => records.chats().find((chat) => chat.chatId === chatId);

  /**
   * The update is noted before anything is done, so it never acts twice. With the note goes an apology, which is sent
   * only if the speaker stops before the reply is stored.
   */
  function inTurn(
    key: string,
    { id }: Stored<Chat>,
    replyTo: number | undefined,
    work: (talk: Talk) => Promise<Reply>,
  ): void {
    const apology = { kind: "text", text: worded("telegram.interrupted"), replyTo } as const;
    const takeBack = outbox.hold(id, apology, (data) => markHandled(data, key));
    const { talk, queue } = talks.get(id) ?? { talk: createTalk(hub, transcriber, desk), queue: Promise.resolve() };
    const paired = (): boolean => records.chats().some((chat) => chat.id === id);
    async function respond(): Promise<void> {
      const { contents, onSent }: Reply = paired() ? await work(talk) : { contents: [] };
      outbox.post(id, paired() ? contents : [], {
        also: takeBack,
        onReceipt({ messageId }) {
          if (messageId !== undefined) onSent?.(messageId);
          return false;
        },
      });
    }
    const failed = (error: unknown): void => log.error(`A Telegram message was not answered: ${messageOf(error)}`);
    talks.set(id, { talk, queue: queue.then(respond).catch(failed) });
  }

  function takeMessage(message: Message, key: string, username: string): void {
    const chat = chatOf(message.chat.id);
    if (!chat) {
      const former = chatOf(message.migrate_from_chat_id);
      if (former) follow(former, message.chat.id);
    } else if (message.migrate_to_chat_id) {
      follow(chat, message.migrate_to_chat_id);
    } else {
      const wish = wishOf(message, username);
      const late = clock.wallMs() - message.date * 1000 > LATE_MS;
      if (wish) inTurn(key, chat, message.message_id, (talk) => talk.answer(wish, message, chat, late));
    }
  }

  function follow({ id }: Stored<Chat>, chatId: number): void {
    outbox.post(id, [], { also: (data) => moveChat(data, id, chatId) });
  }

  async function takeTap({ id, data = "", message, from }: CallbackQuery, key: string): Promise<void> {
    const chat = chatOf(message?.chat.id);
    if (!chat) return;
    const words = data.split(" ");
    const [verb, token = "", decision = ""] = words;
    let notice: string | undefined;
    if (verb !== "decide") {
      const board = records.all(boards).find((each) => each.chat === chat.id && each.messageId === message?.message_id);
      notice = await tapOnBoard(words, board, ticking, desk);
      // A tap names the state that it wants, so a crash before this line costs only a harmless repeat.
      records.change((draft) => markHandled(draft, key));
      outbox.refresh();
    } else if (talks.get(chat.id)?.talk.asks(token)) {
      inTurn(key, chat, undefined, (talk) => talk.decide(token, decision, from.id, chat));
    } else notice = worded("noQuestion");
    // It fails only for a tap that is too old to be waiting.
    api.acknowledge(id, notice).catch(() => {});
  }

  return async (update, username) => {
    const key = keyOf(update, desk);
    if (records.wasHandled(key)) return;
    if (accept(update, desk)) outbox.retry();
    else if (update.message) takeMessage(update.message, key, username);
    else if (update.callback_query) await takeTap(update.callback_query, key);
  };
}
