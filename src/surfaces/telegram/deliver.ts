import type { Stored } from "../../core/draft.ts";
import { TelegramFailure } from "../../core/telegram.ts";
import { messageFor } from "./board.ts";
import { type Desk, digestOf } from "./desk.ts";
import { amend, type Board, boards, type Chat, type Letter, letters } from "./records.ts";

/** Hands one letter to Telegram, and gives the id of its message. */
export async function deliver(letter: Letter, { id: chat, chatId }: Stored<Chat>, desk: Desk): Promise<number> {
  const { api, records, clock } = desk;
  if (letter.kind === "text") return api.send(chatId, letter);
  if (letter.kind === "file") return api.sendFile(chatId, letter.name, letter.text);
  if (letter.kind === "retire") return api.dropButtons(chatId, letter.messageId).then(() => letter.messageId);

  const board = { chat, list: letter.list, sentMs: clock.wallMs(), page: 0 };
  const message = messageFor(board, desk);
  const messageId = await api.send(chatId, message);
  if (!records.chats().some(({ id }) => id === chat)) return messageId;
  try {
    records.change((data) => {
      for (const old of data.all(boards).filter((each) => each.chat === chat && each.list === board.list)) {
        data.remove(boards, old.id);
        data.add(letters, { chat, kind: "retire", messageId: old.messageId });
      }
      data.add(boards, { ...board, messageId, shown: digestOf(JSON.stringify(message)) });
    });
  } catch {
    desk.log.error("A list was sent to Telegram, but cannot be kept up to date, as nothing can be stored.");
  }
  return messageId;
}

/** The edit that would bring a list's message up to date, if it needs one. */
export function editFor(board: Stored<Board>, { chatId }: Chat, desk: Desk): (() => Promise<void>) | undefined {
  const message = messageFor(board, desk);
  const shown = digestOf(JSON.stringify(message));
  if (shown === board.shown) return undefined;
  return async () => {
    try {
      await desk.api.edit(chatId, board.messageId, message);
      desk.records.change((data) => amend(data, boards, board.id, { shown }));
    } catch (error) {
      if (!(error instanceof TelegramFailure && error.reason === "rejected")) throw error;
      // Somebody has deleted the message.
      desk.records.change((data) => data.remove(boards, board.id));
    }
  };
}
