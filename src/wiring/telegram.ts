import type { Telegram } from "../core/telegram.ts";
import type { Part, PartOptions } from "./part.ts";

export function openTelegram(_options: PartOptions): Part<Telegram> {
  return { port: {} as Telegram };
}
