import { createHash } from "node:crypto";
import type { Update } from "grammy/types";
import type { Data } from "../../core/line.ts";
import type { Clock, Log } from "../../core/ports.ts";
import type { BotApi, Checklist, TelegramFailure } from "../../core/telegram.ts";
import type { Records } from "./records.ts";

/** What every piece of the bot works with. */
export interface Desk {
  api: BotApi;
  records: Records;
  clock: Clock;
  log: Log;
  worded(key: string, data?: Data): string;
  /** With what has been ticked off since then. */
  checklist(list: string, tickedSinceMs: number): Checklist;
}

export const digestOf = (text: string): string => createHash("sha256").update(text).digest("base64url");

export const keyOf = (update: Update, { records }: Desk): string => `${records.bot()} ${update.update_id}`;

/** How long to leave Telegram alone after so many failures in a row. */
export function pauseAfter({ reason, hints }: TelegramFailure, failures: number): number {
  if (reason === "badToken" || reason === "off") return 600_000;
  if (reason === "rival" || reason === "webhook") return 60_000;
  return hints.waitMs ?? Math.min(60_000, 1000 * 2 ** failures);
}
