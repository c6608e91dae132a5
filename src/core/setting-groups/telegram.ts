import { address, consent, flag, orNone, secret, setting, text } from "./kinds.ts";

export const telegramSettings = {
  "consent.telegram": consent("stay connected to Telegram, which pairing a chat allows"),
  "telegram.token": secret(
    "The token of this speaker's own bot, from @BotFather",
    text.regex(/^\d+:[\w-]+$/, "must be a bot token, which is digits, a colon and then letters"),
  ),
  "telegram.url": setting("Another Bot API server than Telegram's", address(/^https?$/, "http://192.168.1.20:8081")),
  "telegram.phone": setting(
    'The paired chat that "my phone" means. Unless set, it asks when there are several',
    orNone(text.max(60)),
  ),
  "telegram.reminders": setting("Send reminders that rang with nobody stopping them", flag.default(false)),
};
