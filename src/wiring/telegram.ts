import type { Hub } from "../assistant/hub.ts";
import { createDraft } from "../core/draft.ts";
import { messageOf } from "../core/fault.ts";
import type { Data } from "../core/line.ts";
import type { Checklist, Telegram } from "../core/telegram.ts";
import type { Transcriber } from "../core/transcriber.ts";
import { checklistOf } from "../skills/list/checklist.ts";
import { listItems, namedLists, titleOf } from "../skills/list/shelf.ts";
import type { Bot } from "../surfaces/telegram/bot.ts";
import { boards, chats, dropOfChat, letters, recordsIn } from "../surfaces/telegram/records.ts";
import { languageFor, loadPack } from "./household.ts";
import type { Part, PartOptions } from "./part.ts";

export function openTelegram(options: PartOptions, transcriber: Transcriber): Part<Telegram> {
  const { settings, store, network, clock, log, running } = options;
  const records = recordsIn(store, settings);
  const allowed = (): boolean => !!settings()["telegram.token"] && settings()["consent.telegram"] === "always";
  let hub: Hub | undefined;
  let opened: Promise<Bot> | undefined;
  let closed = false;

  async function open(): Promise<Bot> {
    const [{ createBotApi }, { createBot }, loaded] = await Promise.all([
      import("../adapters/telegram/bot-api.ts"),
      import("../surfaces/telegram/bot.ts"),
      loadPack(settings().language),
    ]);
    const language = () => languageFor(loaded, settings());
    const worded = (key: string, data: Data = {}): string =>
      language().replies.say([{ key, data }], { nowMs: clock.wallMs(), timeZone: settings().timeZone });

    function checklist(list: string, tickedSinceMs: number): Checklist {
      const { pack, lexicon } = language();
      const { exists, aisles } = checklistOf(list, tickedSinceMs, {
        data: createDraft(store),
        pack,
        keyOf: lexicon.keyOf,
      });
      const entries = aisles.flatMap(({ aisle, items }) => {
        const heading = aisle && worded(`list.aisle.${aisle}`);
        return items.map(({ id, addedMs, text, tickedMs }) => ({
          id,
          addedMs,
          text,
          ticked: tickedMs !== undefined,
          aisle: heading,
        }));
      });
      return { title: worded("telegram.board.title", titleOf(list)), exists, entries };
    }

    const bot = createBot(
      { api: createBotApi(network, settings), records, clock, log, worded, checklist },
      running,
      allowed,
    );
    if (hub && !closed) bot.attend(hub, transcriber, (name) => name === listItems.name || name === namedLists.name);
    return bot;
  }

  function bot(): Promise<Bot> {
    opened ??= open();
    return opened;
  }

  function connect(): void {
    const connecting = opened ? opened.then(({ reconnect }) => reconnect()) : hub && allowed() ? bot() : undefined;
    connecting?.catch((error: unknown) => log.error(`Telegram could not start: ${messageOf(error)}`));
  }

  return {
    port: {
      chats: () =>
        records.chats().map(({ id, name, group, pairedMs, blocked }) => ({ id, name, group, pairedMs, blocked })),
      send: async (chat, parcel) => (await bot()).send(chat, parcel),
      invite: async (group, name) => (await bot()).invite(group, name),
      inviting: async () => allowed() && (await bot()).inviting(),
      unpair(chat) {
        records.change((data) => {
          data.remove(chats, chat);
          dropOfChat(data, letters, chat);
          dropOfChat(data, boards, chat);
        });
        connect();
      },
    },
    attend(given) {
      hub = given;
      connect();
    },
    adjust(key) {
      if (key === "consent.telegram" || key === "telegram.token" || key === "telegram.url") connect();
    },
    async examine() {
      if (allowed()) return (await bot()).examine();
      if (!settings()["telegram.token"] || settings()["consent.telegram"] === "never") return [];
      const detail = "It has a token, but may not contact Telegram yet.";
      return [{ part: "telegram", status: "warn", detail, mend: "Run `skillet telegram pair`." }];
    },
    async close() {
      closed = true;
      (await opened?.catch(() => undefined))?.close();
    },
  };
}
