import { type Collection, createDraft, type Draft, edit, type Store, type Stored } from "../../core/draft.ts";
import type { Settings } from "../../core/settings.ts";
import type { BotMessage, PairedChat } from "../../core/telegram.ts";

export interface Chat extends Omit<PairedChat, "id"> {
  chatId: number;
  /** Another bot cannot write to it, so it counts only while the token is this one's. */
  bot: string;
}

export type Content =
  | ({ kind: "text" } & BotMessage)
  | { kind: "file"; name: string; text: string }
  | { kind: "list"; list: string }
  /** Takes the buttons off a message that has been answered or replaced. */
  | { kind: "retire"; messageId: number };

export type Letter = Content & { chat: number };

/** The message that shows a list in a chat. */
export interface Board {
  chat: number;
  list: string;
  messageId: number;
  sentMs: number;
  page: number;
  /** A digest of what the message holds now. */
  shown: string;
}

export interface Invitation {
  /** The code itself is only in the link. */
  digest: string;
  group: boolean;
  name?: string;
  expiresMs: number;
}

export const chats: Collection<Chat> = { name: "telegram chats" };
export const letters: Collection<Letter> = { name: "telegram outbox" };
export const boards: Collection<Board> = { name: "telegram lists" };
export const invitations: Collection<Invitation> = { name: "telegram invitations" };
const handled: Collection<{ keys: string[] }> = { name: "telegram handled" };

/** Telegram repeats only what it has not been told was received, which is one batch. */
const HANDLED_KEPT = 200;

/** What Telegram keeps in the store. No undo or export touches it. */
export interface Records {
  all: Draft["all"];
  /** Stores all that `work` does, or nothing. */
  change<Result>(work: (data: Draft) => Result): Result;
  chats(): Stored<Chat>[];
  bot(): string;
  /** By key and not by the highest id, as Telegram's ids begin again at random after a quiet week. */
  wasHandled(key: string): boolean;
}

export function recordsIn(store: Store, settings: () => Settings): Records {
  const all: Draft["all"] = (collection) => createDraft(store).all(collection);
  const bot = (): string => settings()["telegram.token"]?.split(":")[0] ?? "";
  return {
    all,
    change: (work) => edit(store, work),
    chats: () => all(chats).filter((chat) => chat.bot === bot()),
    bot,
    wasHandled: (key) => all(handled)[0]?.keys.includes(key) ?? false,
  };
}

export function markHandled(data: Draft, key: string): void {
  const record = data.all(handled)[0] ?? data.add(handled, { keys: [] });
  data.put(handled, { ...record, keys: [...record.keys, key].slice(-HANDLED_KEPT) });
}

/** Changes a record as it stands now, if it is still there. */
export function amend<Value>(data: Draft, collection: Collection<Value>, id: number, values: Partial<Value>): void {
  const record = data.all(collection).find((each) => each.id === id);
  if (record) data.put(collection, { ...record, ...values });
}

export function dropOfChat(data: Draft, collection: Collection<{ chat: number }>, chat: number): void {
  for (const record of data.all(collection)) if (record.chat === chat) data.remove(collection, record.id);
}

/** A group that becomes a supergroup gets a new number, under which its old messages cannot be edited. */
export function moveChat(data: Draft, chat: number, chatId: number): void {
  amend(data, chats, chat, { chatId });
  for (const letter of data.all(letters)) {
    if (letter.chat === chat && letter.kind === "retire") data.remove(letters, letter.id);
  }
  for (const { list } of data.all(boards).filter((board) => board.chat === chat)) {
    data.add(letters, { chat, kind: "list", list });
  }
  dropOfChat(data, boards, chat);
}
