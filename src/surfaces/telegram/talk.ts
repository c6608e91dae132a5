import { randomBytes } from "node:crypto";
import type { Message } from "grammy/types";
import type { Answer, Request } from "../../assistant/assistant.ts";
import type { Channel, Hub } from "../../assistant/hub.ts";
import type { Stored } from "../../core/draft.ts";
import type { Decision } from "../../core/events.ts";
import type { Expectation, Heard } from "../../core/hearing.ts";
import {
  MAX_RECORDING_BYTES,
  MAX_RECORDING_SECONDS,
  NotTranscribed,
  type Transcriber,
} from "../../core/transcriber.ts";
import type { Wish, Words } from "./address.ts";
import type { Desk } from "./desk.ts";
import { isPermitted, isTimeless } from "./permits.ts";
import type { Chat, Content } from "./records.ts";
import { contentsOf } from "./text.ts";

export interface Reply {
  contents: Content[];
  /** Takes the id of the last message, once it has gone. */
  onSent?(messageId: number): void;
}

/** The conversation with one chat. It takes one thing at a time. */
export interface Talk {
  /** `late` says that the message has been waiting for long. */
  answer(wish: Wish, message: Message, chat: Stored<Chat>, late: boolean): Promise<Reply>;
  /** Whether buttons that carry this token are those of the open question. */
  asks(token: string): boolean;
  decide(token: string, decision: string, userId: number, chat: Stored<Chat>): Promise<Reply>;
}

interface Question {
  token: string;
  decisions: Decision[];
  askedOf: number | undefined;
  /** Unknown until the question has reached the chat. */
  messageId?: number;
}

export function createTalk(hub: Hub, transcriber: Transcriber, { api, records, worded }: Desk): Talk {
  let turn = { late: false, putOff: false };
  let channel = open();
  let question: Question | undefined;
  let expecting: Expectation = {};

  function open(): Channel {
    return hub.channel({
      via: "telegram",
      permits(call) {
        if (!isPermitted(call)) return false;
        turn.putOff ||= turn.late && !isTimeless(call);
        return !turn.putOff;
      },
    });
  }

  /** Words answer a question only if they were written after it, and to it or by whoever was asked. */
  function isAnswer({ message_id: id, reply_to_message: replied, from }: Message, asked: Question): boolean {
    if (asked.messageId === undefined || id < asked.messageId) return false;
    return replied && !replied.forum_topic_created
      ? replied.message_id === asked.messageId
      : from?.id === asked.askedOf;
  }

  async function hear(words: Words, { chatId }: Chat): Promise<Heard> {
    if (words.kind === "text") return { text: words.text };
    if (words.seconds > MAX_RECORDING_SECONDS) throw new NotTranscribed("tooLong");
    if (words.bytes > MAX_RECORDING_BYTES) throw new NotTranscribed("tooBig");
    transcriber.warm();
    api.showTyping(chatId).catch(() => {});
    const recording = await api.download(words.fileId, MAX_RECORDING_BYTES).catch(() => {
      throw new NotTranscribed("down");
    });
    return transcriber.hear(recording, expecting);
  }

  /** What was sent to this very chat speaks for itself. */
  const showsItself = ({ actions }: Answer): boolean =>
    actions.length > 0 &&
    actions.every(
      ({ id, ok, slots }) => ok && /^(list\.send|telegram\.)/.test(id) && !slots.to && !slots.group && !slots.everyone,
    );

  async function ask(
    request: Request,
    chat: Chat,
    { userId, replyTo, lead }: { userId: number | undefined; replyTo?: number; lead?: string },
  ): Promise<Reply> {
    const before = question;
    // In a group, "my phone" is the writer's own chat if they have one. A person's chat has their id.
    const phone = (!request.calls && records.chats().find(({ chatId }) => chatId === userId)) || chat;
    const answer = await channel.ask({ ...request, settings: { "telegram.phone": phone.name } });
    const { preview, decisions } = answer;
    const asked = { token: randomBytes(6).toString("base64url"), decisions, askedOf: userId };
    question = answer.expecting.question && asked;
    expecting = answer.expecting;

    const plain =
      question || phone.name !== chat.name || !showsItself(answer) ? answer.reply || worded("telegram.done") : "";
    const reply = turn.putOff ? `${plain.replace(worded("notPermitted"), "")}${worded("telegram.late")}` : plain;
    const buttons = decisions.map((decision) => ({
      text: worded(`telegram.button.${decision}`),
      callback_data: `decide ${asked.token} ${decision}`,
    }));
    const text = [lead, reply].filter(Boolean).join("\n");
    return {
      contents: [
        ...(preview ? contentsOf({ text: `${preview.title}\n\n${preview.text}` }) : []),
        ...contentsOf({ text, buttons: buttons.length ? [buttons] : undefined, replyTo }),
        ...retired(before),
      ],
      onSent(messageId) {
        Object.assign(asked, { messageId });
      },
    };
  }

  const retired = (asked: Question | undefined): Content[] =>
    asked?.decisions.length && asked.messageId ? [{ kind: "retire", messageId: asked.messageId }] : [];

  return {
    asks: (token) => question?.token === token,

    async decide(token, given, userId, chat) {
      const decision = question?.token === token && question.decisions.find((each) => each === given);
      turn = { late: false, putOff: false };
      return decision ? ask({ text: "", decision }, chat, { userId }) : { contents: [] };
    },

    async answer(wish, message, chat, late) {
      const replyTo = chat.group || late ? message.message_id : undefined;
      const origin = { userId: message.from?.id, replyTo };
      const remark = (key: string, data = {}): Reply => ({
        contents: contentsOf({ text: worded(key, data), replyTo }),
      });
      turn = { late, putOff: false };
      if (wish.kind === "list") {
        return ask({ text: "", calls: [{ id: "list.send", slots: { list: wish.list } }] }, chat, origin);
      }
      if (wish.kind !== "text" && wish.kind !== "voice") return remark(`telegram.${wish.kind}`, { group: chat.group });

      let heard: Heard;
      try {
        heard = await hear(wish, chat);
      } catch (error) {
        if (error instanceof NotTranscribed) return remark(`transcriber.${error.reason}`, error.data);
        throw error;
      }
      if (!heard.text) return remark("unclear");
      // A new conversation has no open question for these words to answer.
      if (question && !isAnswer(message, question)) channel = open();
      const lead = wish.kind === "voice" ? worded("telegram.heard", { text: heard.text }) : undefined;
      return ask(heard, chat, { ...origin, lead });
    },
  };
}
