import { defineAction, done, failed, reaching } from "../../core/action.ts";
import { optional } from "../../core/slots.ts";
import { TelegramFailure } from "../../core/telegram.ts";
import { called } from "../common/choosing.ts";

export const pair = defineAction({
  id: "telegram.pair",
  description:
    "Make a one-time link that pairs a Telegram chat. The link is in the reply's data, and never in its words",
  risk: "change",
  irreversible: true,
  /** `agreed` is for a caller that has shown the reply `telegram.meaning` and been given a yes. */
  slots: { group: optional("flag"), name: optional("name"), agreed: optional("flag") },
  run({ group = false, name, agreed }, { settings }) {
    const consent = settings["consent.telegram"];
    if (consent === "never") return failed("network.forbidden", { service: "telegram" });
    if (!settings["telegram.token"]) return failed("telegram.noToken");
    if (consent === "ask" && !agreed) return failed("telegram.meaning", { needsConsent: true });
    return reaching(async ({ telegram, setSetting }) => {
      if (consent === "ask") setSetting("consent.telegram", "always");
      try {
        return done("telegram.invited", { ...(await telegram.invite(group, name)), group });
      } catch (error) {
        if (!(error instanceof TelegramFailure)) throw error;
        const { reason } = error;
        if (reason === "badToken") return failed("telegram.delivery.badToken");
        if (reason === "rival" || reason === "webhook") return failed("telegram.shared");
        return failed(reason === "limited" ? "network.busy" : "network.unreachable", { service: "telegram" });
      }
    });
  },
});

export const chats = defineAction({
  id: "telegram.chats",
  description: "Name the paired Telegram chats",
  risk: "read",
  slots: {},
  run: () =>
    reaching(async ({ telegram }) => {
      const inviting = await telegram.inviting();
      return done("telegram.chats", { chats: telegram.chats(), inviting });
    }),
});

export const unpair = defineAction({
  id: "telegram.unpair",
  description: "Forget a Telegram chat, and whatever waits to go to it",
  risk: "change",
  irreversible: true,
  slots: { name: optional("name"), id: optional("id") },
  run: ({ name, id }) =>
    reaching(async ({ telegram }, context) => {
      const all = telegram.chats();
      const found = name === undefined ? all.filter((chat) => chat.id === id) : called(name, all, context);
      if (!all.length) return failed("telegram.chats");
      if (found.length !== 1) return failed("telegram.notOne", { chats: all });
      telegram.unpair(found[0]!.id);
      return done("telegram.forgotten", { name: found[0]!.name });
    }),
});
