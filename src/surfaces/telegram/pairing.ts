import { randomBytes } from "node:crypto";
import type { Update } from "grammy/types";
import { MAX_NAME_LENGTH } from "../../core/slots.ts";
import { INVITATION_MS, type Telegram } from "../../core/telegram.ts";
import { type Desk, digestOf, keyOf } from "./desk.ts";
import { chats, type Invitation, invitations, letters, markHandled } from "./records.ts";
import { clipped } from "./text.ts";

/** A link that was used in time may be seen late, but Telegram keeps nothing for longer than this. */
const UPDATES_KEPT_MS = 86_400_000;

export async function invite(group: boolean, name: string | undefined, desk: Desk): ReturnType<Telegram["invite"]> {
  const { api, records, clock } = desk;
  const username = await api.username();
  const code = randomBytes(18).toString("base64url");
  const expiresMs = clock.wallMs() + INVITATION_MS;
  records.change((data) => {
    for (const { id } of data.all(invitations)) data.remove(invitations, id);
    data.add(invitations, { digest: digestOf(code), group, name, expiresMs });
  });
  return { link: `https://t.me/${username}?${group ? "startgroup" : "start"}=${code}`, expiresMs };
}

export function invitationOf({ records, clock }: Desk): Invitation | undefined {
  return records.all(invitations).find(({ expiresMs }) => clock.wallMs() < expiresMs + UPDATES_KEPT_MS);
}

/** Pairs the chat if its message is the link being used, and leaves it a welcome in the outbox. */
export function accept(update: Update, desk: Desk): boolean {
  const { message } = update;
  const code = /^\/start(?:@\w+)? +([\w-]+)$/.exec(message?.text ?? "")?.[1];
  const invitation = invitationOf(desk);
  if (!message || !code || invitation?.digest !== digestOf(code)) return false;
  const { chat, date } = message;
  const { group, expiresMs } = invitation;
  if (date * 1000 > expiresMs || group === (chat.type === "private")) return false;

  const { records, clock, worded } = desk;
  const known = records.chats().find(({ chatId }) => chatId === chat.id);
  const taken = records.chats().flatMap((other) => (other.chatId === chat.id ? [] : other.name.toLowerCase()));
  const given = invitation.name ?? known?.name ?? chat.title ?? chat.first_name ?? "";
  const wanted = clipped(given, MAX_NAME_LENGTH - 4) || worded("telegram.nameless");
  let name = wanted;
  for (let n = 2; taken.includes(name.toLowerCase()); n++) name = `${wanted} ${n}`;

  records.change((data) => {
    const record = { chatId: chat.id, bot: records.bot(), name, group, pairedMs: clock.wallMs() };
    const { id } = known ?? data.add(chats, record);
    data.put(chats, { ...record, id });
    for (const used of data.all(invitations)) data.remove(invitations, used.id);
    markHandled(data, keyOf(update, desk));
    data.add(letters, { chat: id, kind: "text", text: worded("telegram.welcome", { name, group }) });
  });
  desk.log.info("A Telegram chat was paired.");
  return true;
}
