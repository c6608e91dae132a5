import type { Update } from "grammy/types";

/** How long a pairing link can be used. */
export const INVITATION_MS = 600_000;
/** Of one text or file. */
export const MAX_PARCEL_LENGTH = 1_000_000;

export interface PairedChat {
  /** Of its record, which unlike Telegram's own number lasts through a group's upgrade. */
  id: number;
  /** Unique among the chats. */
  name: string;
  group: boolean;
  pairedMs: number;
  /** The bot was blocked or removed when it last wrote there. */
  blocked?: boolean;
}

/** A list is sent as it stands when it goes, and kept up to date from then on. */
export type Parcel = { list: string } | { text: string; fileName?: string };

/** `queued` goes by itself when it can, and `parked` once a speaker runs. Nothing else is tried again. */
export type Delivery = "sent" | "queued" | "parked" | "full" | "blocked" | "badToken" | "rejected";

export interface Telegram {
  chats(): PairedChat[];
  /** Answers within moments, whatever the network does. */
  send(chat: number, parcel: Parcel): Promise<Delivery>;
  /** A link that pairs the first chat to use it, and replaces any other. It throws `TelegramFailure`. */
  invite(group: boolean, name: string | undefined): Promise<{ link: string; expiresMs: number }>;
  /** Whether a link is still unused. Where no speaker is running to notice, it asks Telegram first. */
  inviting(): Promise<boolean>;
  unpair(chat: number): void;
}

/** It holds nothing that the server wrote, as that might repeat the address and so the token. */
export class TelegramFailure extends Error {
  readonly reason:
    | "off"
    | "unreachable"
    | "limited"
    | "badToken"
    | "rival"
    | "webhook"
    | "blocked"
    | "moved"
    | "rejected";
  /** How long Telegram says to wait, and the number that a group has moved to. */
  readonly hints: { waitMs?: number; movedTo?: number };

  constructor(reason: TelegramFailure["reason"], hints: TelegramFailure["hints"] = {}) {
    super(`The request to Telegram failed: ${reason}`);
    this.reason = reason;
    this.hints = hints;
  }
}

export interface BotMessage {
  text: string;
  /** In rows. */
  buttons?: { text: string; callback_data: string }[][];
  replyTo?: number;
}

/** The Bot API. Each call throws only `TelegramFailure`, and contacts nothing without a token and consent. */
export interface BotApi {
  username(): Promise<string>;
  /** Telegram forgets those before `offset`. */
  updates(offset: number | undefined, waitSeconds: number, signal?: AbortSignal): Promise<Update[]>;
  /** These two give the id of the message. */
  send(chatId: number, message: BotMessage): Promise<number>;
  sendFile(chatId: number, name: string, text: string): Promise<number>;
  edit(chatId: number, messageId: number, message: BotMessage): Promise<void>;
  dropButtons(chatId: number, messageId: number): Promise<void>;
  acknowledge(tapId: string, text?: string): Promise<void>;
  showTyping(chatId: number): Promise<void>;
  /** It stops reading once it has more than `maxBytes`. */
  download(fileId: string, maxBytes: number): Promise<Uint8Array>;
  close(): void;
}

/** A list as it is taken to the shop. */
export interface Checklist {
  title: string;
  /** False once it has been deleted or renamed. */
  exists: boolean;
  /** In the order of the aisles. */
  entries: { id: number; addedMs: number; text: string; ticked: boolean; aisle: string | undefined }[];
}
