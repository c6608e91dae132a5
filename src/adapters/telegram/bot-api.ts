import { Api, GrammyError, InputFile } from "grammy/web";
import type { Errand, Network } from "../../core/network.ts";
import type { Settings } from "../../core/settings.ts";
import { type BotApi, type BotMessage, TelegramFailure } from "../../core/telegram.ts";

const TELEGRAM = "https://api.telegram.org";
/** A message that is given up on may have arrived, and would then go twice, so this is generous. */
const PATIENCE_MS = 20_000;
/** So many of the longest messages still fit within the limit on an answer. */
const UPDATES_AT_ONCE = 25;
const MAX_ANSWER_BYTES = 4_000_000;

function failureOf(error: unknown): TelegramFailure {
  if (!(error instanceof GrammyError)) return new TelegramFailure("unreachable");
  const { error_code: code, description, parameters } = error;
  if (parameters.migrate_to_chat_id) return new TelegramFailure("moved", { movedTo: parameters.migrate_to_chat_id });
  if (code === 429) return new TelegramFailure("limited", { waitMs: 1000 * (Number(parameters.retry_after) || 5) });
  if (code === 409) return new TelegramFailure(/webhook/i.test(description) ? "webhook" : "rival");
  if (code === 401 || code === 404) return new TelegramFailure("badToken");
  if (code === 403 || /chat not found/i.test(description)) return new TelegramFailure("blocked");
  return new TelegramFailure(code < 500 ? "rejected" : "unreachable");
}

function unlessUnchanged(error: unknown): void {
  if (!(error instanceof GrammyError && /not modified/.test(error.description))) throw error;
}

/** With no `parse_mode`, every character is shown as it is. */
const extrasOf = ({ buttons }: BotMessage) => ({
  link_preview_options: { is_disabled: true },
  reply_markup: buttons && { inline_keyboard: buttons },
});

export function createBotApi(network: Network, settings: () => Settings): BotApi {
  const closing = new AbortController();
  const root = (): string => (settings()["telegram.url"] ?? TELEGRAM).replace(/\/+$/, "");
  let known: { token: string; username: string } | undefined;

  async function call<Result>(
    work: (api: Api, errand: Errand) => Promise<Result>,
    waitMs = 0,
    unwanted?: AbortSignal,
  ): Promise<Result> {
    const { "telegram.token": token, "consent.telegram": consent } = settings();
    // A Bot API server at home passes everything on to Telegram, so it needs the same consent.
    if (!token || consent !== "always") throw new TelegramFailure("off");
    const errand: Errand = {
      service: "telegram",
      question: { key: "telegram.meaning", data: {} },
      consented: [],
      patienceMs: waitMs + PATIENCE_MS,
      signal: unwanted ? AbortSignal.any([closing.signal, unwanted]) : closing.signal,
    };
    const limited: typeof fetch = async (url, init) =>
      new Response(await network.text(await network.fetch(errand)(url, init), errand, MAX_ANSWER_BYTES));
    try {
      return await work(new Api(token, { apiRoot: root(), fetch: limited }), errand);
    } catch (error) {
      throw failureOf(error);
    }
  }

  return {
    username: () =>
      call(async (api) => {
        if (known?.token !== api.token) known = { token: api.token, username: (await api.getMe()).username };
        return known.username;
      }),
    updates: (offset, timeout, signal) =>
      call(
        async (api) => [
          ...(await api.getUpdates({
            offset,
            timeout,
            limit: UPDATES_AT_ONCE,
            allowed_updates: ["message", "callback_query"],
          })),
        ],
        timeout * 1000,
        signal,
      ),
    send: (chatId, message) =>
      call(async (api) => {
        const { text, replyTo } = message;
        const reply = replyTo === undefined ? undefined : { message_id: replyTo, allow_sending_without_reply: true };
        return (await api.sendMessage(chatId, text, { ...extrasOf(message), reply_parameters: reply })).message_id;
      }),
    sendFile: (chatId, name, text) =>
      call(async (api) => {
        // The name goes into a header of the form, unquoted.
        const file = new InputFile(Buffer.from(text), name.replace(/[^\p{L}\p{M}\p{N}.-]+/gu, "_"));
        return (await api.sendDocument(chatId, file)).message_id;
      }),
    edit: (chatId, messageId, message) =>
      call(
        async (api) =>
          void (await api.editMessageText(chatId, messageId, message.text, extrasOf(message)).catch(unlessUnchanged)),
      ),
    dropButtons: (chatId, messageId) =>
      call(
        async (api) =>
          void (await api.editMessageReplyMarkup(chatId, messageId, { reply_markup: { inline_keyboard: [] } })),
      ),
    acknowledge: (tapId, text) => call(async (api) => void (await api.answerCallbackQuery(tapId, { text }))),
    showTyping: (chatId) => call(async (api) => void (await api.sendChatAction(chatId, "typing"))),
    download: (fileId, maxBytes) =>
      call(async (api, errand) => {
        const { file_path: path } = await api.getFile(fileId);
        const { body } = await network.get(`${root()}/file/bot${api.token}/${path}`, {
          ...errand,
          signal: AbortSignal.any([errand.signal, AbortSignal.timeout(3 * PATIENCE_MS)]),
        });
        const chunks: Buffer[] = [];
        let size = 0;
        for await (const chunk of body) {
          chunks.push(chunk);
          size += chunk.length;
          if (size > maxBytes) break;
        }
        return Buffer.concat(chunks);
      }),
    close: () => closing.abort(),
  };
}
