import { asking, type Context, done, failed, type Outcome } from "../../core/action.ts";
import type { Data } from "../../core/line.ts";
import type { Reach } from "../../core/reach.ts";
import { optional } from "../../core/slots.ts";
import { MAX_PARCEL_LENGTH, type PairedChat, type Parcel } from "../../core/telegram.ts";

/** The slots that say where something is to go. */
export const recipient = { to: optional("name"), group: optional("flag") };

interface Recipient {
  to: string | undefined;
  group: boolean | undefined;
}

/** Those that have the very name, or else every word of it. */
export function chatsCalled(name: string, chats: PairedChat[], { keyOf }: Context): PairedChat[] {
  const words = keyOf(name).split(" ");
  const tests = [
    (chat: PairedChat) => chat.name.toLowerCase() === name.toLowerCase(),
    (chat: PairedChat) => keyOf(name) !== "" && keyOf(chat.name) === keyOf(name),
    (chat: PairedChat) => words.every((word) => word && keyOf(chat.name).split(" ").includes(word)),
  ];
  return tests.map((test) => chats.filter(test)).find((found) => found.length) ?? [];
}

function candidates({ to, group }: Recipient, chats: PairedChat[], context: Context): PairedChat[] {
  if (to !== undefined) return chatsCalled(to, chats, context);
  if (group) return chats.filter((chat) => chat.group);
  const usual = context.settings["telegram.phone"];
  const people = chats.filter((chat) => !chat.group);
  const named = usual ? chatsCalled(usual, chats, context) : [];
  return named.length ? named : people.length ? people : chats;
}

/** Why nothing can be sent at all, if that is so. */
export function unconnected({ settings }: Context): Outcome | undefined {
  if (settings["consent.telegram"] === "never") return failed("network.forbidden", { service: "telegram" });
  return settings["telegram.token"] && settings["consent.telegram"] === "always"
    ? undefined
    : failed("telegram.unpaired");
}

/** Sends it to the chat that is meant, asking if that is not clear. `what` fills the reply `telegram.what`. */
export async function dispatch(
  parcel: Parcel,
  what: Data,
  whom: Recipient,
  { telegram }: Reach,
  context: Context,
): Promise<Outcome> {
  const chats = telegram.chats();
  if (!chats.length) return failed("telegram.unpaired");
  if ("text" in parcel && parcel.text.length > MAX_PARCEL_LENGTH) return failed("telegram.tooMuch");
  const found = candidates(whom, chats, context);
  const names = (found.length ? found : chats).map(({ name }) => name);
  if (!found.length) return failed("telegram.noChat", { to: whom.to, names });
  if (found.length > 1) return asking("telegram.whichChat", { names }, "telegram.chat");
  const { id, name } = found[0]!;
  const delivery = await telegram.send(id, parcel);
  const going = delivery === "sent" || delivery === "queued" || delivery === "parked";
  return (going ? done : failed)(`telegram.delivery.${delivery}`, { ...what, name });
}
