import type { Finding } from "../../core/ports.ts";
import type { TelegramFailure } from "../../core/telegram.ts";
import { letters, type Records } from "./records.ts";

const part = "telegram";
const OWN_BOT = "Each speaker needs a bot of its own. Make one with @BotFather, and set telegram.token.";

export function troubleOf({ reason }: TelegramFailure): Finding {
  const fail = (detail: string, mend: string): Finding => ({ part, status: "fail", detail, mend });
  switch (reason) {
    case "badToken":
      return fail("Telegram does not accept the bot's token.", "Get it from @BotFather, and set telegram.token.");
    case "rival":
      return fail("Another program is fetching this bot's messages from Telegram.", OWN_BOT);
    case "webhook":
      return fail("Telegram sends this bot's messages to another program's webhook.", OWN_BOT);
    case "limited":
      return { part, status: "warn", detail: "Telegram has asked the bot to slow down, and it is waiting." };
    default:
      return fail("Telegram cannot be reached.", "Check the network, and telegram.url if it is set. It keeps trying.");
  }
}

/** Of the chats and the outbox. */
export function chatFindings(records: Records): Finding[] {
  const chats = records.chats();
  const warn = (detail: string, mend?: string): Finding => ({ part, status: "warn", detail, mend });
  if (!chats.length) return [warn("No chat is paired.", "Run `skillet telegram pair`.")];
  return chats.flatMap(({ id, name, blocked }) => {
    if (blocked) {
      return warn(`"${name}" has blocked or removed the bot.`, "Let it back in, or run `skillet telegram unpair`.");
    }
    const waiting = records.all(letters).filter(({ chat, kind }) => chat === id && kind !== "retire").length;
    return waiting ? warn(`Messages waiting to go to "${name}": ${waiting}.`) : [];
  });
}
